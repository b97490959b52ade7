//! What the server sends. Each `Other` stands for whatever a newer server may add.

use serde::{Deserialize, Deserializer, Serialize};

use super::{Level, Mark, Review, Tournament};
use crate::words::sentence;

/// It holds tokens, so it has no `Debug` to log it with.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum ServerMessage {
    SignedIn {
        id: u64,
        name: String,
        asked: Option<String>,
        token: String,
        points: u32,
        game: Option<Game>,
        /// `None` from a server that is older than this field.
        limits: Option<Limits>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        has_code: bool,
    },
    Code {
        code: String,
    },
    Renamed {
        name: String,
    },
    Paused {
        paused: bool,
    },
    Clock {
        game: u64,
        ms: u64,
    },
    Tournament {
        tournament: Option<Tournament>,
    },
    Games {
        offset: usize,
        total: usize,
        games: Vec<Game>,
    },
    Review(Box<Review>),
    Hint {
        game: u64,
        number: usize,
        cell: [u8; 2],
        message: String,
    },
    Recognized {
        players: Vec<Option<KnownPlayer>>,
    },
    SignedOut,
    Pong,
    Players {
        search: String,
        offset: usize,
        total: usize,
        players: Vec<OnlinePlayer>,
    },
    Scores {
        search: String,
        offset: usize,
        total: usize,
        scores: Vec<Score>,
        #[serde(skip_serializing_if = "Option::is_none")]
        you: Option<Score>,
    },
    ListsChanged,
    Challenge {
        challenge: Challenge,
    },
    ChallengeClosed {
        id: u64,
        reason: Reason,
        by: u64,
        message: String,
    },
    Game {
        game: Game,
    },
    Moved {
        game: u64,
        number: usize,
        mark: Mark,
        cell: [u8; 2],
    },
    Away {
        game: u64,
        mark: Mark,
        seconds: u32,
    },
    Back {
        game: u64,
        mark: Mark,
    },
    GameOver {
        game: Game,
    },
    Error {
        code: ErrorCode,
        message: String,
    },
    #[serde(other)]
    Other,
}

impl ServerMessage {
    pub(crate) fn error(code: ErrorCode, message: impl ToString) -> ServerMessage {
        ServerMessage::Error { code, message: sentence(message) }
    }

    pub(crate) fn to_json(&self) -> String {
        serde_json::to_string(self).expect("every message has a JSON form")
    }
}

/// The boards that the server accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Limits {
    pub(crate) min_side: u8,
    pub(crate) max_side: u8,
    pub(crate) min_win: u8,
    pub(crate) max_default_win: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct KnownPlayer {
    pub(crate) id: u64,
    pub(crate) name: String,
    pub(crate) points: u32,
    pub(crate) online: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) has_code: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) same_name: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct OnlinePlayer {
    pub(crate) id: u64,
    pub(crate) name: String,
    pub(crate) points: u32,
    pub(crate) game: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Challenge {
    pub(crate) id: u64,
    pub(crate) from: Party,
    pub(crate) to: Party,
    pub(crate) rows: u8,
    pub(crate) columns: u8,
    pub(crate) win: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) move_seconds: Option<u16>,
    pub(crate) rematch: bool,
    pub(crate) x: u64,
    pub(crate) seconds: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Party {
    pub(crate) id: u64,
    pub(crate) name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Reason {
    Rejected,
    Withdrawn,
    Busy,
    Offline,
    Expired,
    #[serde(other)]
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    pub(crate) move_seconds: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) clock_ms: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) tournament: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Side {
    pub(crate) id: u64,
    pub(crate) name: String,
    pub(crate) points: u32,
    #[serde(default, deserialize_with = "known_level")]
    pub(crate) level: Option<Level>,
    pub(crate) away: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) rung: Option<u8>,
}

/// A level that only a newer server knows reads as none. [`Level`] has no `Other`, because the
/// server must refuse one from a client.
fn known_level<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Level>, D::Error> {
    Ok(Level::deserialize(serde_json::Value::deserialize(deserializer)?).ok())
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ending {
    pub(crate) status: Status,
    pub(crate) line: Vec<[u8; 2]>,
    pub(crate) left: Option<Mark>,
    pub(crate) winner: Option<Mark>,
    /// `None` for a game that counts for nothing.
    pub(crate) earned: Option<Earned>,
    #[serde(skip_serializing_if = "Option::is_none")]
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
#[serde(rename_all = "snake_case")]
pub(crate) enum Why {
    Left,
    Time,
    Forfeit,
    Stopped,
    #[serde(other)]
    Other,
}

/// The points that one game gave each side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Earned {
    pub(crate) x: u32,
    pub(crate) o: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Status {
    XWon,
    OWon,
    Draw,
    Abandoned,
    #[serde(other)]
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ErrorCode {
    BadName,
    UnknownToken,
    TooManySignIns,
    NotSignedIn,
    AlreadySignedIn,
    BadBoard,
    NoPlayer,
    Playing,
    AlreadyChallenged,
    TooManyChallenges,
    NoChallenge,
    NoGame,
    IllegalMove,
    ComputerBusy,
    Replaced,
    BadMessage,
    TooFast,
    NotSaved,
    RoomClosed,
    WrongCode,
    TooManyGuesses,
    BadClock,
    NoTournament,
    NotPractice,
    #[serde(other)]
    Other,
}
