//! Why a request of the host's page or the projector gets no answer.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use frontend::words::sentence;
use lobby::protocol::ServerMessage;
use lobby::{News, RequestError, Unavailable};
use serde_json::json;

use crate::json::json_response;
use crate::words::English;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error("this page must be opened anew, or the key is wrong; `tictactoe host` prints a link")]
    WrongKey,
    #[error("that link has been used, or is too old")]
    DeadHostLink,
    #[error(
        "that code has been used, is too old or is mistyped; the host's page gives a fresh one"
    )]
    DeadScreenLink,
    #[error("too many wrong keys; wait a minute")]
    TooManyWrongKeys,
    #[error("that request has an unknown type, or a field that is wrong or missing")]
    NotUnderstood,
    #[error("only the sheet of marks comes in that format")]
    WrongFormat,
    #[error("this season has no such tournament")]
    NoTournament,
    #[error("the lobby cannot answer just now")]
    Unavailable(#[from] Unavailable),
    #[error(transparent)]
    Refused(#[from] RequestError),
    #[error("{0}")]
    Internal(String),
}

impl Failure {
    pub(crate) fn internal(cause: impl ToString) -> Failure {
        Failure::Internal(cause.to_string())
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let status = match self {
            Failure::WrongKey | Failure::DeadHostLink | Failure::DeadScreenLink => {
                StatusCode::UNAUTHORIZED
            }
            Failure::TooManyWrongKeys => StatusCode::TOO_MANY_REQUESTS,
            Failure::NotUnderstood | Failure::WrongFormat => StatusCode::BAD_REQUEST,
            Failure::NoTournament => StatusCode::NOT_FOUND,
            Failure::Unavailable(_) => StatusCode::SERVICE_UNAVAILABLE,
            Failure::Internal(_) => StatusCode::INTERNAL_SERVER_ERROR,
            Failure::Refused(why) => {
                let error = ServerMessage::from_news(News::Refused(why), &English);
                return (StatusCode::CONFLICT, json_response(&error)).into_response();
            }
        };
        let error = json!({ "type": "error", "message": sentence(self) });
        (status, json_response(&error)).into_response()
    }
}
