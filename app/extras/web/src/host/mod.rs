//! What the host's page asks of the server. Every request needs the key, or that page's pass.

mod export;
mod marks;
mod play;
mod qr_picture;

use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Extension, Router};
use lobby::protocol::{Format, HostMessage, HostReply, Sheet};
use lobby::{HostRequest, MAX_PUPILS, Marks, RequestError, View};
use qr_picture::qr_picture;
use serde_json::json;
use sheets::Table;
use tokio::task::spawn_blocking;

use crate::failure::Failure;
use crate::hub::HubHandle;
use crate::json::json_response;
use crate::limits::Permit;
use crate::passes::{Bearer, Passes};
use crate::words::English;

pub(crate) const PATH: &str = "/host/api";

/// Room for a class list of 500 long names in any script, or for a class's gradebook.
pub(crate) const MAX_BODY_BYTES: usize = 256 * 1024;

const CSV: &str = "text/csv; charset=utf-8";
const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

struct Host {
    hub: HubHandle,
    passes: Arc<Passes>,
    class: Option<String>,
}

pub(super) fn routes(hub: HubHandle, passes: Arc<Passes>, class: Option<String>) -> Router {
    Router::new().route(PATH, post(answer)).with_state(Arc::new(Host { hub, passes, class }))
}

async fn answer(
    State(host): State<Arc<Host>>,
    Extension(permit): Extension<Arc<Permit>>,
    headers: HeaderMap,
    body: String,
) -> Result<Response, Failure> {
    let Some(asker @ (Bearer::Key | Bearer::HostPage(_))) = host.passes.bearer(&headers).await?
    else {
        return Err(host.passes.count(Failure::WrongKey, &permit, &headers));
    };
    host.carry_out(serde_json::from_str(&body).map_err(|_| Failure::NotUnderstood)?, asker).await
}

impl Host {
    async fn carry_out(&self, message: HostMessage, asker: Bearer) -> Result<Response, Failure> {
        Ok(match message {
            HostMessage::State { players, live_offset, games_offset } => {
                let class = self.class.clone();
                let (live, finished) = (live_offset.unwrap_or(0), games_offset.unwrap_or(0));
                json_response(
                    &self
                        .hub
                        .read(move |view| view.host_state(class, players, live, finished, &English))
                        .await?,
                )
            }
            HostMessage::Export {
                sheet: Some(sheet @ (Sheet::Marks | Sheet::Play)),
                format,
                utc_offset_minutes,
                ..
            } => {
                let marks = self.hub.read(|view| view.marks()).await?;
                let (is_play, offset) = (sheet == Sheet::Play, utc_offset_minutes);
                match format.unwrap_or(Format::Csv) {
                    Format::Json if is_play => json_response(&play::with_misses(&marks)),
                    Format::Csv if is_play => {
                        download(CSV, sheets::csv(&marks::table(play::sheet(&marks))))
                    }
                    Format::Xlsx if is_play => {
                        download(XLSX, workbook(vec![play::worksheet(&marks)]).await?)
                    }
                    Format::Json => json_response(&marks::sheet(marks, offset)),
                    Format::Csv => {
                        download(CSV, sheets::csv(&marks::table(marks::sheet(marks, offset))))
                    }
                    Format::Xlsx => download(XLSX, marks_workbook(marks, offset).await?),
                }
            }
            HostMessage::Export { format: Some(Format::Xlsx | Format::Json), .. } => {
                return Err(Failure::WrongFormat);
            }
            HostMessage::Export { tournament, .. } => {
                let read = move |view: View| (view.standings(tournament), view.missing());
                let (standings, missing) = self.hub.read(read).await?;
                let table =
                    export::table(&standings.ok_or(Failure::NoTournament)?, tournament.is_some());
                download(CSV, sheets::csv(&marks::with_notes(table, missing)))
            }
            HostMessage::SplitRegister { text } => {
                let rows = spawn_blocking(move || sheets::split(&text)).await;
                json_response(&json!({ "rows": rows.map_err(Failure::internal)? }))
            }
            HostMessage::CheckPlayers { names } => {
                check_length(&names)?;
                json_response(
                    &self.hub.read(move |view| view.check_players(&names, &English)).await?,
                )
            }
            HostMessage::QrCodes { texts } => {
                check_length(&texts)?;
                let draw = move || Vec::from_iter(texts.iter().map(|text| qr_picture(text)));
                let pictures = spawn_blocking(draw).await.map_err(Failure::internal)?;
                json_response(&json!({ "pictures": pictures }))
            }
            HostMessage::NewSeason { utc_offset_minutes } => {
                let marks = self.hub.read(|view| view.marks()).await?;
                if !marks.is_final {
                    return Err(RequestError::TournamentRunning.into());
                }
                let workbook = marks_workbook(marks, utc_offset_minutes).await?;
                self.order(HostRequest::NewSeason(workbook)).await?
            }
            HostMessage::NewKey => self.passes.renew_key(&asker).await?,
            HostMessage::NewLink { page } => {
                json_response(&json!({ "link": self.passes.new_link(page).await? }))
            }
            HostMessage::LeavePage => {
                self.passes.leave(asker);
                json_response(&HostReply::Done {})
            }
            HostMessage::Order(order) => self.order(order.try_into()?).await?,
        })
    }

    async fn order(&self, request: HostRequest) -> Result<Response, Failure> {
        Ok(json_response(&HostReply::from(self.hub.host(request).await??)))
    }
}

fn check_length(list: &[String]) -> Result<(), RequestError> {
    if list.len() > MAX_PUPILS { Err(RequestError::TooManyPupils) } else { Ok(()) }
}

fn download(content_type: &'static str, file: Vec<u8>) -> Response {
    ([(header::CONTENT_TYPE, content_type), (header::CACHE_CONTROL, "no-store")], file)
        .into_response()
}

async fn marks_workbook(marks: Marks, utc_offset_minutes: Option<i16>) -> Result<Vec<u8>, Failure> {
    let play = play::worksheet(&marks);
    workbook(vec![marks::table(marks::sheet(marks, utc_offset_minutes)), play]).await
}

async fn workbook(tables: Vec<Table>) -> Result<Vec<u8>, Failure> {
    let file = spawn_blocking(move || sheets::xlsx(&tables)).await;
    file.map_err(Failure::internal)?.map_err(Failure::internal)
}
