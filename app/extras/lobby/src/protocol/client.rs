//! What a client sends. Sizes and cells are wide numbers, so that one which is out of range gets
//! the rules' answer and not a closed socket.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{MAX_TOKENS, Mark};

/// Whoever guesses an attempt gets its player. No text shorter than this can hold 128 bits.
const MIN_ATTEMPT_LENGTH: usize = 16;

// It holds tokens, so it has no `Debug` to log it with.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ClientMessage {
    SignIn {
        name: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        attempt: Option<String>,
    },
    Resume {
        token: String,
        game: Option<u64>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[cfg_attr(test, ts(as = "Option<bool>"))]
        reconnect: bool,
    },
    UseCode {
        code: String,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[cfg_attr(test, ts(as = "Option<bool>"))]
        own_device: bool,
    },
    NewCode {
        token: String,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[cfg_attr(test, ts(as = "Option<bool>"))]
        everywhere: bool,
    },
    Recognize {
        tokens: Vec<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        name: Option<String>,
    },
    SignOut,
    Ping,
    ListPlayers(Listing),
    ListScores(Listing),
    Challenge {
        player: u64,
        move_seconds: Option<i64>,
        #[serde(flatten)]
        board: Board,
    },
    Rematch {
        game: u64,
    },
    Accept {
        challenge: u64,
    },
    Reject {
        challenge: u64,
    },
    Withdraw {
        challenge: u64,
    },
    Move {
        game: u64,
        number: usize,
        cell: [i64; 2],
    },
    Leave {
        game: u64,
    },
    PlayComputer {
        level: Option<AnyLevel>,
        mark: Option<Mark>,
        #[serde(skip_serializing_if = "Option::is_none")]
        from: Option<Position>,
        #[serde(flatten)]
        board: Board,
    },
    Watch {
        game: u64,
    },
    Unwatch,
    ShowTournament,
    JoinTournament,
    PauseTournament,
    ListGames {
        offset: Option<usize>,
    },
    Review {
        game: u64,
        at: Option<usize>,
    },
    EndReview,
    Hint {
        game: u64,
    },
    Undo {
        game: u64,
        number: usize,
    },
}

impl ClientMessage {
    /// Reads a message. The error never quotes the text, which may hold a token.
    pub fn parse(text: &str) -> Result<ClientMessage, String> {
        match serde_json::from_str(text) {
            Ok(ClientMessage::Recognize { tokens, .. }) if tokens.len() > MAX_TOKENS => {
                Err(format!("recognize takes at most {MAX_TOKENS} tokens"))
            }
            Ok(ClientMessage::SignIn { attempt: Some(attempt), .. })
                if attempt.len() < MIN_ATTEMPT_LENGTH =>
            {
                Err("an attempt is 128 random bits, written as text".into())
            }
            // serde would also take an array, with the type first.
            Ok(message) if text.trim_start().starts_with('{') => Ok(message),
            Err(error) if !error.is_data() => Err("that is not JSON".to_owned()),
            _ => {
                Err("that message has an unknown type, or a field that is wrong or missing".into())
            }
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct Listing {
    pub search: Option<String>,
    pub offset: Option<usize>,
    pub limit: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct Board {
    pub rows: Option<i64>,
    pub columns: Option<i64>,
    pub win: Option<i64>,
}

/// A finished game after so many moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Position {
    pub game: u64,
    pub at: usize,
}

impl From<logic::Rules> for Board {
    fn from(rules: logic::Rules) -> Board {
        let [rows, columns, win] =
            [rules.rows(), rules.columns(), rules.win()].map(|number| Some(number.into()));
        Board { rows, columns, win }
    }
}

/// A level by its name, or by its number as a number or as text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string | number"))]
#[serde(try_from = "Value", into = "&str")]
pub struct AnyLevel(pub logic::Level);

impl TryFrom<Value> for AnyLevel {
    type Error = logic::UnknownLevel;

    fn try_from(value: Value) -> Result<AnyLevel, logic::UnknownLevel> {
        value.as_str().map_or_else(|| value.to_string().parse(), str::parse).map(AnyLevel)
    }
}

impl From<AnyLevel> for &str {
    fn from(level: AnyLevel) -> &'static str {
        level.0.as_str()
    }
}
