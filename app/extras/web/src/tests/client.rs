//! A player whose socket has the smallest buffer that the system allows.

use super::*;

pub(super) struct Client {
    pub(super) socket: WebSocket<TcpStream>,
    /// Its `signed_in` message.
    pub(super) me: Value,
}

impl Client {
    pub(super) fn open(address: SocketAddr) -> Client {
        let socket = TcpSocket::new_v4().unwrap();
        socket.set_recv_buffer_size(1).unwrap();
        let connecting = tokio::runtime::Handle::current().block_on(socket.connect(address));
        let stream = connecting.unwrap().into_std().unwrap();
        stream.set_nonblocking(false).and_then(|()| stream.set_nodelay(true)).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        let socket = tungstenite::client(format!("ws://{address}/ws/1"), stream).unwrap().0;
        Client { socket, me: Value::Null }
    }

    pub(super) fn connect(address: SocketAddr, first: Value) -> Client {
        let mut client = Client::open(address);
        client.me = client.ask(first, "signed_in");
        client
    }

    pub(super) fn sign_in(address: SocketAddr, name: &str) -> Client {
        Client::connect(address, json!({"type": "sign_in", "name": name}))
    }

    /// X and O of game 1, who have five seconds a move.
    pub(super) fn pair(address: SocketAddr) -> [Client; 2] {
        let [mut x, mut o] = ["Ann", "Bo"].map(|name| Client::sign_in(address, name));
        o.ask(json!({"type": "challenge", "player": 1, "move_seconds": 5}), "challenge");
        let challenge = x.expect("challenge")["challenge"]["id"].take();
        x.ask(json!({"type": "accept", "challenge": challenge}), "game");
        o.expect("game");
        [x, o]
    }

    pub(super) fn send(&mut self, message: Value) {
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    /// Reading answers pings as it goes.
    pub(super) fn read(&mut self, is_wanted: fn(&Message) -> bool) -> Message {
        std::iter::repeat_with(|| self.socket.read().unwrap()).find(is_wanted).unwrap()
    }

    /// Skips messages up to the next of this type.
    pub(super) fn until(&mut self, kind: &str) -> Value {
        let messages = std::iter::repeat_with(|| self.read(Message::is_text).to_string());
        messages
            .map(|text| text.parse::<Value>().unwrap())
            .find(|next| next["type"] == kind)
            .unwrap()
    }

    /// Answers the next ping, and waits until the server has read that answer.
    pub(super) fn answer_ping(&mut self) {
        self.read(Message::is_ping);
        self.socket.flush().unwrap();
        self.socket.send(Message::Ping(Default::default())).unwrap();
        self.read(Message::is_pong);
    }

    #[track_caller]
    pub(super) fn expect(&mut self, kind: &str) -> Value {
        let message: Value = self.read(Message::is_text).to_string().parse().unwrap();
        assert_eq!(message["type"], kind, "{message}");
        message
    }

    #[track_caller]
    pub(super) fn ask(&mut self, message: Value, kind: &str) -> Value {
        self.send(message);
        self.expect(kind)
    }

    /// How many others are online.
    pub(super) fn others(&mut self) -> Value {
        self.ask(json!({"type": "list_players"}), "players")["total"].take()
    }
}
