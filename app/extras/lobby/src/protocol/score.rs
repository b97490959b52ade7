//! A player's row of a scoreboard.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Score {
    pub(crate) rank: usize,
    pub(crate) id: u64,
    pub(crate) name: String,
    pub(crate) points: u32,
    pub(crate) played: u32,
    pub(crate) won: u32,
    pub(crate) drawn: u32,
    pub(crate) lost: u32,
    pub(crate) left: u32,
}
