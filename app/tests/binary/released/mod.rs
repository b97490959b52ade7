//! What a release stored opens whole. The program of commit 3149461 wrote `1/`, that of
//! 91b12b7 wrote `2/`, and that of 923b05c wrote `3/`. They never change.

mod class;

use std::path::Path;

use join::Keyring;
use serde_json::{Value, json};

use crate::folder::Folder;
use crate::lobby::client::Client;
use crate::server::Server;

fn copy_of_release(number: u8) -> Folder {
    let stored =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/binary/released/{number}"));
    let folder = Folder::new();
    std::fs::create_dir(folder.path("lobby")).unwrap();
    for inner in ["", "lobby"].into_iter().filter(|inner| stored.join(inner).exists()) {
        for file in std::fs::read_dir(stored.join(inner)).unwrap().map(Result::unwrap) {
            if file.path().is_file() {
                std::fs::copy(file.path(), folder.path(inner).join(file.file_name())).unwrap();
            }
        }
    }
    folder
}

#[test]
fn its_saves_are_shown_as_it_showed_them_and_play_goes_on() {
    let folder = copy_of_release(1);
    assert_eq!(folder.run("show --json", "").stdout, folder.read("show.json"));
    let (log, xml) = (folder.read("game.txt"), folder.read("game.xml"));
    folder.run("convert game.txt same.txt", "");
    folder.run("convert game.xml same.xml", "");
    assert_eq!((folder.read("same.txt"), folder.read("same.xml")), (log.clone(), xml));

    assert_eq!(folder.run("resume", "1 2 q").stderr, "");
    assert!(folder.read("game.txt").starts_with(&log));
    assert_eq!(folder.games("game.txt")[2]["moves"], json!([[0, 0], [1, 1], [3, 5], [0, 1]]));
}

#[test]
fn its_setup_file_starts_the_same_game() {
    let folder = copy_of_release(1);
    folder.run("play --setup setup.txt", "1 1 q");
    let game = &folder.games("game.xml")[0];
    let found =
        [&game["rows"], &game["columns"], &game["win"], &game["x"]["name"], &game["o"]["level"]];
    assert_eq!(json!(found), json!([5, 6, 4, "Ann", "medium"]));
}

#[test]
fn its_lobby_keeps_every_player_name_score_token_and_game() {
    let folder = copy_of_release(1);
    let keys = Keyring::in_folder(&folder.path("")).keys("http://127.0.0.1:43183/").unwrap();
    let server = Server::start(&folder);
    let mut cy = Client::connect(&server);
    let me = cy.ask(json!({"type": "resume", "token": keys[0].token.reveal()}), "signed_in");
    assert_eq!(me["name"], "Cy");

    let scores = cy.ask(json!({"type": "list_scores"}), "scores");
    let row =
        |player: &Value| json!([player["id"], player["name"], player["points"], player["left"]]);
    let mut rows: Vec<Value> = scores["scores"].as_array().unwrap().iter().map(row).collect();
    rows.sort_by_key(|row| row[0].as_u64());
    // The last name begins with a Cyrillic letter. It now counts as Ann's, and stays all the same.
    let expected = json!([
        [1, "Cy", 0, 0],
        [2, "Ann", 1, 0],
        [3, "Zoë", 0, 0],
        [4, "ann1", 0, 0],
        [5, "\u{410}nn", 0, 1]
    ]);
    assert_eq!(json!(rows), expected);
    let game = cy.ask(json!({"type": "watch", "game": 3}), "game");
    assert_eq!(game["game"]["moves"], json!([[0, 0], [3, 3]]));
}

#[test]
fn saves_in_format_2_are_shown_as_they_were_and_play_goes_on() {
    let folder = copy_of_release(2);
    assert_eq!(folder.run("show --json", "").stdout, folder.read("show.json"));
    let (log, xml) = (folder.read("game.txt"), folder.read("game.xml"));
    folder.run("convert game.txt same.txt", "");
    folder.run("convert game.xml same.xml", "");
    assert_eq!((folder.read("same.txt"), folder.read("same.xml")), (log.clone(), xml));

    assert_eq!(folder.run("resume", "4 6 q").stderr, "");
    assert!(folder.read("game.txt").starts_with(&log));
    let game = &folder.games("game.txt")[3];
    assert_eq!((&game["moves"][2], &game["o"]["level"]), (&json!([3, 5]), &json!("7")));
}

#[test]
fn saves_in_format_3_are_shown_as_they_were_and_play_goes_on() {
    let folder = copy_of_release(3);
    let (log, xml) = (folder.read("game.txt"), folder.read("game.xml"));
    assert!(log.contains("undone=2, format=3"));
    let shown = folder.run("show --json", "");
    assert_eq!((shown.stdout, shown.stderr), (folder.read("show.json"), String::new()));
    folder.run("convert game.txt same.txt", "");
    folder.run("convert game.xml same.xml", "");
    assert_eq!(
        (folder.games("same.txt"), folder.read("same.xml")),
        (folder.games("game.txt"), xml)
    );

    assert_eq!(folder.run("resume", "4 6 q").stderr, "");
    assert!(folder.read("game.txt").starts_with(&log));
    let last = folder.games("game.txt").pop().unwrap();
    assert_eq!(last["moves"], json!([[0, 0], [1, 1], [3, 5]]));
}

#[test]
fn a_lobby_of_version_2_keeps_its_key_codes_tokens_tournaments_and_the_hosts_changes() {
    let folder = copy_of_release(2);
    let secrets: Value = serde_json::from_str(&folder.read("secrets.json")).unwrap();
    let key = format!("Authorization: Bearer {}\r\n", folder.read("lobby/host.key").trim());
    let server = Server::start(&folder);
    let host = |request: Value| server.request("POST /host/api", &key, &request.to_string()).body;
    assert_eq!(host(json!({"type": "export"})), folder.read("export.csv"));
    assert_eq!(host(json!({"type": "export", "tournament": 2})), folder.read("export-2.csv"));
    let marks = host(json!({"type": "export", "sheet": "marks"}));
    let expected = [
        "\u{feff}name,2026-12-29 #1,2026-12-29 #2,total",
        "Ann (not listed),1,1,2",
        "Bob (not listed),0,,0",
        "Zoë (not listed),,0,0",
        "Rude name (removed),,,",
    ];
    assert_eq!(Vec::from_iter(marks.lines()), expected);

    let ask = |request: Value, kind| Client::connect(&server).ask(request, kind);
    let resume = |token: &str| json!({"type": "resume", "token": secrets[token]});
    let by_code = json!({"type": "use_code", "code": secrets["code"]});
    for request in [resume("ann"), resume("ann_by_code"), by_code] {
        let ann = ask(request, "signed_in");
        assert_eq!((&ann["name"], &ann["points"]), (&json!("Ann"), &json!(2)));
    }
    let bob = ask(resume("bob"), "signed_in");
    assert_eq!((&bob["name"], &bob["game"]["moves"]), (&json!("Bob"), &json!([[0, 0], [1, 1]])));
    assert_eq!(ask(resume("removed"), "error")["code"], "unknown_token");
    assert_eq!(ask(json!({"type": "sign_in", "name": "Eve"}), "error")["code"], "room_closed");
}
