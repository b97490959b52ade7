//! A tournament, as players, the host and the projector are told of it.

use serde::{Deserialize, Serialize};

use super::Score;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tournament {
    pub id: u32,
    pub rows: u8,
    pub columns: u8,
    pub win: u8,
    pub move_seconds: u16,
    pub phase: Phase,
    pub ms_left: u64,
    pub entrants: usize,
    pub standings: Vec<Standing>,
    pub you: Option<Standing>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub no_help: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Running,
    Finishing,
    Over,
    #[serde(other, skip_serializing)]
    #[cfg_attr(test, ts(skip))]
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Standing {
    #[serde(flatten)]
    pub score: Score,
    pub tie_break: u32,
    pub paused: bool,
}
