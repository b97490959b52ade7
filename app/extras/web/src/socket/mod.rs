//! The lobby's WebSocket. Each `connection` reads its own client and enforces the limits, and the
//! hub fills each client's `outbox`.

mod close_reason;
mod connection;
mod outbox;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use axum::extract::{State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
pub(crate) use close_reason::CloseReason;
use connection::{Connection, MAX_MESSAGE_BYTES};
use lobby::{ConnectionId, protocol};
use middleware::Clock;
pub(crate) use outbox::Outbox;

use crate::hub::HubHandle;
use crate::limits::{AddressLimit, Permit};
use crate::shutdown::Shutdown;
use crate::{Options, PublicUrl, headers};

/// How long a client may be quiet before it is pinged, and may leave a write waiting.
pub(crate) const HEARTBEAT: Duration = Duration::from_secs(10);

/// The default is 128 KiB a socket, and nearly every message is under 100 bytes.
const READ_BUFFER: usize = 512;

/// Messages gather up to this size before they are written. It bounds what a socket keeps.
const WRITE_BUFFER: usize = 1024;

/// A whole school may sign in from one address in the same minute.
const SIGN_INS: u32 = 500;
const SIGN_IN_REFILL: Duration = Duration::from_secs(5);

/// At this rate, one address needs millions of years to find a code of a class of 30.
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

pub(crate) fn routes(
    hub: HubHandle,
    options: &Options,
    shutdown: Shutdown,
    clock: impl Clock + Sync + 'static,
    heartbeat: Duration,
) -> Router {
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
    Router::new().route(&format!("/{}", protocol::PATH), get(upgrade)).with_state(endpoint.into())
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
