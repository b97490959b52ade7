//! The server on real sockets, with a clock that the test moves.

mod client;
mod passes;
mod sockets;
mod stranger;

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use chrono::{DateTime, Utc};
use client::Client;
use lobby::HostFiles;
use middleware::Clock;
use serde_json::{Value, json};
use tokio::net::TcpSocket;
use tokio::runtime::Runtime;
use tungstenite::{Message, WebSocket};

use crate::addresses::Addresses;
use crate::limits::ConnectionLimit;
use crate::shutdown::ShutdownTrigger;
use crate::{Options, accept};

/// How often the server looks at the clock. No result depends on it.
const QUICK_HEARTBEAT: Duration = Duration::from_millis(80);

struct TestServer {
    address: SocketAddr,
    clock: TestClock,
    /// The lobby's own.
    folder: PathBuf,
    /// The router's `Debug` form, which names every route.
    routes: String,
}

impl TestServer {
    /// Time in which the server is up. It is asked something each second, so that it sees no stall.
    fn run_for(&self, seconds: u64) {
        for _ in 0..seconds {
            self.clock.pass(1);
            self.order(json!({"type": "check_players", "names": []}));
        }
    }

    /// `start` is a method and a path. Returns the status and the whole reply.
    fn request(&self, start: &str, bearer: &str, body: &Value) -> (u16, String) {
        let (mut stream, mut reply) = (TcpStream::connect(self.address).unwrap(), Vec::new());
        let body = body.to_string();
        let head = format!("Authorization: Bearer {bearer}\r\nContent-Length: {}", body.len());
        stream.write_all(format!("{start} HTTP/1.0\r\n{head}\r\n\r\n{body}").as_bytes()).unwrap();
        stream.read_to_end(&mut reply).unwrap();
        let reply = String::from_utf8_lossy(&reply).into_owned();
        (reply[9..12].parse().unwrap(), reply)
    }

    /// The answer, or else the status of a failure.
    fn json(&self, start: &str, bearer: &str, body: Value) -> Result<Value, u16> {
        match self.request(start, bearer, &body) {
            (200, reply) => Ok(reply.split_once("\r\n\r\n").unwrap().1.parse().unwrap()),
            (status, _) => Err(status),
        }
    }

    fn key(&self) -> String {
        HostFiles::in_folder(&self.folder).key().unwrap().unwrap().reveal().to_owned()
    }

    #[track_caller]
    fn order(&self, request: Value) -> Value {
        self.json("POST /host/api", &self.key(), request).unwrap()
    }

    fn link(&self, page: &str) -> String {
        text(&self.order(json!({"type": "new_link", "page": page}))["link"])
    }

    fn pass(&self, page: &str, link: &str) -> Result<String, u16> {
        let answer = self.json(&format!("POST /{page}/pass"), "", json!({"link": link}))?;
        Ok(text(&answer["pass"]))
    }
}

fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

#[derive(Clone, Debug, Default)]
struct TestClock(Arc<AtomicU64>);

impl TestClock {
    fn pass(&self, seconds: u64) {
        self.0.fetch_add(seconds, Ordering::SeqCst);
    }
}

impl Clock for TestClock {
    fn now(&self) -> DateTime<Utc> {
        DateTime::UNIX_EPOCH + self.monotonic()
    }

    fn monotonic(&self) -> Duration {
        Duration::from_secs(self.0.load(Ordering::SeqCst))
    }
}

/// Runs `test` against a lobby whose sockets have the smallest buffers that the system allows.
fn with_lobby(test: impl FnOnce(&TestServer)) {
    with_lobby_in(tempfile::tempdir().unwrap().path(), &TestClock::default(), test);
}

fn with_lobby_in<T>(
    folder: &std::path::Path,
    clock: &TestClock,
    test: impl FnOnce(&TestServer) -> T,
) -> T {
    let runtime = Runtime::new().unwrap();
    let (_inside, trigger) = (runtime.enter(), ShutdownTrigger::new());
    let listen = SocketAddr::from(([127, 0, 0, 1], 0));
    let options = Options::new(listen, folder.into(), 0);
    let routes = crate::server::routes(
        &options,
        &Addresses::of(listen, None),
        trigger.watch(),
        clock.clone(),
        QUICK_HEARTBEAT,
    )
    .unwrap();
    let socket = TcpSocket::new_v4().unwrap();
    socket.set_send_buffer_size(1).and_then(|()| socket.bind(listen)).unwrap();
    let listener = socket.listen(8).unwrap();
    let address = listener.local_addr().unwrap();
    let server = TestServer {
        address,
        clock: clock.clone(),
        folder: folder.join(lobby::FOLDER),
        routes: format!("{routes:?}"),
    };
    let accepting = runtime.spawn(accept::run(
        listener,
        routes,
        ConnectionLimit::for_this_system(),
        crate::guard::READ_TIMEOUT,
        trigger.watch(),
    ));
    let result = test(&server);
    accepting.abort();
    runtime.block_on(trigger.stop());
    result
}
