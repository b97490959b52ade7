//! What the projector's page shows. Anyone may ask, and nothing can be changed.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::Response;
use axum::routing::get;
use lobby::protocol::ScreenState;
use qrcode::render::svg;
use qrcode::{EcLevel, QrCode};
use tokio::sync::Mutex;

use super::hub::HubHandle;
use super::json::json_response;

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
        let state = screen.hub.read(|view| view.screen_state(address)).await.ok();
        *latest = state.map(|state| (Instant::now(), Arc::new(state)));
    }
    let (_, state) = latest.clone().ok_or(StatusCode::SERVICE_UNAVAILABLE)?;
    drop(latest);
    Ok(json_response(&*state))
}
