//! A game, in progress or over.

use serde::{Deserialize, Deserializer, Serialize};

use super::{Level, Mark};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Game {
    pub id: u64,
    pub rows: u8,
    pub columns: u8,
    pub win: u8,
    pub x: Side,
    pub o: Side,
    pub moves: Vec<[u8; 2]>,
    pub result: Option<Ending>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub move_seconds: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub clock_ms: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub tournament: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub started: Option<String>,
    /// Whether it is practice that began from a position of another game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub retry: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Side {
    pub id: u64,
    pub name: String,
    pub points: u32,
    #[serde(default, deserialize_with = "known_level")]
    pub level: Option<Level>,
    pub away: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub rung: Option<u8>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub removed: bool,
}

/// A level that only a newer server knows reads as none. [`Level`] has no `Other`, because the
/// server must refuse one from a client.
fn known_level<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Level>, D::Error> {
    Ok(Level::deserialize(serde_json::Value::deserialize(deserializer)?).ok())
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ending {
    pub status: Status,
    pub line: Vec<[u8; 2]>,
    pub left: Option<Mark>,
    pub winner: Option<Mark>,
    /// `None` for a game that counts for nothing.
    pub earned: Option<Earned>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub ending: Option<Why>,
}

impl Ending {
    /// The side that left an ordinary game. `left` is set for every ending off the board.
    pub fn abandoned_by(&self) -> Option<Mark> {
        self.left.filter(|_| matches!(self.ending, None | Some(Why::Left)))
    }
}

/// Why a game ended off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Why {
    Left,
    Time,
    Forfeit,
    Stopped,
    #[serde(other, skip_serializing)]
    #[cfg_attr(test, ts(skip))]
    Other,
}

/// The points that one game gave each side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Earned {
    pub x: u32,
    pub o: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Status {
    XWon,
    OWon,
    Draw,
    Abandoned,
    #[serde(other, skip_serializing)]
    #[cfg_attr(test, ts(skip))]
    Other,
}
