//! Who won and who lost, over the final position.

use logic::Outcome;
use ratatui::crossterm::event::KeyCode;

use super::dialog;
use crate::join::table::Table;
use crate::widgets::{Board, Canvas, Control, Scroll};

/// Room for a 3x3 board with large marks.
const FEWEST_ROWS: u16 = 13;

pub(super) fn offers_rematch(table: &Table) -> bool {
    table.mine.is_some() && table.left.is_none()
}

pub(super) fn draw(canvas: &mut Canvas, table: &Table) {
    let mut buttons = vec![Control::new(KeyCode::Enter, "Back to lobby")];
    buttons.extend(offers_rematch(table).then_some(Control::letter('r', "Rematch")));
    let (title, text) = verdict(table);
    let rows = FEWEST_ROWS.max(u16::from(table.game.rules().rows()) + 2);
    let room = dialog(canvas, title, &text, rows, &buttons);
    Board::plain(&table.game).draw(canvas, room, &mut Scroll::default());
}

fn verdict(table: &Table) -> (&'static str, String) {
    match (table.game.outcome(), table.left) {
        (Some(&Outcome::Won { winner, .. }), _) => {
            let title = match table.mine {
                Some(mine) if mine == winner => "You win",
                Some(_) => "You lose",
                None => "Game over",
            };
            let is_scored = table.sides.iter().all(|side| side.level.is_none());
            let point = if is_scored { " and gets 1 point" } else { "" };
            let (winner, loser) = (table.name(winner), table.name(winner.opponent()));
            (title, format!("{winner} won{point}. {loser} lost."))
        }
        (_, Some(left)) => {
            let who = if table.mine == Some(left) { "You".to_owned() } else { table.name(left) };
            ("Game over", format!("{who} left the game. Nobody gets a point."))
        }
        _ => ("Draw", "It is a draw. Nobody gets a point.".to_owned()),
    }
}
