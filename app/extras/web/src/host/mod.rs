//! What the host's page asks of the server. Every request needs the key.

mod export;
mod failure;
mod link;
mod marks;
mod qr_picture;

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::State;
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Extension, Router};
use chrono::TimeDelta;
use failure::Failure;
pub use link::{HostLinkError, host_links, host_redirect};
use lobby::protocol::{Format, HostMessage, HostReply, Sheet};
use lobby::{HostFiles, MAX_PUPILS, RequestError, Token};
use qr_picture::qr_picture;
use serde_json::json;
use tokio::task::spawn_blocking;

use crate::headers;
use crate::hub::HubHandle;
use crate::json::json_response;
use crate::limits::{AddressLimit, Permit};
use crate::words::English;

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
        files.set_key(&Token::random())?;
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
) -> Result<Response, Failure> {
    if !host.has_key(&headers) {
        // The right key is never held back, so no pupil can lock the host out.
        let address = headers::client_address(permit.address(), &headers);
        let may_try = host.wrong_keys.spend(address, Instant::now());
        return Err(if may_try { Failure::WrongKey } else { Failure::TooManyWrongKeys });
    }
    host.carry_out(serde_json::from_str(&body).map_err(|_| Failure::NotUnderstood)?).await
}

impl Host {
    /// The file is read each time, so that a key renewed by `tictactoe host` holds at once.
    fn has_key(&self, headers: &HeaderMap) -> bool {
        let both = headers::bearer(headers).zip(self.files.key().ok().flatten());
        both.is_some_and(|(given, key)| given.matches(&key))
    }

    async fn carry_out(&self, message: HostMessage) -> Result<Response, Failure> {
        Ok(match message {
            HostMessage::State { players, live_offset, games_offset } => {
                let class = self.class.clone();
                let (live, finished) = (live_offset.unwrap_or(0), games_offset.unwrap_or(0));
                json_response(
                    &self
                        .hub
                        .read(move |view| view.host_state(class, players, live, finished))
                        .await?,
                )
            }
            HostMessage::Export {
                sheet: Some(Sheet::Marks), format, utc_offset_minutes, ..
            } => {
                let offset = TimeDelta::minutes(utc_offset_minutes.unwrap_or(0).into());
                self.export_marks(format.unwrap_or(Format::Csv), offset).await?
            }
            HostMessage::Export { format: Some(Format::Xlsx | Format::Json), .. } => {
                return Err(Failure::WrongFormat);
            }
            HostMessage::Export { tournament, .. } => {
                let standings = self.hub.read(move |view| view.standings(tournament)).await?;
                download(
                    CSV,
                    export::csv(&standings.ok_or(Failure::NoTournament)?, tournament.is_some()),
                )
            }
            HostMessage::CheckPlayers { names } => {
                check_length(&names)?;
                let checks =
                    self.hub.read(move |view| view.check_players(&names, &English)).await?;
                json_response(&json!({ "players": checks }))
            }
            HostMessage::QrCodes { texts } => {
                check_length(&texts)?;
                let draw = move || Vec::from_iter(texts.iter().map(|text| qr_picture(text)));
                let pictures = spawn_blocking(draw).await.map_err(Failure::internal)?;
                json_response(&json!({ "pictures": pictures }))
            }
            HostMessage::NewKey => {
                let key = link::renew_key(&self.files).map_err(Failure::internal)?;
                json_response(&json!({ "key": key.reveal() }))
            }
            HostMessage::Order(order) => {
                json_response(&HostReply::from(self.hub.host(order.try_into()?).await??))
            }
        })
    }

    async fn export_marks(
        &self,
        format: Format,
        utc_offset: TimeDelta,
    ) -> Result<Response, Failure> {
        let sheet = marks::sheet(self.hub.read(|view| view.marks()).await?, utc_offset);
        Ok(match format {
            Format::Json => json_response(&sheet),
            Format::Csv => download(CSV, sheets::csv(&marks::table(sheet))),
            Format::Xlsx => {
                let file = spawn_blocking(|| sheets::xlsx(&[marks::table(sheet)])).await;
                download(XLSX, file.map_err(Failure::internal)?.map_err(Failure::internal)?)
            }
        })
    }
}

fn check_length(list: &[String]) -> Result<(), RequestError> {
    if list.len() > MAX_PUPILS { Err(RequestError::TooManyPupils) } else { Ok(()) }
}

fn download(content_type: &'static str, file: Vec<u8>) -> Response {
    ([(header::CONTENT_TYPE, content_type), (header::CACHE_CONTROL, "no-store")], file)
        .into_response()
}
