//! All that takes time, on real sockets, with a clock that the test moves.

use std::net::{SocketAddr, TcpStream};
use std::path::Path;

use chrono::{DateTime, Utc};
use serde_json::{Value, json};
use tokio::net::TcpSocket;
use tokio::runtime::Runtime;
use tungstenite::{Message, WebSocket};

use super::*;
use crate::accept;
use crate::addresses::Addresses;
use crate::limits::ConnectionLimit;
use crate::shutdown::ShutdownTrigger;

/// How often the server looks at the clock. No result depends on it.
const QUICK_HEARTBEAT: Duration = Duration::from_millis(80);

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
fn with_lobby(test: impl FnOnce(SocketAddr, &TestClock, &Path)) {
    let (folder, runtime) = (tempfile::tempdir().unwrap(), Runtime::new().unwrap());
    let (_inside, trigger) = (runtime.enter(), ShutdownTrigger::new());
    let listen = SocketAddr::from(([127, 0, 0, 1], 0));
    let options = Options::new(listen, folder.path().into(), 0);
    let clock = TestClock::default();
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
    let accepting = runtime.spawn(accept::run(
        listener,
        routes,
        ConnectionLimit::for_this_system(),
        crate::guard::READ_TIMEOUT,
        trigger.watch(),
    ));
    test(address, &clock, &folder.path().join(lobby::FOLDER));
    accepting.abort();
    runtime.block_on(trigger.stop());
}

struct Client {
    socket: WebSocket<TcpStream>,
    /// Its `signed_in` message.
    me: Value,
}

impl Client {
    fn connect(address: SocketAddr, first: Value) -> Client {
        let socket = TcpSocket::new_v4().unwrap();
        socket.set_recv_buffer_size(1).unwrap();
        let connecting = tokio::runtime::Handle::current().block_on(socket.connect(address));
        let stream = connecting.unwrap().into_std().unwrap();
        stream.set_nonblocking(false).and_then(|()| stream.set_nodelay(true)).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        let socket = tungstenite::client(format!("ws://{address}/ws/1"), stream).unwrap().0;
        let mut client = Client { socket, me: Value::Null };
        client.me = client.ask(first, "signed_in");
        client
    }

    fn sign_in(address: SocketAddr, name: &str) -> Client {
        Client::connect(address, json!({"type": "sign_in", "name": name}))
    }

    /// X and O of game 1, who have five seconds a move.
    fn pair(address: SocketAddr) -> [Client; 2] {
        let [mut x, mut o] = ["Ann", "Bo"].map(|name| Client::sign_in(address, name));
        o.ask(json!({"type": "challenge", "player": 1, "move_seconds": 5}), "challenge");
        let challenge = x.expect("challenge")["challenge"]["id"].take();
        x.ask(json!({"type": "accept", "challenge": challenge}), "game");
        o.expect("game");
        [x, o]
    }

    fn send(&mut self, message: Value) {
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    /// Reading answers pings as it goes.
    fn read(&mut self, is_wanted: fn(&Message) -> bool) -> Message {
        std::iter::repeat_with(|| self.socket.read().unwrap()).find(is_wanted).unwrap()
    }

    #[track_caller]
    fn expect(&mut self, kind: &str) -> Value {
        let message: Value = self.read(Message::is_text).to_string().parse().unwrap();
        assert_eq!(message["type"], kind, "{message}");
        message
    }

    #[track_caller]
    fn ask(&mut self, message: Value, kind: &str) -> Value {
        self.send(message);
        self.expect(kind)
    }

    /// How many others are online.
    fn others(&mut self) -> Value {
        self.ask(json!({"type": "list_players"}), "players")["total"].take()
    }
}

#[test]
fn a_peer_that_answers_no_ping_is_dropped_and_a_quiet_one_that_does_is_kept() {
    with_lobby(|address, clock, _| {
        let [mut quiet, _silent] = ["Quiet", "Silent"].map(|name| Client::sign_in(address, name));
        assert_eq!(quiet.others(), 1);
        clock.pass(20);
        quiet.read(Message::is_ping);
        // The answer to this shows that the server has read the pong before it.
        quiet.socket.send(Message::Ping(Default::default())).unwrap();
        quiet.read(Message::is_pong);
        clock.pass(20);
        quiet.expect("lists_changed");
        assert_eq!(quiet.others(), 0);
    });
}

#[test]
fn a_client_that_stops_reading_is_dropped_and_holds_up_nobody() {
    with_lobby(|address, _, _| {
        let [mut slow, mut other] = ["Slow", "Other"].map(|name| Client::sign_in(address, name));
        assert_eq!(other.others(), 1);
        // Each answer repeats the search. The client is never silent, and never over the rate.
        for _ in 0..30 {
            slow.send(json!({"type": "list_scores", "search": "x".repeat(2000)}));
        }
        other.expect("lists_changed");
        assert_eq!(other.others(), 0);
    });
}

/// A client that knows no `ending` sees an end only by the board or by `left`.
#[test]
fn a_loss_on_time_names_its_loser_and_a_stall_is_not_counted() {
    with_lobby(|address, clock, folder| {
        let [mut ann, _bo] = Client::pair(address);
        clock.pass(20);
        assert_eq!(ann.expect("clock")["ms"], 5000);
        for _ in 0..4 {
            clock.pass(1);
            ann.ask(json!({"type": "ping"}), "pong");
        }
        clock.pass(1);
        let result = json!({
            "status": "o_won", "line": [], "left": "X",
            "winner": "O", "earned": {"x": 0, "o": 1}, "ending": "time",
        });
        assert_eq!(ann.expect("game_over")["game"]["result"], result);
        let log = middleware::SavedFile::open(&folder.join("game.txt"), middleware::Reading::USUAL);
        assert_eq!(frontend::words::status(&log.unwrap().games().next().unwrap()), "O won on time");
    });
}

#[test]
#[expect(clippy::disallowed_methods)]
fn a_move_that_cannot_be_saved_is_not_confirmed_and_play_goes_on_once_it_can() {
    with_lobby(|address, clock, folder| {
        let mut sides = Client::pair(address);
        let play = |number: usize| json!({"type": "move", "game": 1, "number": number, "cell": [number % 2, number / 2]});
        let lock = folder.join(".game.txt.lock");
        std::fs::remove_file(&lock).and_then(|()| std::fs::create_dir(&lock)).unwrap();
        sides[0].send(play(0));
        for side in &mut sides {
            assert_eq!(side.expect("error")["code"], "not_saved");
            let Message::Close(Some(frame)) = side.read(Message::is_close) else { panic!() };
            assert_eq!(u16::from(frame.code), 1011);
        }
        let mut sides = sides.map(|side| {
            Client::connect(address, json!({"type": "resume", "token": side.me["token"]}))
        });
        sides.iter_mut().for_each(|side| assert_eq!(side.expect("paused")["paused"], true));
        sides[0].expect("back");
        assert_eq!(sides[0].ask(play(0), "error")["code"], "not_saved");

        std::fs::remove_dir(&lock).unwrap();
        clock.pass(2);
        for side in &mut sides {
            assert_eq!(side.expect("paused")["paused"], false);
            assert_eq!(side.expect("clock")["ms"], 5000);
        }
        for number in 0..5 {
            sides[number % 2].send(play(number));
            sides.iter_mut().for_each(|side| assert_eq!(side.expect("moved")["number"], number));
        }
    });
}
