//! `analyze` and `solve`.

use serde_json::{Value, json};

use crate::folder::{Folder, Run};
#[cfg(unix)]
use crate::terminal::Terminal;

const TWO_CELLS_LEFT: &str = "1 1 2 2 1 2 1 3 3 1 2 1 2 3";

/// X has four in a row that is blocked at one end, and O is to move.
const THREAT_ON_15X15: &str = "8 1 1 1 8 2 1 15 8 3 15 15 8 4";

fn run(args: &str, moves: &str) -> Run {
    let args: Vec<&str> = args.split(' ').chain(["--moves", moves]).collect();
    Folder::new().run_with(&args, "")
}

fn text(args: &str, moves: &str) -> String {
    let run = run(args, moves);
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
    run.stdout
}

fn parsed(args: &str, moves: &str) -> Value {
    serde_json::from_str(&text(args, moves)).unwrap()
}

#[test]
fn analyze_prints_the_documented_json() {
    let cells = r#"[{"cell":[2,1],"value":"draw","plies":null},{"cell":[2,2],"value":"draw","plies":null}]"#;
    let with_best = |[best, next]: [&str; 2]| {
        format!(
            r#"{{"to_move":"O","value":"draw","best":{best},"cells":{cells},"line":[{best},{next}]}}"#
        ) + "\n"
    };
    let printed = text("analyze --json", TWO_CELLS_LEFT);
    let either = [["[2,1]", "[2,2]"], ["[2,2]", "[2,1]"]].map(with_best);
    assert!(either.contains(&printed), "{printed}");
}

#[test]
fn analyze_marks_every_empty_cell() {
    insta::assert_snapshot!(text("analyze --board 3x4 --seed 1", "3,2, 2,3"));
}

#[test]
fn a_seed_repeats_the_choice_among_equal_moves() {
    let best = |seed: u8| parsed(&format!("analyze --json --seed {seed}"), "")["best"].clone();
    let choices: Vec<Value> = (0..4).map(best).collect();
    assert_eq!(choices, (0..4).map(best).collect::<Vec<_>>());
    assert!(choices.iter().any(|choice| *choice != choices[0]), "{choices:?}");
}

#[test]
fn on_a_large_board_proofs_and_estimates_stay_apart() {
    let json = parsed("analyze --board 15 --think 0 --json", THREAT_ON_15X15);
    assert_eq!((&json["value"], &json["best"]), (&json!("unknown"), &json!([7, 4])));
    assert!(json["estimate"].is_f64());
    let cells = json["cells"].as_array().unwrap();
    assert_eq!(cells.len(), 225 - 7);
    for cell in cells {
        let expected = match cell["cell"] == json["best"] {
            true => {
                json!({"cell": [7, 4], "value": "unknown", "plies": null, "estimate": json["estimate"]})
            }
            false => json!({"cell": cell["cell"], "value": "loss", "plies": 2}),
        };
        assert_eq!(*cell, expected);
    }

    let text = text("analyze --board 15 --think 0", THREAT_ON_15X15);
    assert!(
        text.contains(" 8  X  X  X  X  1  .") && text.contains("It blocks a line of four."),
        "{text}"
    );
    assert!(
        text.contains("Every other move is proved to lose.") && !text.contains(" 2. "),
        "{text}"
    );
    assert!(text.contains("only estimated") && text.contains("Not proved."), "{text}");
}

#[test]
fn no_move_ranks_above_the_best_one() {
    let json = parsed("analyze --board 15 --think 50 --json", "8 8 7 9 9 9 7 7 7 8 9 8");
    assert_eq!(json["line"][0], json["best"]);
    let estimates = json["cells"].as_array().unwrap().iter().filter_map(|c| c["estimate"].as_f64());
    assert_eq!(estimates.reduce(f64::max), json["estimate"].as_f64());
}

#[test]
fn a_saved_game_is_analyzed_at_any_move() {
    let folder = Folder::new();
    folder.run("play", "1 1 2 1 1 2 2 2 1 3");
    for file in ["game.txt", "game.xml"] {
        let run = folder.run(&format!("analyze {file} --at 4 --json"), "");
        let json: Value = serde_json::from_str(&run.stdout).unwrap();
        assert_eq!((&json["value"], &json["line"]), (&json!("win"), &json!([[0, 2]])));
    }
    let advice = folder.run("analyze game.txt", "").stderr;
    assert!(advice.contains("`tictactoe review game.txt`") && advice.contains("from 0 to 4"));
    for (args, reason) in [("game.txt --at 6", "from 0 to 5"), ("absent.txt", "absent.txt")] {
        let run = folder.run(&format!("analyze {args}"), "");
        assert!(run.code == 1 && run.stderr.contains(reason), "{run:?}");
    }
}

#[test]
fn the_tree_shows_values_windows_and_cuts_and_the_textbooks_counts() {
    insta::assert_snapshot!(text("analyze --tree --depth 3", "1 1 2 2 1 2 1 3 3 1"));
    let json = parsed("analyze --tree --depth 0 --json", "");
    let counts = [&json["minimax_nodes"], &json["alpha_beta_nodes"]];
    assert_eq!((&json["value"], counts), (&json!("draw"), [&json!(549_946), &json!(18_297)]));
    assert!(text("analyze --tree --dot", TWO_CELLS_LEFT).starts_with("digraph"));
    let large = run("analyze --tree --board 4", "");
    assert!(large.code == 1 && large.stderr.contains("10"), "{large:?}");
}

#[test]
fn solve_proves_a_value_and_counts_its_positions() {
    let json = parsed("solve --board 6x5 --win 4 --json", "");
    assert_eq!((&json["to_move"], &json["value"]), (&json!("X"), &json!("win")));
    let cells = json["cells"].as_array().unwrap();
    assert_eq!(cells.iter().find(|cell| cell["cell"] == json["best"]).unwrap()["value"], "win");
    assert!(json["nodes"].as_u64().unwrap() > 0);

    let draw = text("solve --board 5 --win 4", "");
    assert!(draw.starts_with("5x5, 4 in a row wins. X to move.\nProved: a draw.\n"), "{draw}");
    let loss = text("solve --board 4 --win 3", "2 2");
    assert!(loss.contains("Proved: a loss for O. With best play, X wins in 2 moves"), "{loss}");
}

#[test]
fn a_finished_game_has_no_mover_and_no_best_move() {
    let (won, drawn) = ("1 1 2 1 1 2 2 2 1 3", &format!("{TWO_CELLS_LEFT} 3 2 3 3"));
    let json = json!({"to_move": null, "value": "loss", "best": null, "cells": [], "line": []});
    assert_eq!(parsed("analyze --json", won), json);
    let json = json!({"to_move": null, "value": "draw", "best": null, "cells": [], "nodes": 0});
    assert_eq!(parsed("solve --json", drawn), json);
    assert!(text("solve", won).ends_with("The game is over: X has won.\n"));
    let analyzed = run("analyze", drawn);
    assert!(analyzed.stdout.ends_with("The game is over: it is a draw.\n"));
    assert!(analyzed.stderr.contains("`tictactoe review`"));
}

#[test]
fn a_bad_position_is_refused_with_the_reason() {
    let cases = [
        ("", "2 2 2 2", 1, "move 2 (row 2, column 2): that cell is taken by X"),
        ("", "0 1", 1, "move 1 (row 0, column 1): that cell is off the 3x3 board"),
        ("", "1 4", 1, "off the 3x3 board"),
        ("", "1 1 2 1 1 2 2 2 1 3 3 3", 1, "move 6 (row 3, column 3): the game is over"),
        ("", "2 2 1", 2, "the last move has a row but no column"),
        ("", "2 b", 2, "\"b\" is not a row or a column"),
        (" --win 4", "", 2, "on 3x3 the line to make is from 3 to 3"),
    ];
    for command in ["analyze", "solve"] {
        for (flags, moves, code, reason) in cases {
            let run = run(&format!("{command}{flags}"), moves);
            assert_eq!((run.code, run.stdout.as_str()), (code, ""), "{run:?}");
            assert!(run.stderr.contains(reason), "{run:?}");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_long_proof_shows_progress_until_ctrl_c() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder, &["solve", "--board", "15"]);
    let status = terminal.expect("Ctrl-C stops.").press("\x03").wait();
    let screen = terminal.screen().contents();
    assert_eq!(status.exit_code(), 1);
    assert!(screen.starts_with("error: stopped after "), "{screen}");
    assert!(screen.trim_end().ends_with("the value is not proved"), "{screen}");
}

#[test]
fn review_passes_over_a_game_with_no_move() {
    let folder = Folder::new();
    folder.run("play", "1 1 2 1 1 2 2 2 1 3");
    folder.run("", "1\n\n\n\n2 2 undo q");
    assert!(folder.run("review", "").stdout.starts_with("Game1"));
    let refused = folder.run("review --game 2", "");
    assert_eq!((refused.code, &*refused.stdout), (1, ""));
    assert!(refused.stderr.contains("no move to review"), "{}", refused.stderr);
}
