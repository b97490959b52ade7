//! `play`, `resume` and the numbered menu, through pipes and on a plain terminal.

use serde_json::json;

use crate::folder::Folder;
#[cfg(unix)]
use crate::terminal::{ENTER, Terminal};

#[test]
fn a_game_is_played_quit_resumed_and_finished() {
    let folder = Folder::new();
    let first = folder.run("play --x-name Ann --o-name Bob", "1 1 2 1 1 2 q");
    assert_eq!((first.code, &*first.stderr), (0, ""));

    let second = folder.run("resume", "2 2 1 3");
    assert_eq!((second.code, &*second.stderr), (0, ""));
    assert!(second.stdout.starts_with(" X | X |  \n-----------\n O |   |  \n"));
    assert!(second.stdout.ends_with("Game is over! X wins.\n"));

    let games = folder.games("game.txt");
    assert_eq!(games, folder.games("game.xml"));
    assert_eq!(games[0]["moves"], json!([[0, 0], [1, 0], [0, 1], [1, 1], [0, 2]]));
    assert_eq!(games[0]["x"], json!({"id": 1, "name": "Ann", "type": "human"}));
    assert_eq!(games[0]["status"], "x_won");

    let log = folder.read("game.txt");
    let third = folder.run("resume", "3 3");
    assert!(third.stdout.ends_with("Game is over! X wins.\n") && third.stderr.contains("is over"));
    assert_eq!(folder.read("game.txt"), log);
}

#[test]
fn input_that_ends_mid_game_is_an_error_and_the_game_is_saved() {
    let folder = Folder::new();
    let run = folder.run("play", "2 2 1");
    assert_eq!(run.code, 1);
    assert!(run.stderr.contains("input ended"));
    assert_eq!(folder.games("game.txt")[0]["moves"], json!([[1, 1]]));
}

#[test]
fn with_nothing_to_resume_the_sample_is_offered() {
    let folder = Folder::new();
    let run = folder.run("resume", "");
    assert_eq!((run.code, &*run.stdout), (1, ""));
    assert!(run.stderr.contains("no game to resume") && run.stderr.contains("--sample"));

    assert_eq!(folder.run("resume --sample", "2 2 q").code, 0);
    assert_eq!(folder.games("game.txt")[0]["moves"], json!([[0, 0], [0, 1], [1, 1], [2, 2]]));
}

#[test]
fn two_computers_need_no_input_and_a_seed_repeats_their_game() {
    let play = |seed| {
        Folder::new().run(&format!("play --x computer --o computer --seed {seed}"), "").stdout
    };
    assert_eq!(play(1).lines().count(), 9 + 5 + 1);
    assert!(play(1).ends_with("Game is over! Tie game.\n"));
    assert_eq!(play(1), play(1));
    assert_ne!(play(1), play(2));
}

#[test]
fn flags_override_a_setup_file() {
    let folder = Folder::new();
    folder.write("club.txt", "board = 4x6\nx-name = Ann\no: computer\no-level = easy\n");
    folder.run("play --setup club.txt --x-name Zoë --level medium --think 1", "1 6 q");
    let game = &folder.games("game.txt")[0];
    assert_eq!([&game["rows"], &game["columns"], &game["win"]], [4, 6, 4]);
    assert_eq!([&game["x"]["name"], &game["o"]["level"]], ["Zoë", "medium"]);
}

#[test]
fn bad_usage_exits_2_and_bad_data_exits_1() {
    let folder = Folder::new();
    folder.write("bad.txt", "board = 4\nwin = 9\n");
    for (args, code, message) in [
        ("play --board 2", 2, "from 3 to 25"),
        ("play --board 4 --win 5", 2, "from 3 to 4"),
        ("play --level genius", 2, "easy, medium or best"),
        ("play --x-name=", 2, "visible"),
        ("dance", 2, "unrecognized"),
        ("play --setup bad.txt", 1, "bad.txt: line 2"),
        ("play --setup absent.txt", 1, "no file absent.txt"),
        ("show", 1, "game.txt"),
    ] {
        let run = folder.run(args, "");
        assert_eq!((run.code, &*run.stdout), (code, ""), "{args}");
        assert!(run.stderr.contains(message), "{args}: {}", run.stderr);
    }
}

#[test]
fn the_saves_go_where_the_flag_or_the_variable_says() {
    let folder = Folder::new();
    folder.run("play --dir new/place", "1 1 q");
    let shown = folder.command(&["show"]).env("TICTACTOE_DIR", "new/place").output().unwrap();
    assert!(String::from_utf8(shown.stdout).unwrap().contains("O to move"));
    assert!(!folder.path("game.txt").exists());
}

#[test]
fn with_no_terminal_the_menu_is_numbered_and_ends_with_its_input() {
    let run = Folder::new().run("", "");
    assert_eq!(run.code, 0);
    assert!(run.stdout.contains("1) user-user") && run.stdout.contains("4) resume-game"));
}

#[test]
fn moves_in_utf_16_are_played() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let folder = Folder::new();
        let moves: Vec<u8> = "\u{FEFF}2 2\r\n1 1\r\nq\r\n".encode_utf16().flat_map(order).collect();
        assert_eq!(folder.run("play", moves).code, 0);
        assert_eq!(folder.games("game.txt")[0]["moves"], json!([[1, 1], [0, 0]]));
    }
}

#[cfg(unix)]
#[test]
fn on_a_terminal_plain_mode_is_guided() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder, &["play", "--plain", "--x-name", "Ann"]);
    terminal.expect("X is Ann").expect("3 in a row wins").expect("playX ROW COLUMN");
    terminal.press("playX 2 2").press(ENTER).expect("Enter a move for O:").press("q").press(ENTER);
    assert!(terminal.wait().success());
    assert_eq!(folder.games("game.txt")[0]["moves"], json!([[1, 1]]));
}

#[cfg(unix)]
#[test]
fn a_first_line_shorter_than_a_byte_order_mark_is_answered_at_once() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder, &["--plain"]);
    terminal.expect("Choose [1]:").press(ENTER).expect("New game");
}

#[test]
fn play_takes_nothing_from_the_last_game() {
    let folder = Folder::new();
    folder.run("play --board 4 --o computer --level easy", "1 1 q");
    folder.run("play --o computer", "1 1 q");
    let game = &folder.games("game.txt")[1];
    assert_eq!([&game["rows"], &game["o"]["level"]], [&json!(3), &json!("best")]);
}
