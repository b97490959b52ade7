//! What a release stored opens whole. `1/` was written by the program of commit 3149461, and
//! never changes.

use std::path::Path;

use middleware::lobby::Keyring;
use serde_json::{Value, json};

use crate::folder::Folder;
use crate::lobby::client::Client;
use crate::server::Server;

fn copy_of_release() -> Folder {
    let (folder, stored) =
        (Folder::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/binary/released/1"));
    std::fs::create_dir(folder.path("lobby")).unwrap();
    for name in [
        "game.txt",
        "game.xml",
        "setup.txt",
        "show.json",
        "tokens.txt",
        "lobby/game.txt",
        "lobby/players.sqlite",
    ] {
        std::fs::copy(stored.join(name), folder.path(name)).unwrap();
    }
    folder
}

#[test]
fn its_saves_are_shown_as_it_showed_them_and_play_goes_on() {
    let folder = copy_of_release();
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
    let folder = copy_of_release();
    folder.run("play --setup setup.txt", "1 1 q");
    let game = &folder.games("game.xml")[0];
    let found =
        [&game["rows"], &game["columns"], &game["win"], &game["x"]["name"], &game["o"]["level"]];
    assert_eq!(json!(found), json!([5, 6, 4, "Ann", "medium"]));
}

#[test]
fn its_lobby_keeps_every_player_name_score_token_and_game() {
    let folder = copy_of_release();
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
