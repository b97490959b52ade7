//! What the host's page asks of the server. Every request needs the key.

mod export;
mod link;
mod state;

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Extension, Router};
pub use link::{HostLinkError, host_links};
use middleware::lobby::{HostFiles, HostRequest, MoveTime, RequestError, Token};
use middleware::{GameId, PlayerId};
use serde_json::{Value, json};

use super::address_limit::AddressLimit;
use super::hub::HubHandle;
use super::{decode, encode, headers, json_response, secret};
use crate::protocol::HostMessage;
use crate::web::connection_limit::Permit;
use crate::words::sentence;

/// The wrong keys that one address may try at once, and how often it may try another.
const WRONG_KEYS: u32 = 10;
const WRONG_KEY_REFILL: Duration = Duration::from_secs(6);

struct Host {
    hub: HubHandle,
    files: HostFiles,
    wrong_keys: AddressLimit,
}

/// Makes a key if the lobby has none yet.
pub(super) fn routes(hub: HubHandle, files: HostFiles) -> Result<Router, middleware::Error> {
    if files.key()?.is_none() {
        secret::new_key(&files)?;
    }
    if let Some(warning) = files.key_warning() {
        tracing::warn!("{warning}");
    }
    let host = Host { hub, files, wrong_keys: AddressLimit::new(WRONG_KEYS, WRONG_KEY_REFILL) };
    Ok(Router::new().route("/host/api", post(answer)).with_state(Arc::new(host)))
}

async fn answer(
    State(host): State<Arc<Host>>,
    Extension(permit): Extension<Arc<Permit>>,
    headers: HeaderMap,
    body: String,
) -> Response {
    if !host.has_key(&headers) {
        // The right key is never held back, so no pupil can lock the host out.
        let address = headers::client_address(permit.address(), &headers);
        return match host.wrong_keys.spend(address, Instant::now()) {
            true => failure(
                StatusCode::UNAUTHORIZED,
                "this is not the host's key; `tictactoe host` prints the link",
            ),
            false => failure(StatusCode::TOO_MANY_REQUESTS, "too many wrong keys; wait a minute"),
        };
    }
    let Ok(request) = serde_json::from_str(&body) else {
        return failure(
            StatusCode::BAD_REQUEST,
            "that request has an unknown type, or a field that is wrong or missing",
        );
    };
    match host.carry_out(request).await {
        Ok(Some(response)) => response,
        Ok(None) => failure(StatusCode::SERVICE_UNAVAILABLE, "the lobby cannot answer just now"),
        Err(why) => (StatusCode::CONFLICT, json_response(&encode::refused(&why))).into_response(),
    }
}

impl Host {
    /// The file is read each time, so that a key renewed by `tictactoe host` holds at once.
    /// Comparing hashes tells a guesser nothing by the time that it takes.
    fn has_key(&self, headers: &HeaderMap) -> bool {
        let bearer = headers
            .get(header::AUTHORIZATION)
            .and_then(|value| value.to_str().ok()?.strip_prefix("Bearer "));
        let both = bearer.zip(self.files.key().ok().flatten());
        both.is_some_and(|(given, key)| Token::from(given.to_owned()).hash() == key.hash())
    }

    /// `None` if the lobby cannot be asked.
    async fn carry_out(&self, message: HostMessage) -> Result<Option<Response>, RequestError> {
        let mut reply = json!({});
        let request = match message {
            HostMessage::State { players, live_offset, games_offset } => {
                let read = move |lobby: &_| state::read(lobby, players, live_offset, games_offset);
                return Ok(self.hub.read(read).await.map(|state| json_response(&state)));
            }
            HostMessage::Export { tournament } => return Ok(self.export(tournament).await),
            HostMessage::NewKey => return Ok(Some(self.new_key())),
            HostMessage::Rename { player, name } => {
                HostRequest::Rename(PlayerId::new(player), name.parse()?)
            }
            HostMessage::Remove { player } => HostRequest::Remove(PlayerId::new(player)),
            HostMessage::Restore { player } => HostRequest::Restore(PlayerId::new(player)),
            HostMessage::NewCode { player } => {
                let code = secret::new_code();
                reply["code"] = Value::from(code.reveal());
                HostRequest::NewCode(PlayerId::new(player), code)
            }
            HostMessage::StopGame { game } => HostRequest::StopGame(GameId::new(game)),
            HostMessage::Close { closed } => HostRequest::Close(closed),
            HostMessage::StartTournament { board, move_seconds, minutes } => {
                HostRequest::StartTournament(
                    decode::rules(board)?,
                    MoveTime::from_seconds(move_seconds)?,
                    // A length that does not fit becomes one that the lobby refuses.
                    minutes.try_into().unwrap_or(0),
                )
            }
            HostMessage::EndTournament => HostRequest::EndTournament,
            HostMessage::PutTournamentAway => HostRequest::PutTournamentAway,
            HostMessage::NewSeason => HostRequest::NewSeason,
        };
        let done = self.hub.host(request).await.transpose()?;
        Ok(done.map(|()| json_response(&reply)))
    }

    async fn export(&self, tournament: Option<u32>) -> Option<Response> {
        let standings = self.hub.read(move |lobby| Some(lobby.standings(tournament))).await?;
        let Some(standings) = standings else {
            return Some(failure(StatusCode::NOT_FOUND, "this season has no such tournament"));
        };
        let headers = [
            (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
            (header::CACHE_CONTROL, "no-store"),
        ];
        Some((headers, export::csv(&standings, tournament.is_some())).into_response())
    }

    fn new_key(&self) -> Response {
        match secret::new_key(&self.files) {
            Ok(key) => json_response(&json!({ "key": key.reveal() })),
            Err(error) => failure(StatusCode::INTERNAL_SERVER_ERROR, error),
        }
    }
}

fn failure(status: StatusCode, why: impl ToString) -> Response {
    (status, json_response(&json!({ "type": "error", "message": sentence(why) }))).into_response()
}
