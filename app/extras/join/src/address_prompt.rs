//! Asks for the lobby's address, for a user who came from the first window.

use std::time::Instant;

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use ratatui::text::Span;

use super::sign_in::draw_entry;
use super::{DEFAULT_URL, LobbyUrl};
use frontend::widgets::event_loop::Window;
use frontend::widgets::{Canvas, Control, Event, Field, Theme};
use frontend::words;

const JOIN: Control = Control::new(KeyCode::Enter, "Join");
const BACK: Control = Control::new(KeyCode::Esc, "Back");

pub(super) enum Answer {
    Join(LobbyUrl),
    Back,
}

#[derive(Default)]
pub(super) struct AddressPrompt {
    address: Field,
    is_connecting: bool,
    error: Option<String>,
}

impl AddressPrompt {
    pub(super) fn fail(&mut self, why: impl ToString) {
        (self.is_connecting, self.error) = (false, Some(words::sentence(why)));
    }
}

impl Window for AddressPrompt {
    type Exit = Answer;

    fn handle(&mut self, event: &Event) -> Option<Answer> {
        self.error = None;
        match (event.key(), event) {
            (Some(KeyCode::Esc), _) => return Some(Answer::Back),
            (Some(KeyCode::Enter), _) => {
                let typed = Some(self.address.text()).filter(|text| !text.is_empty());
                let url =
                    typed.unwrap_or(DEFAULT_URL).parse().map_err(|why| self.fail(why)).ok()?;
                self.is_connecting = true;
                return Some(Answer::Join(url));
            }
            (_, Event::Pressed(input)) => drop(self.address.edit(input)),
            _ => {}
        }
        None
    }

    fn draw(&mut self, canvas: &mut Canvas, _: Instant) {
        let rows = [Length(1), Fill(1), Length(2), Length(2), Length(3), Fill(1), Length(1)];
        let [title, _, entry, buttons, remark, _, legend] =
            canvas.area().layout(&Layout::vertical(rows));
        canvas.title(title, "Join a lobby", "");
        draw_entry(canvas, entry, "Address", &self.address, DEFAULT_URL, true);
        canvas.buttons(buttons, &[JOIN.lit(true), BACK]);
        canvas.legend(legend, &[JOIN, BACK]);
        let hint = match self.is_connecting {
            true => "Connecting…",
            false => "The host runs `tictactoe serve`, which prints the address.",
        };
        match &self.error {
            Some(error) => canvas.message(remark, error, canvas.theme.bad()),
            None => canvas.wrapped(remark, Span::styled(hint, Theme::QUIET)),
        }
    }
}
