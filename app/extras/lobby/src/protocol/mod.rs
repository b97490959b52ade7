//! Version 1 of the lobby's protocol, as docs/protocol.md describes it.
//!
//! These types are the wire format and nothing else, so the lobby's own types can change without
//! breaking a client. The pages' types are generated from them. `into_request` translates what
//! comes in, and `from_news` and `from_view` what goes out.
//!
//! Each `Other` is how a client reads what a newer server may add. It cannot be sent.

#![expect(missing_docs, reason = "docs/protocol.md describes every field")]

mod client;
mod from_news;
mod from_view;
mod game;
mod host;
mod into_request;
mod review;
mod score;
mod server;
mod shown;
#[cfg(test)]
mod tests;
mod tournament;
#[cfg(test)]
mod typescript;

pub use client::{AnyLevel, Board, ClientMessage, Listing};
pub use from_news::Words;
pub use game::{Earned, Ending, Game, Side, Status, Why};
pub use host::{
    CodeSlip, Format, GuardedPage, HostMessage, HostReply, HostState, List, ListPreview,
    MarksSheet, Member, Misses, NameCheck, Order, PlaySheet, QrPicture, ScreenState, Sheet,
};
pub use review::{Analysis, Review, Slip, Summary, Verdict};
pub use score::Score;
use serde::{Deserialize, Serialize};
pub use server::{Challenge, ErrorCode, Limits, Person, Player, Reason, Recognized, ServerMessage};
pub use shown::{Need, Question, Shown};
pub use tournament::{Phase, Standing, Tournament};

/// Where the socket is, under the lobby's address.
pub const PATH: &str = "ws/1";

/// The most tokens that one `recognize` may hold.
pub const MAX_TOKENS: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Mark {
    #[default]
    X,
    O,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy,
    Medium,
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

/// The nearest level that has a name, for `Side::level`.
impl From<logic::Level> for Level {
    fn from(level: logic::Level) -> Level {
        match level.number() {
            ..=2 => Level::Easy,
            3..=7 => Level::Medium,
            8.. => Level::Best,
        }
    }
}
