use serde_json::json;

use super::client::{Client, X_WINS, play};
use crate::folder::Folder;
use crate::server::Server;

/// The kill races each move to the disk. Whichever wins, both players find one position, a
/// confirmed move is in it, and the game counts once.
#[test]
fn a_kill_at_every_move_loses_nothing_and_counts_the_result_once() {
    let folder = Folder::new();
    let mut server = Server::start(&folder);
    let (mut sides, game) = Client::pair(&server, "Ann", "Bo");
    for (number, cell) in X_WINS.into_iter().enumerate() {
        sides[number % 2].send_move(&game, number, cell);
        let confirmed = number % 2 == 0 && sides[1].expect("moved")["number"] == number;
        drop(server);
        server = Server::start(&folder);
        sides = sides.map(|side| side.resume(&server, &game));

        let moves = sides[0].me["game"]["moves"].clone();
        assert_eq!(sides[1].me["game"]["moves"], moves);
        if number < 4 {
            sides[0].expect("back");
        }
        if moves != json!(X_WINS[..=number]) {
            assert!(!confirmed && moves == json!(X_WINS[..number]), "{moves}");
            play(&mut sides, &game, number..number + 1);
        }
    }
    assert_eq!(sides[1].me["game"]["result"]["status"], "x_won");
    assert_eq!([&sides[0].me["points"], &sides[1].me["points"]], [1, 0]);
    assert_eq!(folder.games("lobby/game.txt").len(), 1);
}

#[cfg(unix)]
#[test]
fn a_clean_stop_abandons_no_game_and_no_token_is_stored_or_logged() {
    let folder = Folder::new();
    let mut server = Server::start(&folder);
    let (mut sides, game) = Client::pair(&server, "Ann", "Bo");
    play(&mut sides, &game, 0..2);
    let kill = format!("kill {}", server.child.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    let last_word = std::iter::repeat_with(|| sides[0].next()).find(Result::is_err);
    assert_eq!(last_word, Some(Err(Some(1001))));
    assert!(server.child.wait().unwrap().success());
    assert_eq!(folder.games("lobby/game.txt")[0]["status"], "unfinished");

    let mut written = std::io::read_to_string(server.child.stderr.take().unwrap()).unwrap();
    for file in std::fs::read_dir(folder.path("lobby")).unwrap() {
        written += &String::from_utf8_lossy(&std::fs::read(file.unwrap().path()).unwrap());
    }
    assert!(
        !written.contains(sides[0].me["token"].as_str().unwrap()) && !written.contains("cut off")
    );
}

#[test]
fn a_second_server_on_the_same_folder_is_refused() {
    let folder = Folder::new();
    let server = Server::start(&folder);
    let second = folder.run("serve --listen 127.0.0.1:0", "");
    assert_eq!((second.code, second.stdout.as_str()), (1, ""));
    assert!(second.stderr.contains("another server is using"), "{second:?}");
    Client::sign_in(&server, "Ann");
}
