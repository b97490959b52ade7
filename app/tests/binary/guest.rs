//! `POST guest/move`: playing without a name.

use serde_json::{Value, json};

use crate::folder::Folder;
use crate::server::Server;

fn post(server: &Server, headers: &str, body: &str) -> (u16, Value) {
    let reply = server.request("POST /guest/move", headers, body);
    (reply.status, serde_json::from_str(&reply.body).unwrap())
}

#[track_caller]
fn ask(server: &Server, request: Value) -> Value {
    let (status, answer) = post(server, "", &request.to_string());
    assert_eq!(status, 200, "{answer}");
    answer
}

#[test]
fn the_computer_replies_for_the_side_to_move_and_nothing_is_stored() {
    let folder = Folder::new();
    let server = Server::start(&folder);
    // The centre is the only reply that holds against a corner.
    let answer = ask(&server, json!({"moves": [[0, 0]], "level": "best"}));
    assert_eq!(answer, json!({"reply": [1, 1], "result": null}));

    let moves = json!([[0, 1], [2, 0], [0, 2], [2, 2], [0, 3], [4, 3]]);
    let request = json!({"moves": moves, "rows": 5, "columns": 4, "win": 4, "level": 10});
    let result = json!({
        "status": "x_won", "winner": "X", "line": [[0, 0], [0, 1], [0, 2], [0, 3]],
        "left": null, "earned": null,
    });
    assert_eq!(ask(&server, request), json!({"reply": [0, 0], "result": result}));

    let screen: Value = serde_json::from_str(&server.get("/screen/state").body).unwrap();
    assert_eq!((&screen["scores"], &screen["live"]), (&json!([]), &json!(0)));
}

#[test]
fn two_people_get_no_reply_and_nor_does_a_move_that_ends_the_game() {
    let folder = Folder::new();
    let server = Server::start(&folder);
    assert_eq!(ask(&server, json!({"moves": [[0, 0]]})), json!({"reply": null, "result": null}));
    let won = json!([[0, 0], [1, 0], [0, 1], [1, 1], [2, 2], [1, 2]]);
    let drawn = json!([[1, 1], [0, 0], [2, 2], [0, 1], [0, 2], [1, 2], [1, 0], [2, 0], [2, 1]]);
    for (moves, status) in [(won, "o_won"), (drawn, "draw")] {
        let answer = ask(&server, json!({"moves": moves, "level": 1}));
        assert_eq!((&answer["reply"], &answer["result"]["status"]), (&Value::Null, &json!(status)));
    }
}

#[test]
fn a_game_of_600_moves_fits_in_a_request() {
    let folder = Folder::new();
    let server = Server::start(&folder);
    // With the last row empty, no line of 25 is complete.
    let moves: Vec<_> = (0..600).map(|index| [index / 25, index % 25]).collect();
    let request = json!({"moves": moves, "rows": 25, "win": 25});
    assert!(request.to_string().len() > 4096);
    assert_eq!(ask(&server, request)["result"], Value::Null);
}

#[test]
fn a_forged_or_oversized_request_is_refused_with_its_cause() {
    let folder = Folder::new();
    let server = Server::start(&folder);
    let padded = |length: usize| format!("{:length$}", r#"{"moves":[]}"#);
    assert_eq!(post(&server, "", &padded(8192)).0, 200);
    let after_the_end = r#"{"moves":[[0,0],[1,0],[0,1],[1,1],[0,2],[2,2]]}"#;
    for (body, status, code, words) in [
        (&*padded(8193), 413, "too_large", "longer than 8 KiB"),
        ("moves=1", 400, "bad_message", "not a request for a move"),
        ("{}", 400, "bad_message", "`moves`"),
        (r#"{"moves":[[0,-1]]}"#, 400, "bad_message", "-1"),
        (r#"{"moves":[],"level":11}"#, 400, "bad_message", "from 1 to 10"),
        (r#"{"moves":[],"rows":26}"#, 400, "bad_board", "25"),
        (r#"{"moves":[[1,1],[1,1]]}"#, 400, "illegal_move", "Move 2 cannot be played"),
        (r#"{"moves":[[3,0]]}"#, 400, "illegal_move", "Move 1 cannot be played"),
        (after_the_end, 400, "illegal_move", "Move 6 cannot be played"),
    ] {
        let (got, refusal) = post(&server, "", body);
        assert_eq!((got, &refusal["code"]), (status, &json!(code)), "{body}");
        assert!(refusal["message"].as_str().unwrap().contains(words), "{refusal}");
    }
    let (status, refusal) = post(&server, "Origin: https://example.org\r\n", r#"{"moves":[]}"#);
    assert_eq!((status, &refusal["code"]), (403, &json!("other_site")));
}
