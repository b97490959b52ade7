use ratatui::crossterm::event::KeyCode;

use super::{Target, Targets};
use crate::console::KeyInput;

/// What a window is handed: a key, or whatever was clicked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A key was pressed.
    Pressed(KeyInput),
    /// This was clicked.
    Clicked(Target),
}

impl Event {
    /// What an input means on the frame that has these targets.
    pub(crate) fn new(input: KeyInput, targets: &Targets) -> Event {
        match input {
            KeyInput::Click(at) => {
                Event::Clicked(targets.at(at).unwrap_or(Target::Key(KeyCode::Null)))
            }
            other => Event::Pressed(other),
        }
    }

    /// The same as [`Event::key`], with a letter in lower case whatever Caps Lock says.
    pub fn letter_key(&self) -> Option<KeyCode> {
        self.key().map(|key| key.as_char().map_or(key, |c| KeyCode::Char(c.to_ascii_lowercase())))
    }

    /// The key that was pressed, or that the clicked control stands for.
    pub fn key(&self) -> Option<KeyCode> {
        match *self {
            Event::Pressed(KeyInput::Key(key)) | Event::Clicked(Target::Key(key)) => Some(key),
            _ => None,
        }
    }
}
