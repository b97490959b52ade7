//! What the server sends.

use serde::{Deserialize, Serialize};

use super::{Game, Mark, Review, Score, Tournament};

// It holds tokens, so it has no `Debug` to log it with.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerMessage {
    SignedIn {
        id: u64,
        name: String,
        asked: Option<String>,
        token: String,
        points: u32,
        game: Option<Game>,
        /// The player's own game that ended while they had no connection.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        missed: Option<Box<Game>>,
        limits: Limits,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        has_code: bool,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        listed: bool,
    },
    Code {
        code: String,
    },
    Renamed {
        name: String,
    },
    PlayerChanged {
        id: u64,
        name: String,
        removed: bool,
    },
    NewSeason,
    Paused {
        paused: bool,
    },
    Held {
        held: bool,
    },
    Clock {
        game: u64,
        ms: u64,
        /// Whether the clock stands until the side to move is back.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        waiting: bool,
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
        players: Vec<Option<Recognized>>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        class_list: bool,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        listed_only: bool,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        closed: bool,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        looks_like_code: bool,
    },
    SignedOut,
    Pong,
    Players {
        search: String,
        offset: usize,
        total: usize,
        players: Vec<Player>,
    },
    Scores {
        search: String,
        offset: usize,
        total: usize,
        scores: Vec<Score>,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(as = "Score"))]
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
    #[serde(other, skip_serializing)]
    #[cfg_attr(test, ts(skip))]
    Other,
}

impl ServerMessage {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("every message has a JSON form")
    }
}

/// The boards that the server accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Limits {
    pub min_side: u8,
    pub max_side: u8,
    pub min_win: u8,
    pub max_default_win: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Recognized {
    pub id: u64,
    pub name: String,
    pub points: u32,
    pub online: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_code: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub same_name: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub listed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Player {
    pub id: u64,
    pub name: String,
    pub points: u32,
    pub game: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Challenge {
    pub id: u64,
    pub from: Person,
    pub to: Person,
    pub rows: u8,
    pub columns: u8,
    pub win: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub move_seconds: Option<u16>,
    pub rematch: bool,
    pub x: u64,
    pub seconds: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Person {
    pub id: u64,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Rejected,
    Withdrawn,
    Busy,
    Offline,
    Expired,
    #[serde(other, skip_serializing)]
    #[cfg_attr(test, ts(skip))]
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ErrorCode {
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
    TournamentRunning,
    Held,
    NoHelp,
    Listed,
    UseSlip,
    NameIsCode,
    #[serde(other, skip_serializing)]
    #[cfg_attr(test, ts(skip))]
    Other,
}
