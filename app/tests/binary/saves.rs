//! `show` and `convert`, and real processes that share a folder or die in it.

use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::folder::Folder;

const LOG: &str = "\
# Game1, started=2026-12-25T14:03:07Z, board=3x3, win=3, x=human, x-id=10, x-name=Ann, o=computer, o-id=23, o-name=Computer, o-level=best, format=1
Game1, MoveID1, 20, 10, X, [0, 1]
Game1, MoveID2, 21, 23, O, [1, 1]
";

const BAD_GAME: &str = "Game2, MoveID2, 21, 23, Y, [2,3]\n";

#[test]
fn show_json_is_exactly_the_documented_line() {
    let folder = Folder::new();
    folder.write("game.txt", LOG);
    let run = folder.run("show --json", "");
    let expected = r#"{"id":"Game1","started":"2026-12-25T14:03:07Z","rows":3,"columns":3,"win":3,"x":{"id":10,"name":"Ann","type":"human"},"o":{"id":23,"name":"Computer","type":"computer","level":"best"},"moves":[[0,1],[1,1]],"times":[20,21],"status":"unfinished"}"#;
    assert_eq!((run.code, run.stdout, run.stderr), (0, format!("{expected}\n"), String::new()));
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 1);
}

#[test]
fn an_invalid_game_is_shown_with_its_error_and_exits_1() {
    let folder = Folder::new();
    folder.write("game.txt", format!("{LOG}{BAD_GAME}"));
    let games = folder.games("game.txt");
    assert_eq!([&games[1]["status"], &games[1]["error"]["code"]], ["invalid", "out_of_turn"]);
    assert_eq!(games[1]["x"], json!({"id": null, "name": null, "type": "human"}));

    let (table, one) = (folder.run("show", ""), folder.run("show --game game1", ""));
    assert_eq!((table.code, one.code), (1, 0));
    insta::assert_snapshot!([table.stdout, table.stderr, one.stdout].join("\n"));
}

#[test]
fn flags_say_what_a_file_does_not() {
    let folder = Folder::new();
    folder.write("typed.txt", "Game1, 1, 0, 1, X, [4, 4]\n");
    assert!(folder.run("show typed.txt", "").stderr.contains("--board"));
    assert!(folder.run("show typed.txt --board 4", "").stderr.contains("--from-one"));
    assert_eq!(folder.run("convert typed.txt out.xml --board 4 --from-one", "").code, 0);
    assert_eq!(folder.games("out.xml")[0]["moves"], json!([[3, 3]]));
}

#[test]
fn a_file_that_is_no_saved_game_gets_one_message() {
    let folder = Folder::new();
    folder.write("go.txt", "Piskvorky 20x20, 7:7, 0\n15,15,2\n14,14,9\n");
    for args in ["show go.txt", "show go.txt --json", "resume go.txt", "convert go.txt out.txt"] {
        let run = folder.run(args, "");
        assert_eq!((run.code, &*run.stdout, run.stderr.lines().count()), (1, "", 1), "{run:?}");
        assert!(run.stderr.contains("not a saved game"), "{run:?}");
    }
}

#[test]
fn no_game_is_added_to_an_essay() {
    const ESSAY: &str = "Dear teacher,\nmy game is attached.\n";
    let folder = Folder::new();
    folder.write("log.txt", LOG);
    folder.write("game.txt", ESSAY);
    for args in ["convert log.txt game.txt", "convert --into game.txt log.txt", "play"] {
        let run = folder.run(args, "2 2 q");
        assert!(run.code == 1 && run.stdout.is_empty(), "{run:?}");
        assert!(run.stderr.contains("game.txt: line 1: this is not a saved game"), "{run:?}");
    }
    assert_eq!(folder.read("game.txt"), ESSAY);
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 2);
}

#[test]
fn an_xml_game_with_no_id_is_game_1() {
    let folder = Folder::new();
    let steps = r#"<step id="2" row="1" column="1"/><step id="1" row="0" column="1"/>"#;
    folder.write("min.xml", format!("<game>{steps}</game>"));
    let run = folder.run("show min.xml --game 1 --json", "");
    assert!(run.code == 0 && run.stdout.contains(r#""moves":[[0,1],[1,1]]"#), "{run:?}");
    assert!(folder.run("show min.xml --game 2", "").stderr.contains("its one game is Game1"));
}

#[test]
fn a_game_xml_whose_last_step_was_deleted_says_how_to_go_on_from_there() {
    let folder = Folder::new();
    folder.run("play", "1 1 2 2 q");
    let xml = folder.read("game.xml");
    let kept: Vec<&str> = xml.lines().filter(|line| !line.contains(r#"step id="2""#)).collect();
    folder.write("game.xml", kept.join("\n"));
    assert!(folder.run("resume", "q").stderr.contains("name game.xml after `resume`"));

    folder.run("resume game.xml", "3 3 q");
    let moves: Vec<_> = folder.games("game.txt").iter().map(|game| game["moves"].clone()).collect();
    assert_eq!(moves, [json!([[0, 0], [1, 1]]), json!([[0, 0], [2, 2]])]);
}

#[test]
fn show_points_to_the_lobbys_log_if_there_is_no_other() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("lobby")).unwrap();
    folder.write("lobby/game.txt", LOG);
    let run = folder.run("show", "");
    assert!(run.code == 1 && run.stderr.contains("game.txt after `show`"), "{run:?}");
}

#[test]
fn nothing_from_a_file_reaches_the_terminal_as_an_escape() {
    let folder = Folder::new();
    folder.write("a.txt", LOG.replace("Ann", "\x1b[2J").replace("O,", "\u{9b}31m,"));
    folder.write("b.xml", "<game><\x1b]0;x\x07></game>");
    for args in
        ["show a.txt", "show a.txt --json", "resume a.txt", "show b.xml", "play --setup a.txt"]
    {
        let run = folder.run(args, "");
        assert_eq!(run.code, 1, "{args}");
        assert!(
            !(run.stdout + &run.stderr).contains(|c: char| c.is_control() && c != '\n'),
            "{args}"
        );
    }
}

#[test]
fn a_killed_process_has_saved_every_move_that_it_showed() {
    for shown in [1, 4, 9] {
        let folder = Folder::new();
        let mut child = folder.command(&["play", "--board", "25", "--win", "25"]).spawn().unwrap();
        // More moves are waiting than are read back, so the kill lands in the middle of play.
        let moves: String = (0..300).map(|n| format!("{} {}\n", n / 25 + 1, n % 25 + 1)).collect();
        child.stdin.as_mut().unwrap().write_all(moves.as_bytes()).unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        lines.by_ref().filter(|line| line.starts_with("Enter a move")).nth(shown).unwrap();
        child.kill().unwrap();
        child.wait().unwrap();
        let shown = shown + lines.filter(|line| line.starts_with("Enter a move")).count();

        assert_eq!(folder.run("resume", "25 25 q").code, 0);
        let games = folder.games("game.txt");
        assert_eq!(games.len(), 1);
        assert!(games[0]["moves"].as_array().unwrap().len() > shown);
    }
}

#[test]
fn eight_writers_at_once_mix_no_lines_and_share_no_id() {
    let folder = Folder::new();
    std::thread::scope(|scope| {
        for writer in 0..8 {
            let (folder, args) = (&folder, format!("play --x-name W{writer}"));
            scope.spawn(move || {
                for _ in 0..3 {
                    let run = folder.run(&args, "2 2 1 1 3 3 1 2 1 3 2 3 2 1 3 1 3 2");
                    assert_eq!((run.code, &*run.stderr), (0, ""));
                }
            });
        }
    });
    let games = folder.games("game.txt");
    let ids: Vec<_> = games.iter().map(|game| game["id"].as_str().unwrap()).collect();
    assert_eq!(ids, (1..=24).map(|n| format!("Game{n}")).collect::<Vec<_>>());
    assert!(games.iter().all(|game| game["status"] == "draw"));
    assert_eq!(folder.read("game.txt").lines().count(), 1 + 24 * 10);
}

#[test]
fn a_move_that_cannot_be_saved_stops_a_piped_game_with_a_hint() {
    let folder = Folder::new();
    folder.write("file", "");
    let run = folder.run("play --dir file/saves", "2 2 q");
    assert_eq!((run.code, run.stdout.lines().count()), (1, 6));
    assert!(run.stderr.contains("cannot write") && run.stderr.contains("--dir"), "{}", run.stderr);
}

#[cfg(unix)]
#[test]
fn a_disk_that_takes_half_a_line_leaves_the_log_as_it_was() {
    let folder = Folder::new();
    // The limit is 512 bytes, which falls in the middle of the new game's first line.
    let log = format!("{LOG}#{}\n", "-".repeat(480 - LOG.len()));
    folder.write("game.txt", &log);
    let script = ["-c", "ulimit -f 1; echo 2 2 q | \"$0\" play --dir .", crate::folder::BINARY];
    let output = std::process::Command::new("sh")
        .args(script)
        .env("POSIXLY_CORRECT", "1")
        .current_dir(folder.path(""))
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("not saved"));
    assert_eq!(folder.read("game.txt"), log);
}

#[test]
fn a_game_xml_that_cannot_be_read_points_to_the_log() {
    let folder = Folder::new();
    folder.write("game.txt", LOG);
    folder.write("game.xml", "<game><st");
    let refused = folder.run("resume", "q");
    assert!(
        refused.code == 1 && refused.stderr.contains("name game.txt after `resume`"),
        "{refused:?}"
    );
    assert_eq!(folder.run("resume game.txt", "q").code, 0);
}

#[test]
fn convert_into_takes_every_good_log_once_and_names_the_bad_ones() {
    let folder = Folder::new();
    for (pupil, moves) in [("ann", "1 1 2 2 q"), ("bo", "3 3 q")] {
        folder.run(&format!("play --dir {pupil} --x-name {pupil}"), moves);
    }
    // A typed game has no start to know it by, and here it is handed in twice.
    folder.write("typed.txt", "Game1, MoveID1, 1, 1, X, [0, 0]\nGame2, MoveID1, 1, 1, O, [0, 0]\n");
    folder.write("copy.xml", r#"<game><step id="1" time="1" row="0" column="0"/></game>"#);
    folder.write("essay.txt", "My holiday\n");
    let collect =
        "convert --into class.txt ann absent.txt essay.txt bo/game.txt typed.txt copy.xml";

    let first = folder.run(collect, "");
    assert_eq!(first.code, 1);
    for said in
        ["no file absent.txt", "essay.txt: line 1", "typed.txt: line 2, Game2", "Wrote 3 games"]
    {
        assert!(first.stderr.contains(said), "{first:?}");
    }
    let class = folder.read("class.txt");
    assert!(
        folder.run(collect, "").stderr.contains("Wrote 0 games to class.txt; it already held 4")
    );
    assert_eq!(folder.read("class.txt"), class);

    folder.run("resume --dir bo", "1 1 q");
    assert_eq!(folder.run("convert --into class.txt ann bo", "").code, 0);
    let moves = |game: &serde_json::Value| game["moves"].as_array().unwrap().len();
    assert_eq!(folder.games("class.txt").iter().map(moves).collect::<Vec<_>>(), [2, 2, 1]);
}

#[test]
fn convert_without_into_writes_nothing_unless_it_has_exactly_two_paths() {
    let folder = Folder::new();
    folder.run("play", "1 1 q");
    for args in ["convert game.txt", "convert game.txt game.xml other.txt"] {
        let run = folder.run(args, "");
        assert!(run.code == 2 && run.stderr.contains("--into"), "{run:?}");
    }
    assert!(!folder.path("other.txt").exists());
}
