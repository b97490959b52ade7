//! A game, in progress or over.

use serde::{Deserialize, Deserializer, Serialize};

use super::{Level, Mark};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Game {
    pub(crate) id: u64,
    pub(crate) rows: u8,
    pub(crate) columns: u8,
    pub(crate) win: u8,
    pub(crate) x: Side,
    pub(crate) o: Side,
    pub(crate) moves: Vec<[u8; 2]>,
    pub(crate) result: Option<Ending>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub(crate) move_seconds: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub(crate) clock_ms: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub(crate) tournament: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub(crate) started: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Side {
    pub(crate) id: u64,
    pub(crate) name: String,
    pub(crate) points: u32,
    #[serde(default, deserialize_with = "known_level")]
    pub(crate) level: Option<Level>,
    pub(crate) away: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub(crate) rung: Option<u8>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) removed: bool,
}

/// A level that only a newer server knows reads as none. [`Level`] has no `Other`, because the
/// server must refuse one from a client.
fn known_level<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Level>, D::Error> {
    Ok(Level::deserialize(serde_json::Value::deserialize(deserializer)?).ok())
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Ending {
    pub(crate) status: Status,
    pub(crate) line: Vec<[u8; 2]>,
    pub(crate) left: Option<Mark>,
    pub(crate) winner: Option<Mark>,
    /// `None` for a game that counts for nothing.
    pub(crate) earned: Option<Earned>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub(crate) ending: Option<Why>,
}

impl Ending {
    /// The side that left an ordinary game. `left` is set for every ending off the board.
    pub(crate) fn abandoned_by(&self) -> Option<Mark> {
        self.left.filter(|_| matches!(self.ending, None | Some(Why::Left)))
    }
}

/// Why a game ended off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Why {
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
pub(crate) struct Earned {
    pub(crate) x: u32,
    pub(crate) o: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Status {
    XWon,
    OWon,
    Draw,
    Abandoned,
    #[serde(other, skip_serializing)]
    #[cfg_attr(test, ts(skip))]
    Other,
}
