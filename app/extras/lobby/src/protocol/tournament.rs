//! A tournament, as players, the host and the projector are told of it.

use serde::{Deserialize, Serialize};

use super::Score;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Tournament {
    pub(crate) id: u32,
    pub(crate) rows: u8,
    pub(crate) columns: u8,
    pub(crate) win: u8,
    pub(crate) move_seconds: u16,
    pub(crate) phase: Phase,
    pub(crate) ms_left: u64,
    pub(crate) entrants: usize,
    pub(crate) standings: Vec<Standing>,
    pub(crate) you: Option<Standing>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) no_help: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Phase {
    Running,
    Finishing,
    Over,
    #[serde(other, skip_serializing)]
    #[cfg_attr(test, ts(skip))]
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Standing {
    #[serde(flatten)]
    pub(crate) score: Score,
    pub(crate) tie_break: u32,
    pub(crate) paused: bool,
}
