//! What the pages send. Nothing in it is trusted: the scripts' checks are all made again here.

use logic::{Cell, Game, Mark, MoveError};
use middleware::Refusal;
use serde::Deserialize;

use super::game::ClassicGame;
use frontend::words;

/// Every field of every form.
#[derive(Debug, Deserialize)]
pub(super) struct Fields {
    /// Whether the user goes first.
    pub(super) first: Option<String>,
    /// Whether to play again.
    pub(super) again: Option<String>,
    /// Hidden: the user's mark.
    pub(super) user: Option<String>,
    /// Hidden: the game so far, as [`write_moves`] puts it.
    pub(super) moves: Option<String>,
    /// Hidden: decides among equally good moves, so that games vary and a form's reply does not.
    seed: Option<u32>,
    /// The column to play, from 1.
    pub(super) x: Option<String>,
    /// The row to play, from 1.
    pub(super) y: Option<String>,
}

impl Fields {
    pub(super) fn seed(&self) -> u32 {
        self.seed.unwrap_or_default()
    }

    /// The game in the hidden fields, played through from the start, or why there is none.
    pub(super) fn game(&self) -> Result<ClassicGame, String> {
        let user = Mark::BOTH.into_iter().find(|mark| self.user.as_deref() == Some(mark.as_str()));
        let mut game = ClassicGame::new(user.ok_or("your mark is neither X nor O")?, self.seed());
        let moves = self.moves.as_deref().ok_or("the moves are missing")?;
        for (text, count) in moves.split_whitespace().zip(1..) {
            let cell =
                logic::parse_cell(text).ok_or_else(|| format!("move {count} names no cell"))?;
            game.replay(cell).map_err(|refusal| format!("at move {count}, {refusal}"))?;
        }
        if game.server_is_to_move() {
            return Err("the server's last move is missing".into());
        }
        Ok(game)
    }

    /// Plays the cell in `x` and `y`, or tells the user what is wrong with it.
    pub(super) fn play_in(&self, game: &mut ClassicGame) -> Result<(), String> {
        let rules = game.position().rules();
        let x = coordinate(self.x.as_deref(), "x (the column)", rules.columns())?;
        let y = coordinate(self.y.as_deref(), "y (the row)", rules.rows())?;
        game.play(Cell::new(y - 1, x - 1)).map_err(|refusal| match refusal {
            Refusal::Move(MoveError::Taken(mark)) => {
                format!("The cell at x = {x}, y = {y} is taken by {mark}. Choose an empty one.")
            }
            other => words::sentence(other),
        })
    }
}

/// `y`, `yes`, `n` or `no`, in any letter case.
pub(super) fn yes_or_no(answer: &str) -> Option<bool> {
    match answer.trim().to_ascii_lowercase().as_str() {
        "y" | "yes" => Some(true),
        "n" | "no" => Some(false),
        _ => None,
    }
}

/// `2,2 1,3`: each move's row and column from 1, X's first.
pub(super) fn write_moves(game: &Game) -> String {
    let write = |cell: &Cell| format!("{},{}", cell.row() + 1, cell.column() + 1);
    game.moves().iter().map(write).collect::<Vec<_>>().join(" ")
}

/// One of the numbers that label the board's columns or rows.
fn coordinate(typed: Option<&str>, name: &str, last: u8) -> Result<u8, String> {
    let typed = typed.unwrap_or_default().trim();
    (1..=last)
        .find(|label| label.to_string() == typed.trim_start_matches('0'))
        .ok_or_else(|| format!("{name} must be a number from 1 to {last}."))
}
