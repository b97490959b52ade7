//! A client written from docs/protocol.md alone: it shares no type with the server.

use std::net::TcpStream;

use serde_json::{Value, json};
use tungstenite::client::ClientRequestBuilder;
use tungstenite::handshake::HandshakeError;
use tungstenite::{Error, Message, WebSocket};

use crate::server::Server;

/// X takes the top row.
pub(crate) const X_WINS: [[u8; 2]; 5] = [[0, 0], [1, 0], [0, 1], [1, 1], [0, 2]];

pub(crate) struct Client {
    pub(crate) socket: WebSocket<TcpStream>,
    /// Its `signed_in` message.
    pub(crate) me: Value,
}

impl Client {
    pub(crate) fn connect(server: &Server) -> Client {
        Client::open(server, "ws/1", &[]).unwrap()
    }

    /// The error is the HTTP status of a refusal.
    pub(crate) fn open(
        server: &Server,
        path: &str,
        headers: &[(&str, &str)],
    ) -> Result<Client, u16> {
        let url = format!("ws://{}/{path}", server.address).parse().unwrap();
        let add = |request: ClientRequestBuilder, &(name, value): &(&str, &str)| {
            request.with_header(name, value)
        };
        let request = headers.iter().fold(ClientRequestBuilder::new(url), add);
        let stream = server.connect();
        stream.set_nodelay(true).unwrap();
        match tungstenite::client(request, stream) {
            Ok((socket, _)) => Ok(Client { socket, me: Value::Null }),
            Err(HandshakeError::Failure(Error::Http(reply))) => Err(reply.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    pub(crate) fn sign_in(server: &Server, name: &str) -> Client {
        let mut client = Client::connect(server);
        client.me = client.ask(json!({"type": "sign_in", "name": name}), "signed_in");
        client
    }

    /// A new connection for the same player.
    pub(crate) fn resume(&self, server: &Server, game: &Value) -> Client {
        let mut client = Client::connect(server);
        let request = json!({"type": "resume", "token": self.me["token"], "game": game});
        client.me = client.ask(request, "signed_in");
        client
    }

    /// Two new players, X first, and the id of their game.
    pub(crate) fn pair(server: &Server, x: &str, o: &str) -> ([Client; 2], Value) {
        let (mut x, mut o) = (Client::sign_in(server, x), Client::sign_in(server, o));
        o.ask(json!({"type": "challenge", "player": x.me["id"]}), "challenge");
        let game = x.accept();
        assert_eq!(o.expect("game")["game"], game);
        ([x, o], game["id"].clone())
    }

    /// Waits for a challenge, accepts it, and returns the game.
    pub(crate) fn accept(&mut self) -> Value {
        let challenge = self.expect("challenge")["challenge"]["id"].take();
        self.ask(json!({"type": "accept", "challenge": challenge}), "game")["game"].take()
    }

    pub(crate) fn send(&mut self, message: Value) {
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    pub(crate) fn send_move(&mut self, game: &Value, number: usize, cell: [u8; 2]) {
        self.send(json!({"type": "move", "game": game, "number": number, "cell": cell}));
    }

    /// The next message, or the code with which the server closed, if it sent one.
    pub(crate) fn next(&mut self) -> Result<Value, Option<u16>> {
        loop {
            match self.socket.read().map_err(|_| None)? {
                Message::Text(text) => return Ok(serde_json::from_str(&text).unwrap()),
                Message::Close(frame) => return Err(frame.map(|frame| frame.code.into())),
                _ => {}
            }
        }
    }

    /// The next message, which must be of this type.
    #[track_caller]
    pub(crate) fn expect(&mut self, kind: &str) -> Value {
        let message = self.next().unwrap();
        assert_eq!(message["type"], kind, "{message}");
        message
    }

    #[track_caller]
    pub(crate) fn ask(&mut self, message: Value, kind: &str) -> Value {
        self.send(message);
        self.expect(kind)
    }
}

/// Plays these of the moves in [`X_WINS`], and sees both players hear of each.
pub(crate) fn play(sides: &mut [Client; 2], game: &Value, numbers: std::ops::Range<usize>) {
    for number in numbers {
        sides[number % 2].send_move(game, number, X_WINS[number]);
        for side in sides.iter_mut() {
            assert_eq!(side.expect("moved")["number"], number);
        }
    }
}
