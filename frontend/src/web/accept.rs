//! The accept loop. It is hyper's rather than `axum::serve`, which never times out a silent client.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{Instant, sleep, timeout};

use super::admission::{Admission, Pass};
use super::guard::PATIENCE;
use super::stopping::Stopping;

/// Room for the cookies that other programs on the same host may have set.
const LARGEST_HEAD: usize = 32 * 1024;

/// When a connection is asked to finish. This ends one whose client has stopped reading.
const LIFETIME: Duration = Duration::from_secs(60);

/// Accepting fails when the system is short of something, so trying again at once would spin.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(50);

/// A flood of connections must not become a flood of log lines.
const BETWEEN_WARNINGS: Duration = Duration::from_secs(10);

/// Serves each connection that there is room for, on a task of its own.
pub(super) async fn forever(
    listener: TcpListener,
    routes: Router,
    admission: Admission,
    stopping: Stopping,
) {
    let mut next_warning = Instant::now();
    loop {
        let trouble = match listener.accept().await {
            Ok((stream, peer)) => match admission.admit(peer.ip()) {
                Some(pass) => {
                    // Otherwise the second of two small messages waits some 40 ms for an ACK.
                    let _ = stream.set_nodelay(true);
                    tokio::spawn(converse(stream, pass, routes.clone(), stopping.clone()));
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
            tracing::warn!("{trouble}");
            next_warning = Instant::now() + BETWEEN_WARNINGS;
        }
    }
}

/// Answers one connection's requests. An upgrade ends this task and frees its buffers, so an open
/// WebSocket costs only what its own handler keeps, and none of these time limits binds it.
async fn converse(stream: TcpStream, pass: Pass, routes: Router, mut stopping: Stopping) {
    let (pass, routes) = (Arc::new(pass), TowerToHyperService::new(routes));
    let service = service_fn(|mut request: hyper::Request<Incoming>| {
        request.extensions_mut().insert(Arc::clone(&pass));
        routes.call(request)
    });
    let mut connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(PATIENCE)
        .max_buf_size(LARGEST_HEAD)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    tokio::select! {
        ended = &mut connection => {
            if let Err(error) = ended {
                tracing::debug!(address = %pass.address(), "connection ended: {error}");
            }
            return;
        }
        () = sleep(LIFETIME) => {}
        () = stopping.wait() => {}
    }
    std::pin::Pin::new(&mut connection).graceful_shutdown();
    let _ = timeout(PATIENCE, connection).await;
}
