use std::time::Duration;

use chrono::DateTime;

use super::limits::Limits;
use super::run;

/// The answers to a script, with `/` for a line's end. There is no time to think, so they do not vary.
fn answers(script: &str) -> Vec<String> {
    let input = format!("INFO timeout_turn 0\r\n{}", script.replace('/', "\r\n"));
    let mut output = Vec::new();
    run(input.as_bytes(), &mut output, DateTime::UNIX_EPOCH, 0).unwrap();
    String::from_utf8(output).unwrap().lines().map(str::to_owned).collect()
}

/// The opponent has four along the top row, open only at 4,0.
const MUST_BLOCK: &str = "BOARD/0,0,2/1,0,2/2,0,2/3,0,2/9,9,1/9,5,1/5,9,1/DONE";

#[test]
fn a_cell_is_its_column_then_its_row() {
    assert_eq!(answers("RECTSTART 21,5/BEGIN"), ["OK", "10,2"]);
    assert_eq!(answers(&format!("START 15/{MUST_BLOCK}")), ["OK", "4,0"]);
}

#[test]
fn it_tells_its_own_stones_from_the_opponents() {
    let board = "BOARD/0,0,2/1,0,2/2,0,2/3,0,2/0,5,1/1,5,1/2,5,1/3,5,1/DONE";
    assert_eq!(
        answers(&format!("START 15/{board}/TURN 4,0")),
        ["OK", "4,5", "ERROR the game is over"]
    );
}

#[test]
fn stones_can_be_taken_back_in_any_order() {
    let script = format!("START 15/{MUST_BLOCK}/TAKEBACK 3,0/TAKEBACK 4,0/TURN 4,0");
    assert_eq!(answers(&script), ["OK", "4,0", "OK", "OK", "3,0"]);
}

#[test]
fn restart_clears_the_board_and_end_ends() {
    assert_eq!(answers("start 9//begin/RESTART/BEGIN/END/BEGIN"), ["OK", "4,4", "OK", "4,4"]);
    assert_eq!(answers("START 9/BOARD/1,1,2/END/ABOUT"), ["OK"]);
}

#[test]
fn another_rule_is_refused_at_each_move_until_it_is_withdrawn() {
    let refusal = "ERROR unsupported rule: only rule 0, five or more in a row, is played";
    let script = "START 9/INFO rule 4/INFO folder C:\\a b/BEGIN/INFO rule 0/BEGIN";
    assert_eq!(answers(script), ["OK", refusal, "4,4"]);
    assert_eq!(answers("START 9/INFO rule 1/INFO rule 0/BEGIN"), ["OK", "4,4"]);
}

#[test]
fn info_win_sets_the_line_on_any_board() {
    let two_each = "BOARD/0,0,2/1,0,2/0,2,1/1,2,1/DONE/TURN 2,0";
    for start in ["START 3", "START 9/INFO win 3", "INFO win 3/RECTSTART 4,9"] {
        assert_eq!(
            answers(&format!("{start}/{two_each}")),
            ["OK", "2,2", "ERROR the game is over"]
        );
    }
    let refusal = "ERROR unsupported win: on 4x4 the line to make is from 3 to 4";
    assert_eq!(answers("START 4/INFO win 5/BEGIN/INFO win x/BEGIN"), ["OK", refusal, refusal]);
}

#[test]
fn a_board_with_uneven_counts_gets_a_move() {
    assert_eq!(answers("START 15/BOARD/0,0,2/1,0,2/2,0,2/3,0,2/DONE"), ["OK", "4,0"]);
    assert_eq!(answers("START 3/BOARD/0,0,1/1,1,1/DONE"), ["OK", "2,2"]);
    let play_on = answers("START 15/BOARD/7,7,1/8,8,1/DONE/TURN 0,0");
    assert!(play_on.len() == 3 && !play_on.concat().contains("ERROR"), "{play_on:?}");
}

#[test]
fn a_bad_request_gets_one_line_and_changes_nothing() {
    let long = "A".repeat(10_000);
    for (request, expected) in [
        ("SWAP2BOARD", "UNKNOWN command SWAP2BOARD"),
        ("SWAP2BOARD/7,7/8,7/9,9/DONE", "UNKNOWN command SWAP2BOARD"),
        (&long, "UNKNOWN command AAAA"),
        ("START 2", "ERROR unsupported size"),
        ("START 26", "ERROR unsupported size"),
        ("START", "ERROR expected a size"),
        ("RECTSTART 15", "ERROR expected a size"),
        ("TURN -1,2", "ERROR expected a cell"),
        ("TURN 1,2,3", "ERROR expected a cell"),
        ("TURN 15,0", "ERROR 15,0: that cell is off the 15x15 board"),
        ("TURN 7,7", "ERROR 7,7: that cell is taken by X"),
        ("TAKEBACK 1,2", "ERROR 1,2: there is no stone to take back"),
        ("BEGIN", "ERROR not my turn: I have 1 stones and the opponent 0"),
        ("BOARD/1,1,3/2,2,1/DONE", "ERROR expected x,y,1 or x,y,2"),
        ("BOARD/1,1,1/1,1,2/DONE", "ERROR 1,1: that cell is taken"),
    ] {
        let answers = answers(&format!("START 15/BEGIN/{request}/TAKEBACK 7,7/BEGIN"));
        assert!(answers[2].starts_with(expected), "{answers:?}");
        assert_eq!(answers[3..], ["OK", "7,7"]);
    }
}

#[test]
fn nothing_is_played_before_start() {
    assert_eq!(
        answers("BEGIN/TURN 1,1/RESTART/TAKEBACK 1,1"),
        ["ERROR no board yet: send START first"; 4]
    );
}

#[test]
fn thinking_keeps_within_the_turn_and_the_game() {
    let think = |info: &[(&str, &str)], spent| {
        let mut limits = Limits::default();
        info.iter().for_each(|(key, value)| limits.set(key, value));
        limits.spend(Duration::from_millis(spent));
        limits.think().as_millis()
    };
    assert_eq!(think(&[], 0), 1000);
    assert_eq!(think(&[("TIMEOUT_TURN", "5000")], 0), 4980);
    assert_eq!(think(&[("TIMEOUT_TURN", "10")], 0), 5);
    assert_eq!(think(&[("TIMEOUT_TURN", "soon")], 0), 1000);
    assert_eq!(think(&[("TIMEOUT_MATCH", "4020")], 2000), 100);
    assert_eq!(think(&[("TIMEOUT_MATCH", "90000"), ("TIME_LEFT", "-5")], 0), 0);
    assert_eq!(think(&[("TIMEOUT_MATCH", "0"), ("TIME_LEFT", "0")], 0), 1000);
    assert_eq!(think(&[("TIMEOUT_MATCH", "0"), ("TIME_LEFT", "200")], 0), 9);
    assert_eq!(think(&[("TIMEOUT_MATCH", "0"), ("TIME_LEFT", "200")], 300), 0);
}

#[test]
fn a_new_game_forgets_the_time_left_unless_that_was_just_told() {
    let mut limits = Limits::default();
    limits.set("TIME_LEFT", "200");
    limits.start_game();
    assert_eq!(limits.think().as_millis(), 9);
    limits.spend(Duration::ZERO);
    limits.start_game();
    assert_eq!(limits.think().as_millis(), 1000);
}
