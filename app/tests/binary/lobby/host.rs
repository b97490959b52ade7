//! The host's key and requests, personal codes, and the projector.

use serde_json::{Value, json};

use super::client::{Client, play};
use crate::folder::Folder;
use crate::server::{Reply, Server};

fn key(folder: &Folder) -> String {
    folder.read("lobby/host.key").trim().to_owned()
}

fn ask(server: &Server, key: &str, request: &Value) -> Reply {
    server.request(
        "POST /host/api",
        &format!("Authorization: Bearer {key}\r\n"),
        &request.to_string(),
    )
}

fn all_requests() -> [Value; 23] {
    [
        json!({"type": "state"}),
        json!({"type": "export"}),
        json!({"type": "rename", "player": 1, "name": "Zed"}),
        json!({"type": "new_code", "player": 1}),
        json!({"type": "stop_game", "game": 1}),
        json!({"type": "check_players", "names": ["Di"]}),
        json!({"type": "add_players", "names": ["Di"]}),
        json!({"type": "new_codes"}),
        json!({"type": "qr_codes", "texts": ["a"]}),
        json!({"type": "sign_out", "player": 2}),
        json!({"type": "hold", "held": false}),
        json!({"type": "show_game", "game": 1}),
        json!({"type": "remove", "player": 1}),
        json!({"type": "restore", "player": 1}),
        json!({"type": "close", "closed": true}),
        json!({"type": "start_tournament", "move_seconds": 10, "minutes": 5}),
        json!({"type": "end_tournament"}),
        json!({"type": "put_tournament_away"}),
        json!({"type": "end_lesson"}),
        json!({"type": "new_season"}),
        json!({"type": "new_link", "page": "host"}),
        json!({"type": "leave_page"}),
        json!({"type": "new_key"}),
    ]
}

#[test]
fn every_request_needs_the_key_and_no_players_socket_can_make_one() {
    let folder = Folder::new();
    let server = Server::start(&folder);
    let ([ann, _bo], _) = Client::pair(&server, "Ann", "Bo");
    let key = key(&folder);
    let statuses = all_requests()
        .map(|request| ask(&server, ann.me["token"].as_str().unwrap(), &request).status);
    assert_eq!(statuses.to_vec(), [&[401; 10][..], &[429; 13]].concat());
    assert_eq!(server.request("POST /host/api", "", r#"{"type":"state"}"#).status, 429);
    // A player has a `sign_out` of their own.
    for mut request in all_requests().into_iter().filter(|request| request["type"] != "sign_out") {
        request["key"] = json!(key);
        assert_eq!(Client::sign_in(&server, "Cy").ask(request, "error")["code"], "bad_message");
    }
    for request in all_requests() {
        assert_eq!(ask(&server, &key, &request).status, 200, "{request}");
    }
    assert_ne!(ask(&server, &key, &json!({"type": "state"})).status, 200);
}

#[test]
fn the_key_is_private_renewable_and_in_nothing_that_the_server_shows() {
    let folder = Folder::new();
    assert!(folder.run("host", "").stderr.contains("no lobby is running"));
    let mut server = Server::start(&folder);
    let (old, link) = (key(&folder), folder.run("host --new-key", "").stdout);
    let new = key(&folder);
    let state = json!({"type": "state"});
    assert_eq!([ask(&server, &old, &state).status, ask(&server, &new, &state).status], [401, 200]);
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        assert_eq!(
            folder.path("lobby/host.key").metadata().unwrap().permissions().mode() & 0o777,
            0o600
        );
    }
    let mut shown = link
        + &server.get("/screen/state").body
        + &server.get("/screen").body
        + &server.get("/host").body;
    server.child.kill().unwrap();
    shown += &std::io::read_to_string(&mut server.stdout).unwrap();
    shown += &std::io::read_to_string(server.child.stderr.take().unwrap()).unwrap();
    assert!(shown.contains("`tictactoe host`") && !shown.contains(&old) && !shown.contains(&new));
    drop(server);
    assert_eq!(folder.run("host", "").code, 1);
}

#[test]
fn the_export_keeps_accents_and_holds_no_formula() {
    let folder = Folder::new();
    let server = Server::start(&folder);
    let (mut sides, game) = Client::pair(&server, "Zoë", "=SUM(1,2)");
    play(&mut sides, &game, 0..5);
    let csv = ask(&server, &key(&folder), &json!({"type": "export"})).body;
    let expected = "\u{FEFF}Rank,Player,Points,Played,Won,Drawn,Lost,Left\n1,Zoë,1,1,1,0,0,0\n2,\"'=SUM(1,2)\",0,1,0,0,1,0\n";
    assert_eq!(csv, expected);
}

#[test]
fn a_stopped_game_is_abandoned_by_nobody_on_the_wire_and_in_show() {
    let folder = Folder::new();
    let server = Server::start(&folder);
    let (mut ann, mut bo) = (Client::sign_in(&server, "Ann"), Client::sign_in(&server, "Bo"));
    let challenge = |seconds| json!({"type": "challenge", "player": 2, "move_seconds": seconds});
    assert_eq!(ann.ask(challenge(4), "error")["code"], "bad_clock");
    ann.ask(challenge(600), "challenge");
    assert_eq!(bo.accept()["clock_ms"], 600_000);
    ask(&server, &key(&folder), &json!({"type": "stop_game", "game": 1}));
    let result = bo.expect("game_over")["game"]["result"].take();
    assert_eq!(
        json!([result["status"], result["ending"], result["left"]]),
        json!(["abandoned", "stopped", "X"])
    );
    let shown = folder.run("show lobby/game.txt --game 1", "").stdout;
    assert!(shown.contains("Clock: 600 s a move") && shown.contains("Result: stopped"), "{shown}");
}

#[test]
fn the_host_sees_practice_and_the_projector_does_not() {
    let folder = Folder::new();
    let server = Server::start(&folder);
    let mut solo = Client::sign_in(&server, "Solo");
    solo.ask(json!({"type": "play_computer"}), "game");
    let _playing = Client::pair(&server, "Ann", "Bo");
    let screen: Value = server.get("/screen/state").body.parse().unwrap();
    assert_eq!(
        json!([screen["live"], screen["games"][0]["id"], screen["games"][1]]),
        json!([1, 2, null])
    );

    let request = json!({"type": "state", "live_offset": 1});
    let state: Value = ask(&server, &key(&folder), &request).body.parse().unwrap();
    assert_eq!(json!([state["live"]["total"], state["live"]["rows"][0]["id"]]), json!([2, 1]));
}

#[test]
fn a_new_season_during_a_tournament_is_refused_with_a_code_of_its_own() {
    let folder = Folder::new();
    let server = Server::start(&folder);
    let key = key(&folder);
    ask(&server, &key, &json!({"type": "start_tournament", "move_seconds": 10, "minutes": 5}));
    let reply = ask(&server, &key, &json!({"type": "new_season"}));
    assert!(reply.status == 409 && reply.body.contains(r#""code":"tournament_running""#));
}

#[test]
fn one_connection_soon_runs_out_of_guesses_and_its_neighbour_does_not() {
    let folder = Folder::new();
    let server = Server::start(&folder);
    let mut ann = Client::sign_in(&server, "Ann");
    let code =
        ann.ask(json!({"type": "new_code", "token": ann.me["token"]}), "code")["code"].take();
    let mut guesser = Client::connect(&server);
    let answers = [(); 8]
        .map(|()| guesser.ask(json!({"type": "use_code", "code": "AAAA"}), "error")["code"].take());
    assert_eq!([&answers[0], &answers[7]], ["wrong_code", "too_many_guesses"]);
    assert_eq!(
        Client::connect(&server).ask(json!({"type": "use_code", "code": code}), "signed_in")["name"],
        "Ann"
    );
}
