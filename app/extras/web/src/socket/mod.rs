//! The lobby's WebSocket. Each `connection` reads its own client and enforces the limits; the one
//! `hub` runs the lobby and fills each client's `outbox`. `decode` and `encode` translate between
//! the protocol's messages and the lobby's own types. The `host` and the `screen` ask the hub over HTTP.

// Rust demands a `_` arm for another crate's open enum. With this lint, that arm stands for no
// variant: a new one fails the checks until it is named.
#![deny(clippy::wildcard_enum_match_arm)]

mod address_limit;
mod clock;
mod close_reason;
mod connection;
mod decode;
mod encode;
mod headers;
mod host;
mod hub;
mod outbox;
mod rate_limit;
mod screen;
mod secret;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

pub(super) use address_limit::AddressLimit;
use axum::extract::{State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use clock::WithoutStalls;
use connection::{Connection, MAX_MESSAGE_BYTES};
pub(super) use decode::rules;
pub(super) use headers::{client_address, is_origin_allowed};
pub use host::{HostLinkError, host_links, host_redirect};
pub(super) use host::{MAX_BODY_BYTES as MAX_HOST_BODY_BYTES, PATH as HOST_PATH};
use hub::HubHandle;
use lobby::{ConnectionId, FOLDER, HostFiles, Lobby, Room};
use middleware::{Clock, SystemClock};
use tokio::sync::watch;

use super::addresses::Addresses;
use super::connection_limit::Permit;
use super::json::json_response;
use super::shutdown::Shutdown;
use super::{Options, PublicUrl};
use lobby::protocol;

/// How long a client may be quiet before it is pinged, and may leave a write waiting.
const HEARTBEAT: Duration = Duration::from_secs(10);

const MAX_SEARCHES: usize = 4;

/// The default is 128 KiB a socket, and nearly every message is under 100 bytes.
const READ_BUFFER: usize = 512;

/// Messages gather up to this size before they are written. It bounds what a socket keeps.
const WRITE_BUFFER: usize = 1024;

/// A whole school may sign in from one address in the same minute.
const SIGN_INS: u32 = 500;
const SIGN_IN_REFILL: Duration = Duration::from_secs(5);

/// At this rate, one address finds a code of a class of 30 in three million years.
const GUESSES: u32 = 100;
const GUESS_REFILL: Duration = Duration::from_millis(100);

/// What all connections share.
struct Endpoint {
    hub: HubHandle,
    sign_ins: AddressLimit,
    guesses: AddressLimit,
    public: Option<PublicUrl>,
    /// The server waits for this to be dropped, and so for the last connection to close.
    _shutdown: Shutdown,
    clock: Box<dyn Clock + Sync>,
    write_timeout: Duration,
    connections: AtomicU64,
}

impl Endpoint {
    fn next_id(&self) -> ConnectionId {
        ConnectionId(self.connections.fetch_add(1, Ordering::Relaxed))
    }
}

/// Opens the lobby's folder, starts the lobby, and returns the routes to it and how its room stands.
pub(super) fn open(
    options: &Options,
    addresses: &Addresses,
    shutdown: Shutdown,
) -> Result<(Router, watch::Receiver<Room>), middleware::Error> {
    open_with(options, addresses, shutdown, SystemClock, HEARTBEAT)
}

/// Every `heartbeat` of real time, each connection looks at the `clock`.
fn open_with(
    options: &Options,
    addresses: &Addresses,
    shutdown: Shutdown,
    clock: impl Clock + Clone + Sync + 'static,
    heartbeat: Duration,
) -> Result<(Router, watch::Receiver<Room>), middleware::Error> {
    // One core is always left for the games between people.
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let searches = (cores - 1).clamp(1, MAX_SEARCHES);
    let lobby_clock = WithoutStalls::new(clock.clone());
    let (lobby, problems) = Lobby::open(&options.folder, lobby_clock, searches, options.seed)?;
    for problem in problems {
        tracing::warn!("in the lobby's game.txt: {problem}");
    }
    let files = HostFiles::in_folder(&options.folder.join(FOLDER));
    files.set_addresses(&addresses.all())?;
    let (hub, room) = hub::start(lobby, heartbeat, shutdown.clone());
    let pages = host::routes(hub.clone(), files, options.class.clone())?
        .merge(screen::routes(hub.clone(), addresses.for_pupils()));
    let endpoint = Endpoint {
        hub,
        sign_ins: AddressLimit::new(SIGN_INS, SIGN_IN_REFILL),
        guesses: AddressLimit::new(GUESSES, GUESS_REFILL),
        public: options.origin.clone(),
        _shutdown: shutdown,
        clock: Box::new(clock),
        write_timeout: heartbeat,
        connections: AtomicU64::new(0),
    };
    let socket = Router::new().route(&format!("/{}", protocol::PATH), get(upgrade));
    Ok((socket.with_state(endpoint.into()).merge(pages), room))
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
