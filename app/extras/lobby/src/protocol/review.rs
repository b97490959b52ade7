//! One position of a game under review.

use serde::{Deserialize, Serialize};

use super::Game;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Review {
    pub(crate) id: u64,
    pub(crate) game: Option<Game>,
    pub(crate) at: usize,
    pub(crate) done: usize,
    pub(crate) total: usize,
    pub(crate) slips: Vec<usize>,
    pub(crate) analysis: Option<Analysis>,
    pub(crate) slip: Option<Slip>,
    #[serde(default)]
    pub(crate) doubts: Vec<usize>,
    pub(crate) doubt: Option<Slip>,
    pub(crate) summary: Option<Summary>,
    /// How many reviews must finish before this one goes on.
    #[serde(default)]
    pub(crate) ahead: usize,
}

/// What decided the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Summary {
    pub(crate) message: String,
    /// The position that it is about, as a number of moves.
    pub(crate) at: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Analysis {
    /// Every empty cell, or on a large board the best few. The best comes first.
    pub(crate) cells: Vec<Verdict>,
    pub(crate) complete: bool,
    pub(crate) line: Vec<[u8; 2]>,
    pub(crate) message: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Verdict {
    pub(crate) cell: [u8; 2],
    pub(crate) value: String,
    pub(crate) label: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Slip {
    pub(crate) better: [u8; 2],
    pub(crate) message: String,
}
