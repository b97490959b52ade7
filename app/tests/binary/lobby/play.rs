use serde_json::json;

use super::client::{Client, X_WINS, play};
use crate::folder::Folder;
use crate::server::Server;

#[test]
fn a_game_is_played_watched_scored_and_kept_in_the_usual_format() {
    let folder = Folder::new();
    let server = Server::start(&folder);
    let (mut sides, game) = Client::pair(&server, "<b>A&B</b>", "Lee, Jo");
    let mut watcher = Client::sign_in(&server, "=1+1");
    let list = watcher.ask(json!({"type": "list_players", "search": "LEE"}), "players");
    assert_eq!(list["players"], json!([{"id": 2, "name": "Lee, Jo", "points": 0, "game": 1}]));
    let refusal = watcher.ask(json!({"type": "challenge", "player": 2}), "challenge_closed");
    assert_eq!((&refusal["reason"], &refusal["by"]), (&json!("busy"), &json!(2)));

    play(&mut sides, &game, 0..4);
    let seen = watcher.ask(json!({"type": "watch", "game": game}), "game");
    assert_eq!(seen["game"]["moves"], json!(X_WINS[..4]));
    play(&mut sides, &game, 4..5);
    watcher.expect("moved");
    let result = json!({
        "status": "x_won", "line": [[0, 0], [0, 1], [0, 2]], "left": null,
        "winner": "X", "earned": {"x": 1, "o": 0},
    });
    let limits = json!({"min_side": 3, "max_side": 25, "min_win": 3, "max_default_win": 5});
    assert_eq!(watcher.me["limits"], limits);
    for client in sides.iter_mut().chain([&mut watcher]) {
        assert_eq!(client.expect("game_over")["game"]["result"], result);
    }
    watcher.expect("lists_changed");
    let scores = watcher.ask(json!({"type": "list_scores"}), "scores")["scores"].take();
    let column =
        |name| scores.as_array().unwrap().iter().map(|row| row[name].clone()).collect::<Vec<_>>();
    assert_eq!(column("name"), ["<b>A&B</b>", "=1+1", "Lee, Jo"]);
    assert_eq!(
        [column("rank"), column("points"), column("played")],
        [[1, 2, 2], [1, 0, 0], [1, 0, 1]]
    );

    assert_eq!(folder.run("convert lobby/game.txt one.xml", "").code, 0);
    let saved = &folder.games("one.xml")[0];
    assert_eq!(
        [&saved["x"]["name"], &saved["o"]["name"], &saved["status"]],
        ["<b>A&B</b>", "Lee, Jo", "x_won"]
    );
}

#[test]
fn the_computer_plays_on_the_board_that_was_asked_for() {
    let folder = Folder::new();
    let server = Server::start(&folder);
    let mut ann = Client::sign_in(&server, "Ann");
    let request =
        json!({"type": "play_computer", "level": "easy", "mark": "O", "rows": 4, "win": 3});
    let game = ann.ask(request, "game")["game"].take();
    assert_eq!([&game["rows"], &game["columns"], &game["win"], &game["x"]["id"]], [4, 4, 3, 0]);
    assert_eq!(game["x"]["level"], "easy");
    assert_eq!(ann.expect("moved")["mark"], "X");
}

#[test]
fn a_reload_keeps_the_name_the_seat_and_the_board_and_a_repeated_move_is_played_once() {
    let folder = Folder::new();
    let server = Server::start(&folder);
    let (mut sides, game) = Client::pair(&server, "Ann", "Bo");
    play(&mut sides, &game, 0..3);
    let [ann, mut bo] = sides;
    ann.socket.get_ref().shutdown(std::net::Shutdown::Both).unwrap();
    assert_eq!(bo.expect("away"), json!({"type": "away", "game": 1, "mark": "X", "seconds": 40}));

    let mut ann = ann.resume(&server, &game);
    assert_eq!([&ann.me["name"], &ann.me["game"]["x"]["name"]], ["Ann", "Ann"]);
    assert_eq!(ann.me["game"]["moves"], json!(X_WINS[..3]));
    bo.expect("back");
    ann.send_move(&game, 2, X_WINS[2]);
    assert_eq!(ann.expect("moved")["number"], 2);
    play(&mut [ann, bo], &game, 3..5);
    assert_eq!(folder.games("lobby/game.txt")[0]["moves"], json!(X_WINS));
}

#[test]
fn a_second_connection_takes_over_and_the_first_is_told_not_to_return() {
    let folder = Folder::new();
    let server = Server::start(&folder);
    let mut first = Client::sign_in(&server, "Ann");
    let mut second = first.resume(&server, &json!(null));
    assert_eq!(first.expect("error")["code"], "replaced");
    assert_eq!(first.next(), Err(Some(4001)));
    let known =
        second.ask(json!({"type": "recognize", "tokens": [first.me["token"], "x"]}), "recognized");
    assert_eq!(
        known["players"],
        json!([{"id": 1, "name": "Ann", "points": 0, "online": true}, null])
    );
}
