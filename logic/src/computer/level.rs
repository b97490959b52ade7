//! The computer's ten levels, and their names.

use std::fmt;
use std::str::FromStr;

/// How well the computer plays: one of ten levels, of which three have names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Level 1. A child can beat it.
    Easy = 1,
    /// It overlooks many a line that is about to be made.
    Two,
    /// It overlooks few of those, but seldom looks ahead.
    Three,
    /// Level 4. Sound, but it makes a person's slips.
    Medium,
    /// It slips less often than `Medium`.
    Five,
    /// It slips now and then.
    Six,
    /// It never slips, and looks a little way ahead.
    Seven,
    /// It looks further.
    Eight,
    /// It looks further still.
    Nine,
    /// Level 10. As well as it can.
    #[default]
    Best,
}

/// The text names no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is easy, medium or best, or a number from 1 to 10")]
pub struct UnknownLevel;

impl Level {
    /// The levels that have names, weakest first.
    pub const NAMED: &[Level] = &[Level::Easy, Level::Medium, Level::Best];

    /// All ten levels, weakest first.
    pub const ALL: &[Level] = {
        use Level::*;
        &[Easy, Two, Three, Medium, Five, Six, Seven, Eight, Nine, Best]
    };

    /// The level with this number, from 1 to 10.
    pub fn from_number(number: u8) -> Option<Level> {
        Level::ALL.iter().copied().find(|level| level.number() == number)
    }

    /// Its number, from 1 to 10.
    pub fn number(self) -> u8 {
        self as u8
    }

    /// The level's name in flags, files and JSON: a word if it has one, and otherwise its number.
    pub fn as_str(self) -> &'static str {
        match self {
            Level::Easy => "easy",
            Level::Two => "2",
            Level::Three => "3",
            Level::Medium => "medium",
            Level::Five => "5",
            Level::Six => "6",
            Level::Seven => "7",
            Level::Eight => "8",
            Level::Nine => "9",
            Level::Best => "best",
        }
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Level, UnknownLevel> {
        let text = text.trim();
        for &level in Level::NAMED {
            if level.as_str().eq_ignore_ascii_case(text) {
                return Ok(level);
            }
        }
        let number = text.parse().map_err(|_| UnknownLevel)?;
        Level::from_number(number).ok_or(UnknownLevel)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
