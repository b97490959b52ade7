//! What the second window says under the board, and for how long.

use middleware::{Controller, Error, Session};

use super::GameWindow;
use crate::words;

/// An answer to a key, or news. The next key clears it.
pub(super) enum Message {
    /// It is about the position, so the computer's move clears it too.
    Advice(String),
    /// Why a key did nothing. The computer's move clears this too.
    Refusal(String),
    /// It is about a file, so it waits until the user has seen it.
    Warning(String),
}

impl GameWindow {
    pub(super) fn advise(&mut self, advice: impl Into<String>) {
        self.message = Some(Message::Advice(advice.into()));
    }

    pub(super) fn refuse(&mut self, why: impl ToString) {
        self.message = Some(Message::Refusal(words::sentence(why)));
    }

    /// Adds to whatever warning is already shown.
    pub(in crate::windows) fn warn(&mut self, warnings: impl IntoIterator<Item = impl ToString>) {
        for warning in warnings.into_iter().map(words::sentence) {
            match &mut self.message {
                Some(Message::Warning(shown)) => *shown += &format!(" {warning}"),
                _ => self.message = Some(Message::Warning(warning)),
            }
        }
    }

    /// Clears what was said about a position that is no longer on the screen.
    pub(super) fn clear_stale_message(&mut self) {
        if let Some(Message::Advice(_) | Message::Refusal(_)) = self.message {
            self.message = None;
            self.asked_to_restart = false;
        }
    }

    /// Tells the user why a command did not go through.
    pub(super) fn show_error(&mut self, error: Error, controller: &Controller) {
        match error {
            Error::Refused(_) => return self.refuse(error),
            Error::NotSaved(_) => self.not_saved_at = Some(controller.session().revision()),
            Error::Changed(_) => {
                // The controller has loaded the game again, and even its board may have changed.
                let mut fresh = GameWindow::new(controller, self.waker.clone());
                fresh.loaded = self.loaded;
                fresh.learning.shows_verdicts = self.learning.shows_verdicts;
                *self = fresh;
            }
            _ => {}
        }
        self.warn([error]);
    }

    /// What stays under the board, whatever keys are pressed, for as long as it is true.
    pub(super) fn lasting_remark(&self, session: &Session) -> Option<String> {
        if let Some(lesson) = self.learning.lesson(session) {
            return Some(lesson);
        }
        if self.learning.is_playing() && self.not_saved_at == Some(session.revision()) {
            return Some("Not saved, so the board is as it was. Try that again.".into());
        }
        None
    }
}
