//! The guards that take time, on real sockets with a quick heartbeat.

use std::net::{SocketAddr, TcpStream};

use tokio::net::TcpSocket;
use tokio::runtime::Runtime;
use tungstenite::{Message, WebSocket};

use super::*;
use crate::web::accept;
use crate::web::connection_limit::ConnectionLimit;
use crate::web::shutdown::ShutdownTrigger;

const QUICK_HEARTBEAT: Duration = Duration::from_secs(1);

type Socket = WebSocket<TcpStream>;

/// Runs `test` against a lobby whose sockets have the smallest buffers that the system allows.
fn with_lobby(test: impl FnOnce(SocketAddr)) {
    let (folder, runtime) = (tempfile::tempdir().unwrap(), Runtime::new().unwrap());
    let (_inside, trigger) = (runtime.enter(), ShutdownTrigger::new());
    let listen = SocketAddr::from(([127, 0, 0, 1], 0));
    let options = Options::new(listen, folder.path().into(), 0);
    let routes =
        open_with(&options, &Addresses::of(listen, None), trigger.watch(), QUICK_HEARTBEAT)
            .unwrap();
    let socket = TcpSocket::new_v4().unwrap();
    socket.set_send_buffer_size(1).and_then(|()| socket.bind(listen)).unwrap();
    let listener = socket.listen(8).unwrap();
    let address = listener.local_addr().unwrap();
    let accepting = runtime.spawn(accept::run(
        listener,
        routes,
        ConnectionLimit::for_this_system(),
        trigger.watch(),
    ));
    test(address);
    accepting.abort();
    runtime.block_on(trigger.stop());
}

fn sign_in(address: SocketAddr, name: &str) -> Socket {
    let socket = TcpSocket::new_v4().unwrap();
    socket.set_recv_buffer_size(1).unwrap();
    let connecting = tokio::runtime::Handle::current().block_on(socket.connect(address));
    let stream = connecting.unwrap().into_std().unwrap();
    stream.set_nonblocking(false).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    let mut socket = tungstenite::client(format!("ws://{address}/ws/1"), stream).unwrap().0;
    assert!(ask(&mut socket, &format!(r#"{{"type":"sign_in","name":"{name}"}}"#)).contains(name));
    socket
}

/// Reading answers pings as it goes.
fn next_text(socket: &mut Socket) -> String {
    std::iter::repeat_with(|| socket.read().unwrap()).find(Message::is_text).unwrap().to_string()
}

fn ask(socket: &mut Socket, json: &str) -> String {
    socket.send(Message::text(json)).unwrap();
    next_text(socket)
}

/// Waits until the asker is alone in the lobby.
fn wait_until_alone(socket: &mut Socket) {
    while !ask(socket, r#"{"type":"list_players"}"#).contains(r#""total":0"#) {
        assert_eq!(next_text(socket), r#"{"type":"lists_changed"}"#);
    }
}

#[test]
fn a_peer_that_answers_no_ping_is_dropped_and_a_quiet_one_that_does_is_kept() {
    with_lobby(|address| {
        let mut quiet = sign_in(address, "Quiet");
        let _silent = sign_in(address, "Silent");
        wait_until_alone(&mut quiet);
    });
}

#[test]
fn a_client_that_stops_reading_is_dropped_and_holds_up_nobody() {
    with_lobby(|address| {
        let (mut slow, mut other) = (sign_in(address, "Slow"), sign_in(address, "Other"));
        // Each answer repeats the search. The client is never silent, and never over the rate.
        let request = format!(r#"{{"type":"list_scores","search":"{}"}}"#, "x".repeat(2000));
        let asking = std::thread::spawn(move || {
            let send = |_: &u32| {
                std::thread::sleep(Duration::from_millis(55));
                slow.send(Message::text(&request)).is_ok()
            };
            (0..1000).take_while(send).count()
        });
        wait_until_alone(&mut other);
        assert!(asking.join().unwrap() < 1000);
    });
}
