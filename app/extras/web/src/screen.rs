//! What the projector's page shows. Nothing can be changed, and a class's names need a pass.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::State;
use axum::http::{HeaderMap, header};
use axum::response::Response;
use axum::routing::get;
use lobby::protocol::ScreenState;
use qrcode::render::svg;
use qrcode::{EcLevel, QrCode};
use tokio::sync::Mutex;

use super::failure::Failure;
use super::hub::HubHandle;
use super::json::json_response;
use super::passes::Passes;
use super::words::English;

/// However many ask, the lobby is looked at no more often than this.
const MAX_AGE: Duration = Duration::from_millis(250);

struct Screen {
    hub: HubHandle,
    passes: Arc<Passes>,
    class: Option<String>,
    address: String,
    latest: Mutex<Option<(Instant, Arc<ScreenState>)>>,
}

/// `address` is what pupils should open.
pub(super) fn routes(
    hub: HubHandle,
    passes: Arc<Passes>,
    class: Option<String>,
    address: &str,
) -> Router {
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
        .with_state(Arc::new(Screen {
            hub,
            passes,
            class,
            address: address.to_owned(),
            latest: Mutex::default(),
        }))
}

async fn state(State(screen): State<Arc<Screen>>, headers: HeaderMap) -> Result<Response, Failure> {
    let state = screen.latest().await?;
    if state.class_list && screen.passes.bearer(&headers).await?.is_none() {
        return Ok(json_response(&state.locked()));
    }
    Ok(json_response(&*state))
}

impl Screen {
    async fn latest(&self) -> Result<Arc<ScreenState>, Failure> {
        let mut latest = self.latest.lock().await;
        if let Some((_, state)) = latest.as_ref().filter(|(at, _)| at.elapsed() <= MAX_AGE) {
            return Ok(Arc::clone(state));
        }
        let (class, address) = (self.class.clone(), self.address.clone());
        let state =
            Arc::new(self.hub.read(|view| view.screen_state(class, address, &English)).await?);
        *latest = Some((Instant::now(), Arc::clone(&state)));
        Ok(state)
    }
}
