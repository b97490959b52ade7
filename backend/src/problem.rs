use std::fmt;

use crate::{GameId, Reading};

/// Something wrong in a file: where it is, and what.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// A fixed word for programs to match on, such as `unreadable_line`.
    pub code: &'static str,
    /// The line, from 1.
    pub line: Option<u32>,
    /// The game that it belongs to, where that can be told.
    pub game: Option<GameId>,
    /// What is wrong, for people.
    pub message: String,
    /// A reading under which the game would be legal. The message names its flag.
    pub other_reading: Option<Reading>,
}

impl Problem {
    /// A problem that is not yet tied to a game.
    pub fn new(code: &'static str, line: Option<u32>, message: impl Into<String>) -> Problem {
        Problem { code, line, game: None, message: message.into(), other_reading: None }
    }

    /// The same problem, tied to a game.
    pub fn in_game(self, game: Option<GameId>) -> Problem {
        Problem { game, ..self }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.game) {
            (Some(line), Some(game)) => write!(f, "line {line}, {game}: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            (None, Some(game)) => write!(f, "{game}: ")?,
            (None, None) => {}
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Problem {}

/// Text from a file, made fit for a message: in backticks, short, and with no escape sequence.
pub fn quoted(text: &str) -> String {
    const MAX_LENGTH: usize = 60;
    let mut shown = String::from("`");
    for c in text.chars().take(MAX_LENGTH) {
        match c {
            '"' | '\'' | '\\' => shown.push(c),
            _ => shown.extend(c.escape_debug()),
        }
    }
    if text.chars().nth(MAX_LENGTH).is_some() {
        shown.push('…');
    }
    shown + "`"
}
