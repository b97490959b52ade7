//! One position of a game under review.

use serde::{Deserialize, Serialize};

use super::Game;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Review {
    pub id: u64,
    pub game: Option<Game>,
    pub at: usize,
    pub done: usize,
    pub total: usize,
    pub slips: Vec<usize>,
    pub analysis: Option<Analysis>,
    pub slip: Option<Slip>,
    #[serde(default)]
    pub doubts: Vec<usize>,
    pub doubt: Option<Slip>,
    pub summary: Option<Summary>,
    /// How many reviews have their turn before this one goes on.
    #[serde(default)]
    pub ahead: usize,
}

/// What decided the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Summary {
    pub message: String,
    /// The position that it is about, as a number of moves.
    pub at: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Analysis {
    /// Every empty cell, or on a large board the best few. The best comes first.
    pub cells: Vec<Verdict>,
    pub complete: bool,
    pub line: Vec<[u8; 2]>,
    pub message: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Verdict {
    pub cell: [u8; 2],
    pub value: String,
    pub label: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Slip {
    pub better: [u8; 2],
    pub message: String,
}
