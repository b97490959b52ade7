//! What each template is given. Templates escape all of it, so nothing typed becomes markup.

use askama::Template;
use logic::{Cell, Game, Mark, Outcome};

use super::form::{Fields, write_moves};
use super::game::ClassicGame;

#[derive(Debug, Default, Template)]
#[template(path = "classic/welcome.html")]
pub(super) struct Welcome {
    first: String,
    problem: &'static str,
}

impl Welcome {
    pub(super) fn refusing(first: &str) -> Welcome {
        Welcome { first: echo(first), problem: "Please answer y, yes, n or no." }
    }
}

#[derive(Debug, Template)]
#[template(path = "classic/turn.html")]
pub(super) struct Turn {
    board: Vec<Vec<Square>>,
    user: Mark,
    moves: String,
    servers_move: Option<Cell>,
    x: String,
    y: String,
    problem: String,
}

impl Turn {
    pub(super) fn new(game: &ClassicGame) -> Turn {
        let position = game.position();
        Turn {
            board: board(position),
            user: game.user(),
            moves: write_moves(position),
            servers_move: position.moves().last().copied(),
            x: String::new(),
            y: String::new(),
            problem: String::new(),
        }
    }

    /// The same turn again, with what was typed and what is wrong with it.
    pub(super) fn refusing(game: &ClassicGame, typed: &Fields, problem: String) -> Turn {
        let [x, y] = [&typed.x, &typed.y].map(|field| echo(field.as_deref().unwrap_or_default()));
        Turn { x, y, problem, ..Turn::new(game) }
    }
}

#[derive(Debug, Template)]
#[template(path = "classic/game_over.html")]
pub(super) struct GameOver {
    board: Vec<Vec<Square>>,
    user: Mark,
    verdict: &'static str,
}

impl GameOver {
    pub(super) fn new(game: &ClassicGame, outcome: &Outcome) -> GameOver {
        let verdict = match outcome {
            Outcome::Won { winner, .. } if *winner == game.user() => "You win",
            Outcome::Won { .. } => "You lose",
            Outcome::Draw => "Tie game",
        };
        GameOver { board: board(game.position()), user: game.user(), verdict }
    }
}

#[derive(Debug, Template)]
#[template(path = "classic/farewell.html")]
pub(super) struct Farewell;

#[derive(Debug)]
struct Square {
    mark: Option<Mark>,
    /// Part of the winning line or, if there is none, the last move.
    stands_out: bool,
}

fn board(game: &Game) -> Vec<Vec<Square>> {
    let stands_out = |cell| match game.outcome() {
        Some(Outcome::Won { line, .. }) => line.contains(&cell),
        Some(Outcome::Draw) => false,
        None => game.moves().last() == Some(&cell),
    };
    let square = |cell| Square { mark: game.mark_at(cell), stands_out: stands_out(cell) };
    let row = |y| (0..game.rules().columns()).map(|x| square(Cell::new(y, x))).collect();
    (0..game.rules().rows()).map(row).collect()
}

/// Typed text, less the characters that XML cannot hold even when escaped.
fn echo(typed: &str) -> String {
    typed.replace(|c: char| c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}'), "\u{FFFD}")
}
