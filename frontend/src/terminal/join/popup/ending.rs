//! Who won and who lost, over the final position.

use logic::Outcome;
use ratatui::crossterm::event::KeyCode;

use super::dialog;
use crate::terminal::join::game_screen::GameScreen;
use crate::terminal::widgets::{Board, Canvas, Control, Scroll};

/// Room for a 3x3 board with large marks.
const MIN_ROWS: u16 = 13;

pub(super) fn offers_rematch(game_screen: &GameScreen) -> bool {
    game_screen.mine.is_some() && game_screen.left.is_none()
}

pub(super) fn draw(canvas: &mut Canvas, game_screen: &GameScreen) {
    let mut buttons = vec![Control::new(KeyCode::Enter, "Back to lobby")];
    buttons.extend(offers_rematch(game_screen).then_some(Control::letter('r', "Rematch")));
    let (title, text) = verdict(game_screen);
    let rows = MIN_ROWS.max(u16::from(game_screen.game.rules().rows()) + 2);
    let room = dialog(canvas, title, &text, rows, &buttons);
    Board::plain(&game_screen.game).draw(canvas, room, &mut Scroll::default());
}

fn verdict(game_screen: &GameScreen) -> (&'static str, String) {
    match (game_screen.game.outcome(), game_screen.left) {
        (Some(&Outcome::Won { winner, .. }), _) => {
            let title = match game_screen.mine {
                Some(mine) if mine == winner => "You win",
                Some(_) => "You lose",
                None => "Game over",
            };
            let is_scored = game_screen.sides.iter().all(|side| side.level.is_none());
            let point = if is_scored { " and gets 1 point" } else { "" };
            let (winner, loser) = (game_screen.name(winner), game_screen.name(winner.opponent()));
            (title, format!("{winner} won{point}. {loser} lost."))
        }
        (_, Some(left)) => {
            let who = if game_screen.mine == Some(left) {
                "You".to_owned()
            } else {
                game_screen.name(left)
            };
            ("Game over", format!("{who} left the game. Nobody gets a point."))
        }
        _ => ("Draw", "It is a draw. Nobody gets a point.".to_owned()),
    }
}
