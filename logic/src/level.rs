use std::fmt;
use std::str::FromStr;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// A child can beat it.
    Easy,
    /// Sound, but it makes a person's slips.
    Medium,
    /// As well as it can.
    #[default]
    Best,
}

/// The text names no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is easy, medium or best")]
pub struct UnknownLevel;

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Level] = &[Level::Easy, Level::Medium, Level::Best];

    /// The level's name in flags, files and JSON.
    pub fn as_str(self) -> &'static str {
        match self {
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Best => "best",
        }
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Level, UnknownLevel> {
        let named = |level: &Level| level.as_str().eq_ignore_ascii_case(text.trim());
        Level::ALL.iter().copied().find(named).ok_or(UnknownLevel)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
