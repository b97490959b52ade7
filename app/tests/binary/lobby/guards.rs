use std::io::Write;

use serde_json::json;
use tungstenite::Message;

use super::client::{Client, play};
use crate::folder::Folder;
use crate::server::{Reply, Server};

#[test]
fn only_our_own_page_and_our_own_version_get_a_socket() {
    let folder = Folder::new();
    let server = Server::start_with(&folder, &["--origin", "https://example.org/games"]);
    let status = |origin: &str| Client::open(&server, "ws/1", &[("Origin", origin)]).err();
    assert_eq!(status(&format!("http://{}", server.address)), None);
    assert_eq!(status("https://example.org"), None);
    for origin in ["null", "http://example.org", "https://example.org.test", "http://127.0.0.1:1"] {
        assert_eq!(status(origin), Some(403), "{origin}");
    }
    assert_eq!(Client::open(&server, "ws/2", &[]).err(), Some(404));
}

#[test]
fn nonsense_closes_only_its_own_connection() {
    let folder = Folder::new();
    let server = Server::start(&folder);
    let (mut sides, game) = Client::pair(&server, "Ann", "Bo");
    let texts = [
        "hello".to_owned(),
        "[".repeat(2000),
        r#"["ping"]"#.to_owned(),
        json!({"type": "shout"}).to_string(),
        json!({"type": "move", "game": 1}).to_string(),
        json!({"type": "recognize", "tokens": vec!["a"; 17]}).to_string(),
        json!({"type": "ping", "padding": "x".repeat(2048)}).to_string(),
    ];
    for message in texts.map(Message::text).into_iter().chain([Message::binary(vec![1])]) {
        let mut client = Client::connect(&server);
        client.socket.send(message).unwrap();
        assert_eq!(client.expect("error")["code"], "bad_message");
        assert_eq!(client.next(), Err(Some(1008)));
    }
    let mut unframed = Client::connect(&server);
    unframed.socket.get_mut().write_all(&[0xFF; 64]).unwrap();
    assert_eq!(unframed.expect("error")["code"], "bad_message");
    play(&mut sides, &game, 0..5);
}

#[test]
fn a_flood_closes_only_its_own_connection_though_all_share_an_address() {
    let folder = Folder::new();
    let server = Server::start(&folder);
    let (mut sides, game) = Client::pair(&server, "Ann", "Bo");
    let mut flooder = Client::connect(&server);
    for _ in 0..2000 {
        flooder.socket.write(Message::text(r#"{"type":"ping"}"#)).unwrap();
    }
    flooder.socket.flush().unwrap();
    play(&mut sides, &game, 0..5);
    let answers: Vec<_> = std::iter::from_fn(|| flooder.next().ok()).collect();
    assert!(answers.len() < 2000);
    assert_eq!(answers.last().unwrap()["code"], "too_fast");
}

#[test]
fn a_bad_request_gets_its_reason_and_the_connection_stays() {
    let folder = Folder::new();
    let server = Server::start(&folder);
    let ([ann, bo], _) = Client::pair(&server, "Ann", "Bo");
    let mut clients = [Client::connect(&server), Client::sign_in(&server, "Cy"), ann, bo];
    let play = |cell| json!({"type": "move", "game": 1, "number": 0, "cell": cell});
    for (who, request, code, words) in [
        (0, json!({"type": "sign_in", "name": " "}), "bad_name", "visible"),
        (0, json!({"type": "sign_in", "name": "\u{200B}"}), "bad_name", "visible"),
        (0, json!({"type": "sign_in", "name": "a\u{1b}[2J"}), "bad_name", "control"),
        (0, json!({"type": "sign_in", "name": "a".repeat(33)}), "bad_name", "32"),
        (0, json!({"type": "resume", "token": "Ann"}), "unknown_token", "sign in"),
        (0, play([0, 0]), "not_signed_in", "Sign in"),
        (1, play([0, 0]), "no_game", "not yours"),
        (1, json!({"type": "challenge", "player": 99}), "no_player", "no such"),
        (1, json!({"type": "play_computer", "rows": 259}), "bad_board", "3 to 25"),
        (1, json!({"type": "play_computer", "win": 4}), "bad_board", "3 to 3"),
        (2, play([-1, 0]), "illegal_move", "off the 3x3 board"),
        (2, play([0, 256]), "illegal_move", "off the 3x3 board"),
        (3, play([0, 0]), "illegal_move", "X's turn"),
    ] {
        let error = clients[who].ask(request, "error");
        assert_eq!(error["code"], code);
        assert!(error["message"].as_str().unwrap().contains(words), "{error}");
    }
}

#[test]
fn one_address_gets_five_hundred_new_players_at_once_and_others_are_unaffected() {
    let folder = Folder::new();
    let server = Server::start(&folder);
    let through_proxy = |address| Client::open(&server, "ws/1", &[("X-Forwarded-For", address)]);
    // A second `sign_in` on one connection is refused by the lobby, but it is counted.
    let refusals = |mut client: Client, tries| {
        (0..tries).for_each(|_| client.send(json!({"type": "sign_in", "name": "Ann"})));
        (0..tries).filter(|_| client.next().unwrap()["code"] == "too_many_sign_ins").count()
    };
    let refused: Vec<usize> =
        (0..27).map(|_| refusals(through_proxy("192.0.2.1").unwrap(), 20)).collect();
    assert_eq!(refused[..25], [0; 25]);
    assert!(refused[26] > 0);
    assert_eq!(refusals(through_proxy("192.0.2.2").unwrap(), 21), 1);
}

#[test]
fn a_name_that_is_not_the_servers_gets_no_page_and_no_socket() {
    let folder = Folder::new();
    let args =
        ["lesson", "7B", "--no-open", "--listen", "127.0.0.1:0", "--origin", "http://room.example"];
    let server = Server::spawn(&mut folder.command(&args));
    for path in ["/", "/screen/state", "/ws/1", "/nothing"] {
        let ask = |name: &str| {
            let mut stream = server.connect();
            let head = format!("Host: {name}\r\nOrigin: http://{name}\r\nConnection: close");
            write!(stream, "GET {path} HTTP/1.1\r\n{head}\r\n\r\n").unwrap();
            Reply::read(stream)
        };
        let refusal = ask("evil.example");
        assert!(refusal.status == 403 && refusal.body.contains("--origin"), "{refusal:?}");
        assert!(["room.example", "localhost:8080"].iter().all(|name| ask(name).status != 403));
    }
}
