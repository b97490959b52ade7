//! The boxes that open over the lobby or a board.

mod ending;
mod setup;

use std::time::Instant;

pub(super) use ending::describe as describe_ending;
use frontend::presets;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
pub(super) use setup::Setup;

use super::game_screen::{GameScreen, seconds_until};
use frontend::widgets::{Canvas, Control, Event};
use frontend::words;
use lobby::protocol::{Challenge, ClientMessage, Ending};

const WIDTH: u16 = 54;

pub(super) enum Popup {
    Note(String),
    /// A note that goes when the server can save again.
    Outage(String),
    /// A new personal code, which cannot be shown again.
    Code(String),
    /// A challenge to the user, and when it expires.
    Request(Challenge, Instant),
    /// Whether to leave this game, and whether that loses it.
    Leaving(u64, bool),
    /// Whether to quit in a game. With no link there is no game to leave, only the program.
    Quitting,
    /// Whether to get a personal code.
    NewCode {
        has_code: bool,
    },
    Ending(Box<GameScreen>, Ending),
    Setup(Setup),
}

/// How the user closed a pop-up.
pub(super) enum Reply {
    Nothing,
    Send(ClientMessage),
    NewCode,
    Quit,
    /// The board and the seconds for a move that challenges will offer.
    Offer(logic::Rules, Option<u16>),
}

impl Popup {
    /// `None` while it stays open.
    pub(super) fn handle(&mut self, event: &Event) -> Option<Reply> {
        use KeyCode::{Char, Enter, Esc};
        let message = match (self, event.key()) {
            (Popup::Setup(setup), _) => return setup.handle(event),
            // It opens unasked, so an Enter may have been meant for what was there before.
            (Popup::Request(offer, _), Some(Char('y'))) => {
                ClientMessage::Accept { challenge: offer.id }
            }
            (Popup::Request(offer, _), Some(Esc | Char('n'))) => {
                ClientMessage::Reject { challenge: offer.id }
            }
            (Popup::Leaving(game, _), Some(Enter | Char('y'))) => {
                ClientMessage::Leave { game: *game }
            }
            (Popup::Quitting, Some(Enter | Char('y'))) => return Some(Reply::Quit),
            (Popup::NewCode { .. }, Some(Enter)) => return Some(Reply::NewCode),
            // Enter asked for the code, so a second one must not close it.
            (Popup::Code(_), key) => return (key? == Esc).then_some(Reply::Nothing),
            (Popup::Ending(screen, _), Some(Char('+' | '='))) => {
                ending::other_level(screen, presets::harder)?
            }
            (Popup::Ending(screen, _), Some(Char('-'))) => {
                ending::other_level(screen, presets::easier)?
            }
            (Popup::Ending(game_screen, result), Some(Char('r')))
                if ending::offers_rematch(game_screen, result) =>
            {
                ClientMessage::Rematch { game: game_screen.id }
            }
            (Popup::Leaving(..) | Popup::Quitting, Some(Char('n'))) => return Some(Reply::Nothing),
            (Popup::Request(..), _) => return None,
            (_, key) => return matches!(key?, Enter | Esc | Char('q')).then_some(Reply::Nothing),
        };
        Some(Reply::Send(message))
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, now: Instant) {
        let (yes, no) = (
            |label| Control::new(KeyCode::Enter, label),
            |label| Control::new(KeyCode::Esc, label),
        );
        match self {
            Popup::Note(text) | Popup::Outage(text) => {
                dialog(canvas, "", text, 0, &[yes("OK")]);
            }
            Popup::Code(code) => {
                let text = format!(
                    "Your code is {code}\nWrite it down, and keep it secret.\nIt is shown only now."
                );
                dialog(canvas, "Personal code", &text, 0, &[no("I have written it down")]);
            }
            Popup::Request(offer, deadline) => {
                let title = format!("Request ({} s)", seconds_until(*deadline, now));
                dialog(
                    canvas,
                    &title,
                    &describe(offer),
                    0,
                    &[Control::letter('y', "Accept"), Control::letter('n', "Reject")],
                );
            }
            Popup::NewCode { has_code } => {
                let text = match has_code {
                    true => {
                        "A new code ends your old one, and devices that used that must sign in again."
                    }
                    false => "A code signs you in on any device, with your points.",
                };
                dialog(canvas, "Personal code", text, 0, &[yes("Get a code"), no("Cancel")]);
            }
            Popup::Leaving(_, loses) => {
                let text = if *loses {
                    "Leave this game? You lose it."
                } else {
                    "Leave this game? Nobody gets a point."
                };
                dialog(canvas, "", text, 0, &[yes("Leave game"), no("Keep playing")]);
            }
            Popup::Quitting => {
                let text = "Quit the program? The game waits for you only for a short time.";
                dialog(canvas, "", text, 0, &[yes("Quit"), no("Keep playing")]);
            }
            Popup::Ending(game_screen, result) => ending::draw(canvas, game_screen, result),
            Popup::Setup(setup) => setup.draw(canvas),
        }
    }
}

fn describe(offer: &Challenge) -> String {
    let Challenge { from, rows, columns, win, .. } = offer;
    let action = if offer.rematch { "wants a rematch" } else { "wants to play" };
    let mark = if offer.x == offer.to.id { "X, and move first" } else { "O" };
    let clock = offer
        .move_seconds
        .map(|seconds| format!(", {}", words::clock(seconds)))
        .unwrap_or_default();
    format!(
        "{} {action}.\n{rows}x{columns}, {win} in a row{clock}.\nYou will be {mark}.",
        from.name
    )
}

/// A box with a text, up to `extra` free rows, which it returns, and buttons, the first of them lit.
/// The screen's last line names the buttons' keys.
fn dialog(canvas: &mut Canvas, title: &str, text: &str, extra: u16, buttons: &[Control]) -> Rect {
    let screen = canvas.area();
    let width = WIDTH.min(screen.width - 4);
    let lines = Canvas::rows_for(text, width);
    let height = (lines + extra + 2).min(screen.height - 4);
    let inside = canvas.popup(title, width, height);
    let [top, free, bottom] = inside.layout(&Layout::vertical([Length(lines), Fill(1), Length(1)]));
    canvas.wrapped(top, text);
    let lit: Vec<Control> =
        buttons.iter().zip(0..).map(|(button, at)| button.lit(at == 0)).collect();
    canvas.buttons(bottom, &lit);
    let legend = Rect { y: screen.bottom() - 1, height: 1, ..screen };
    canvas.put(legend, ratatui::widgets::Clear);
    canvas.legend(legend, buttons);
    Rect { height: free.height.saturating_sub(1), ..free }
}
