//! A game begins or ends when the server says so, which may be between two presses of one key.

use std::time::{Duration, Instant};

use frontend::widgets::Event;
use ratatui::crossterm::event::KeyCode;

/// An Enter this soon after another was meant for the same screen.
const GAP: Duration = Duration::from_millis(500);

/// Keeps an Enter that was meant for one screen from playing a move, or closing a result, on the next.
#[derive(Default)]
pub(super) struct DoublePress {
    last_enter: Option<Instant>,
    has_screen_changed: bool,
}

impl DoublePress {
    pub(super) fn screen_changed(&mut self) {
        self.has_screen_changed = true;
    }

    /// The user may be just about to press Enter, on a pop-up that has gone.
    pub(super) fn popup_vanished(&mut self, now: Instant) {
        (self.last_enter, self.has_screen_changed) = (Some(now), true);
    }

    /// Whether the event is meant for the screen that is there now.
    pub(super) fn accept(&mut self, event: &Event, now: Instant) -> bool {
        let is_enter = matches!(event, Event::Pressed(_)) && event.key() == Some(KeyCode::Enter);
        let is_repeat = is_enter && self.last_enter.is_some_and(|last| now < last + GAP);
        self.last_enter = is_enter.then_some(now);
        self.has_screen_changed &= is_repeat;
        !self.has_screen_changed
    }
}
