//! The accept loop. It is hyper's rather than `axum::serve`, which never times out a silent client.

use std::sync::Arc;
use std::time::Duration;

use axum::{Router, middleware};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{Instant, sleep, timeout};

use super::guard::{self, MAX_HEAD_BYTES};
use super::limits::{ConnectionLimit, Permit};
use super::shutdown::Shutdown;

/// When a connection is asked to finish. This ends one whose client has stopped reading.
const MAX_LIFETIME: Duration = Duration::from_secs(60);

/// Accepting fails when the system is short of something, so trying again at once would spin.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(50);

/// A flood of connections must not become a flood of log lines.
const WARNING_INTERVAL: Duration = Duration::from_secs(10);

/// Serves each connection that there is room for, on a task of its own. Every request passes
/// through the guard.
pub(super) async fn run(
    listener: TcpListener,
    routes: Router,
    limit: ConnectionLimit,
    read_timeout: Duration,
    shutdown: Shutdown,
) {
    let routes = routes.layer(middleware::from_fn_with_state(read_timeout, guard::protect));
    let mut next_warning = Instant::now();
    loop {
        let warning = match listener.accept().await {
            Ok((stream, peer)) => match limit.admit(peer.ip()) {
                Some(permit) => {
                    // Otherwise the second of two small messages waits some 40 ms for an ACK.
                    let _ = stream.set_nodelay(true);
                    tokio::spawn(serve_connection(
                        stream,
                        permit,
                        routes.clone(),
                        read_timeout,
                        shutdown.clone(),
                    ));
                    continue;
                }
                None => format!("too many connections; turned away {}", peer.ip()),
            },
            Err(error) => {
                sleep(PAUSE_AFTER_FAILURE).await;
                format!("cannot accept a connection: {error}")
            }
        };
        if Instant::now() >= next_warning {
            tracing::warn!("{warning}");
            next_warning = Instant::now() + WARNING_INTERVAL;
        }
    }
}

/// Answers one connection's requests. An upgrade ends this task and frees its buffers, so an open
/// WebSocket costs only what its own handler keeps, and none of these time limits binds it.
async fn serve_connection(
    stream: TcpStream,
    permit: Permit,
    routes: Router,
    read_timeout: Duration,
    mut shutdown: Shutdown,
) {
    let (permit, routes) = (Arc::new(permit), TowerToHyperService::new(routes));
    let service = service_fn(|mut request: hyper::Request<Incoming>| {
        request.extensions_mut().insert(Arc::clone(&permit));
        routes.call(request)
    });
    let mut connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(read_timeout)
        .max_buf_size(MAX_HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    tokio::select! {
        ended = &mut connection => {
            if let Err(error) = ended {
                tracing::debug!(address = %permit.address(), "connection ended: {error}");
            }
            return;
        }
        () = sleep(MAX_LIFETIME) => {}
        () = shutdown.wait() => {}
    }
    std::pin::Pin::new(&mut connection).graceful_shutdown();
    let _ = timeout(read_timeout, connection).await;
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use axum::routing::post;

    use super::*;
    use crate::shutdown::ShutdownTrigger;

    #[tokio::test]
    async fn a_stalled_request_loses_its_connection_once_the_read_timeout_has_passed() {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        // All is sent before the server starts, so no load on the machine can make it late.
        let stalled =
            ["", "POST / HTT", "POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\nfirst"];
        let clients = stalled.map(|text| {
            let mut stream = std::net::TcpStream::connect(listener.local_addr().unwrap()).unwrap();
            stream.set_read_timeout(Some(MAX_LIFETIME / 2)).unwrap();
            stream.write_all(text.as_bytes()).unwrap();
            stream
        });
        let (routes, trigger) = (Router::new().route("/", post("ok")), ShutdownTrigger::new());
        let (limit, read_timeout) = (ConnectionLimit::for_this_system(), Duration::from_millis(50));
        tokio::spawn(run(listener, routes, limit, read_timeout, trigger.watch()));

        let read_all = || clients.map(|stream| std::io::read_to_string(stream).unwrap());
        let [silent, half_a_head, half_a_body] =
            tokio::task::spawn_blocking(read_all).await.unwrap();
        assert_eq!([silent, half_a_head], ["", ""]);
        assert!(half_a_body.starts_with("HTTP/1.1 408"), "{half_a_body}");
    }
}
