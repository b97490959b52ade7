//! What the projector's page shows. Anyone may ask, and nothing can be changed.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::Response;
use axum::routing::get;
use lobby::Lobby;
use qrcode::render::svg;
use qrcode::{EcLevel, QrCode};
use tokio::sync::Mutex;

use super::hub::HubHandle;
use super::{encode, json_response};
use lobby::protocol::ScreenState;

const STANDINGS: usize = 36;
const LIVE_GAMES: usize = 6;

/// However many ask, the lobby is looked at no more often than this.
const MAX_AGE: Duration = Duration::from_millis(250);

struct Screen {
    hub: HubHandle,
    address: String,
    latest: Mutex<Option<(Instant, Arc<ScreenState>)>>,
}

/// `address` is what pupils should open.
pub(super) fn routes(hub: HubHandle, address: &str) -> Router {
    let code = QrCode::with_error_correction_level(address, EcLevel::M);
    let picture = code.map(|code| code.render::<svg::Color>().build()).unwrap_or_default();
    Router::new()
        .route("/screen/state", get(state))
        .route(
            "/screen/qr.svg",
            get((
                [(header::CONTENT_TYPE, "image/svg+xml"), (header::CACHE_CONTROL, "no-cache")],
                picture,
            )),
        )
        .with_state(Arc::new(Screen { hub, address: address.to_owned(), latest: Mutex::default() }))
}

async fn state(State(screen): State<Arc<Screen>>) -> Result<Response, StatusCode> {
    let mut latest = screen.latest.lock().await;
    if latest.as_ref().is_none_or(|(at, _)| at.elapsed() > MAX_AGE) {
        let address = screen.address.clone();
        let state = screen.hub.read(|lobby| describe(lobby, address)).await;
        *latest = state.map(|state| (Instant::now(), Arc::new(state)));
    }
    let (_, state) = latest.clone().ok_or(StatusCode::SERVICE_UNAVAILABLE)?;
    drop(latest);
    Ok(json_response(&*state))
}

/// Practice is a pupil's own affair, so the class is not shown it.
fn describe(lobby: &Lobby, address: String) -> Option<ScreenState> {
    let overview = lobby.overview(STANDINGS, LIVE_GAMES)?;
    let (room, shown) = (lobby.room()?, lobby.shown_game());
    let live = overview.live - overview.practice;
    Some(ScreenState {
        address,
        online: overview.online,
        closed: overview.closed,
        paused: overview.paused,
        scores: overview.scores.iter().map(encode::score).collect(),
        tournament: overview.tournament.as_deref().map(encode::tournament),
        live,
        games: overview.games.iter().take(live).map(encode::game).collect(),
        held: room.held,
        listed_only: room.listed_only,
        shown: shown.as_ref().map(|shown| encode::game(&shown.game)),
        shown_at: shown.and_then(|shown| shown.at),
    })
}
