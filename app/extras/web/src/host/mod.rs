//! What the host's page asks of the server. Every request needs the key.

mod class_list;
mod export;
mod link;
mod marks;
mod state;

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Extension, Router};
use chrono::TimeDelta;
pub use link::{HostLinkError, host_links, host_redirect};
use lobby::{HostFiles, HostRequest, Lobby, MoveTime, RequestError, Token};
use middleware::{GameId, PlayerId};
use serde_json::{Value, json};
use tokio::task::spawn_blocking;

use super::address_limit::AddressLimit;
use super::hub::HubHandle;
use super::{decode, encode, headers, json_response, secret};
use crate::connection_limit::Permit;
use frontend::words::sentence;
use lobby::protocol::{Format, HostMessage, Sheet};

/// The wrong keys that one address may try at once, and how often it may try another.
const WRONG_KEYS: u32 = 10;
const WRONG_KEY_REFILL: Duration = Duration::from_secs(6);

pub(crate) const PATH: &str = "/host/api";

/// Room for a class list of 500 long names in any script.
pub(crate) const MAX_BODY_BYTES: usize = 256 * 1024;

const CSV: &str = "text/csv; charset=utf-8";
const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

struct Host {
    hub: HubHandle,
    files: HostFiles,
    class: Option<String>,
    wrong_keys: AddressLimit,
}

/// Makes a key if the lobby has none yet.
pub(super) fn routes(
    hub: HubHandle,
    files: HostFiles,
    class: Option<String>,
) -> Result<Router, middleware::Error> {
    if files.key()?.is_none() {
        secret::new_key(&files)?;
    }
    if let Some(warning) = files.key_warning() {
        tracing::warn!("{warning}");
    }
    let wrong_keys = AddressLimit::new(WRONG_KEYS, WRONG_KEY_REFILL);
    let host = Host { hub, files, class, wrong_keys };
    Ok(Router::new().route(PATH, post(answer)).with_state(Arc::new(host)))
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
                let Some(lobby) = self.hub.read(read).await else { return Ok(None) };
                let class = self.class.as_deref();
                return Ok(Some(json_response(&state::WithClass { class, lobby })));
            }
            HostMessage::Export {
                sheet: Some(Sheet::Marks), format, utc_offset_minutes, ..
            } => {
                let offset = TimeDelta::minutes(utc_offset_minutes.unwrap_or(0).into());
                return Ok(self.export_marks(format.unwrap_or(Format::Csv), offset).await);
            }
            HostMessage::Export { format: Some(Format::Xlsx | Format::Json), .. } => {
                let why = "only the sheet of marks comes in that format";
                return Ok(Some(failure(StatusCode::BAD_REQUEST, why)));
            }
            HostMessage::Export { tournament, .. } => return Ok(self.export(tournament).await),
            HostMessage::CheckPlayers { names } => {
                class_list::check_length(&names)?;
                let checks = self.hub.read(move |lobby| class_list::check(lobby, &names)).await;
                return Ok(checks.map(|checks| json_response(&json!({ "players": checks }))));
            }
            HostMessage::AddPlayers { names, adopt } => {
                class_list::check_length(&names)?;
                return self.make_slips(class_list::add(&names, &adopt.unwrap_or_default())?).await;
            }
            HostMessage::NewCodes => {
                let Some(pupils) = self.hub.read(Lobby::listed_pupils).await else {
                    return Ok(None);
                };
                let codes = pupils.into_iter().map(|id| (id, secret::new_code())).collect();
                return self.make_slips(HostRequest::ReplaceCodes(codes)).await;
            }
            HostMessage::QrCodes { texts } => {
                class_list::check_length(&texts)?;
                let draw =
                    move || Vec::from_iter(texts.iter().map(|text| class_list::qr_picture(text)));
                let pictures = spawn_blocking(draw).await.ok();
                return Ok(pictures.map(|pictures| json_response(&json!({ "pictures": pictures }))));
            }
            HostMessage::SignOut { player } => HostRequest::SignOut(PlayerId::new(player)),
            HostMessage::Hold { held } => HostRequest::Hold(held),
            HostMessage::ShowGame { game: Some(game), at } => {
                HostRequest::ShowGame(GameId::new(game), at)
            }
            HostMessage::ShowGame { game: None, .. } => HostRequest::HideGame,
            HostMessage::NewKey => return Ok(Some(self.new_key())),
            HostMessage::Rename { player, name } => {
                HostRequest::Rename(PlayerId::new(player), name.parse()?)
            }
            HostMessage::Remove { player } => HostRequest::Remove(PlayerId::new(player)),
            HostMessage::Restore { player } => HostRequest::Restore(PlayerId::new(player)),
            HostMessage::NewCode { player, everywhere } => {
                let (player, code) = (PlayerId::new(player), secret::new_code());
                reply["code"] = Value::from(code.reveal());
                if everywhere == Some(true) {
                    HostRequest::ReplaceCodes(vec![(player, code)])
                } else {
                    HostRequest::NewCode(player, code)
                }
            }
            HostMessage::StopGame { game } => HostRequest::StopGame(GameId::new(game)),
            HostMessage::Close { listed_only: Some(true), .. } => HostRequest::CloseToUnlisted,
            HostMessage::Close { closed, .. } => HostRequest::Close(closed),
            HostMessage::StartTournament { board, move_seconds, minutes, help } => {
                let (rules, time) = (decode::rules(board)?, MoveTime::from_seconds(move_seconds)?);
                // A length that does not fit becomes one that the lobby refuses.
                let minutes = minutes.try_into().unwrap_or(0);
                if help == Some(false) {
                    HostRequest::StartTournamentWithoutHelp(rules, time, minutes)
                } else {
                    HostRequest::StartTournament(rules, time, minutes)
                }
            }
            HostMessage::EndTournament => HostRequest::EndTournament,
            HostMessage::PutTournamentAway => HostRequest::PutTournamentAway,
            HostMessage::NewSeason => HostRequest::NewSeason,
        };
        let done = self.hub.host(request).await.transpose()?;
        Ok(done.map(|_| json_response(&reply)))
    }

    async fn make_slips(&self, request: HostRequest) -> Result<Option<Response>, RequestError> {
        let Some(slips) = self.hub.host(request).await.transpose()? else { return Ok(None) };
        let players = Vec::from_iter(slips.into_iter().map(class_list::slip));
        Ok(Some(json_response(&json!({ "players": players }))))
    }

    async fn export_marks(&self, format: Format, utc_offset: TimeDelta) -> Option<Response> {
        let sheet = marks::sheet(self.hub.read(Lobby::marks).await?, utc_offset);
        Some(match format {
            Format::Json => json_response(&sheet),
            Format::Csv => download(CSV, sheets::csv(&marks::table(sheet))),
            Format::Xlsx => {
                match spawn_blocking(|| sheets::xlsx(&[marks::table(sheet)])).await.ok()? {
                    Ok(file) => download(XLSX, file),
                    Err(error) => failure(StatusCode::INTERNAL_SERVER_ERROR, error),
                }
            }
        })
    }

    async fn export(&self, tournament: Option<u32>) -> Option<Response> {
        let standings = self.hub.read(move |lobby| Some(lobby.standings(tournament))).await?;
        let Some(standings) = standings else {
            return Some(failure(StatusCode::NOT_FOUND, "this season has no such tournament"));
        };
        Some(download(CSV, export::csv(&standings, tournament.is_some())))
    }

    fn new_key(&self) -> Response {
        match link::renew_key(&self.files) {
            Ok(key) => json_response(&json!({ "key": key.reveal() })),
            Err(error) => failure(StatusCode::INTERNAL_SERVER_ERROR, error),
        }
    }
}

fn download(content_type: &'static str, file: Vec<u8>) -> Response {
    ([(header::CONTENT_TYPE, content_type), (header::CACHE_CONTROL, "no-store")], file)
        .into_response()
}

fn failure(status: StatusCode, why: impl ToString) -> Response {
    (status, json_response(&json!({ "type": "error", "message": sentence(why) }))).into_response()
}
