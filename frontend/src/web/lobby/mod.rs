//! The lobby's WebSocket. Each `connection` reads its own client and enforces the limits; the one
//! `hub` runs the lobby and fills each client's `outbox`. `decode` and `encode` translate between
//! the protocol's messages and the lobby's own types.

mod close_reason;
mod connection;
mod decode;
mod encode;
mod headers;
mod hub;
mod outbox;
mod rate_limit;
mod sign_in_limit;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use axum::extract::{State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use connection::{Connection, MAX_MESSAGE_BYTES};
use middleware::SystemClock;
use middleware::lobby::{ConnectionId, Lobby};
use sign_in_limit::SignInLimit;
use tokio::sync::mpsc::Sender;

use super::connection_limit::Permit;
use super::shutdown::Shutdown;
use super::{Options, PublicUrl};
use crate::protocol;

/// How often a quiet client is pinged, and how long one may leave a write waiting.
const HEARTBEAT: Duration = Duration::from_secs(10);

const MAX_SEARCHES: usize = 4;

/// The default is 128 KiB a socket, and nearly every message is under 100 bytes.
const READ_BUFFER: usize = 512;

/// Messages gather up to this size before they are written. It bounds what a socket keeps.
const WRITE_BUFFER: usize = 4096;

/// What all connections share.
struct Endpoint {
    hub: Sender<hub::Input>,
    sign_in_limit: SignInLimit,
    public: Option<PublicUrl>,
    /// The server waits for this to be dropped, and so for the last connection to close.
    _shutdown: Shutdown,
    heartbeat: Duration,
    connections: AtomicU64,
}

impl Endpoint {
    fn next_id(&self) -> ConnectionId {
        ConnectionId(self.connections.fetch_add(1, Ordering::Relaxed))
    }
}

/// Opens the lobby's folder, starts the lobby, and returns the route to it.
pub(super) fn open(options: &Options, shutdown: Shutdown) -> Result<Router, middleware::Error> {
    open_with(options, shutdown, HEARTBEAT)
}

fn open_with(
    options: &Options,
    shutdown: Shutdown,
    heartbeat: Duration,
) -> Result<Router, middleware::Error> {
    // One core is always left for the games between people.
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let searches = (cores - 1).clamp(1, MAX_SEARCHES);
    let (lobby, problems) = Lobby::open(&options.folder, SystemClock, searches, options.seed)?;
    for problem in problems {
        tracing::warn!("in the lobby's game.txt: {problem}");
    }
    let endpoint = Endpoint {
        hub: hub::start(lobby, heartbeat, shutdown.clone()),
        sign_in_limit: SignInLimit::default(),
        public: options.origin.clone(),
        _shutdown: shutdown,
        heartbeat,
        connections: AtomicU64::new(0),
    };
    Ok(Router::new()
        .route(&format!("/{}", protocol::PATH), get(upgrade))
        .with_state(endpoint.into()))
}

async fn upgrade(
    State(endpoint): State<Arc<Endpoint>>,
    Extension(permit): Extension<Arc<Permit>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !headers::is_origin_allowed(&headers, endpoint.public.as_ref()) {
        let why =
            "This page is from another site. Behind a proxy, start the server with --origin.\n";
        return (StatusCode::FORBIDDEN, why).into_response();
    }
    let address = headers::client_address(permit.address(), &headers);
    upgrade
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(WRITE_BUFFER)
        .on_upgrade(async move |socket| {
            Connection::new(socket, address, endpoint).serve().await;
            drop(permit);
        })
}
