use axum::extract::ws::{CloseFrame, Message, close_code};
use lobby::protocol::{ErrorCode, ServerMessage};

const REPLACED: u16 = 4001;

/// Why a connection ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum CloseReason {
    /// The client closed it, or the link broke.
    Disconnected,
    /// The client answers no ping.
    NoPong,
    /// The client does not read what it is sent.
    TooSlow,
    TooFast,
    BadMessage(String),
    Replaced,
    NotSaved,
    ShuttingDown,
}

impl CloseReason {
    /// The last things to send: an error if there is one to explain, and the closing frame.
    pub(crate) fn messages(&self) -> Vec<Message> {
        let (code, error) = match self {
            CloseReason::Disconnected => (close_code::NORMAL, None),
            CloseReason::NoPong | CloseReason::ShuttingDown => (close_code::AWAY, None),
            CloseReason::TooSlow => (close_code::POLICY, None),
            CloseReason::TooFast => {
                (close_code::POLICY, Some((ErrorCode::TooFast, "too many messages at once")))
            }
            CloseReason::BadMessage(why) => {
                (close_code::POLICY, Some((ErrorCode::BadMessage, why.as_str())))
            }
            // The lobby's own notice has just explained.
            CloseReason::Replaced => (REPLACED, None),
            CloseReason::NotSaved => {
                let why = "the server could not save, so it has gone back to what was saved";
                (close_code::ERROR, Some((ErrorCode::NotSaved, why)))
            }
        };
        let error = error.map(|(code, why)| {
            Message::text(
                ServerMessage::Error { code, message: frontend::words::sentence(why) }.to_json(),
            )
        });
        let close = Message::Close(Some(CloseFrame { code, reason: "".into() }));
        error.into_iter().chain([close]).collect()
    }
}
