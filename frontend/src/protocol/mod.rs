//! Version 1 of the lobby's protocol, as docs/protocol.md describes it.
//!
//! These types are the wire format and nothing else, so the lobby's own types can change without
//! breaking a client. The server (`web::lobby`) and the client (`terminal::join`) share only these.

mod client;
mod server;
#[cfg(test)]
mod tests;

pub(crate) use client::{Board, ClientMessage, Listing};
use serde::{Deserialize, Serialize};
pub(crate) use server::{
    Challenge, Earned, Ending, ErrorCode, Game, KnownPlayer, Limits, OnlinePlayer, Party, Reason,
    Score, ServerMessage, Side, Status,
};

/// Where the socket is, under the lobby's address.
pub(crate) const PATH: &str = "ws/1";

/// The most tokens that one `recognize` may hold.
pub(crate) const MAX_TOKENS: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Mark {
    #[default]
    X,
    O,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Level {
    Easy,
    Medium,
    #[default]
    Best,
}

impl From<logic::Mark> for Mark {
    fn from(mark: logic::Mark) -> Mark {
        [Mark::X, Mark::O][mark.index()]
    }
}

impl From<Mark> for logic::Mark {
    fn from(mark: Mark) -> logic::Mark {
        logic::Mark::BOTH[mark as usize]
    }
}

impl From<logic::Level> for Level {
    fn from(level: logic::Level) -> Level {
        match level {
            logic::Level::Easy => Level::Easy,
            logic::Level::Medium => Level::Medium,
            _ => Level::Best,
        }
    }
}

impl From<Level> for logic::Level {
    fn from(level: Level) -> logic::Level {
        match level {
            Level::Easy => logic::Level::Easy,
            Level::Medium => logic::Level::Medium,
            Level::Best => logic::Level::Best,
        }
    }
}
