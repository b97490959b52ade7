//! Students' `minimax` functions. `.ci/bots` runs these, since they need Python.

use serde_json::{Value, json};

use super::scripts::{self, checked, install, zip};
use crate::folder::Folder;

pub(super) const MINIMAX: &str = include_str!("../../../../docs/samples/minimax/tictactoe.py");

/// The sample as `best`, and then this code.
pub(super) fn using_best(code: &str) -> String {
    MINIMAX.replace("def minimax", "def best") + "\n" + code + "\n"
}

#[test]
#[ignore = "needs python3"]
fn a_function_is_found_however_it_was_handed_in() {
    let folder = Folder::new();
    let noisy = using_best(
        "import os\nos.system('echo 0,0')\ndef minimax(board):\n    print('OK', 1, 1)\n    return list(best(board))",
    );
    install(&folder, "alone/tictactoe.py", &format!("\u{feff}{}", noisy.replace('\n', "\r\n")));
    install(
        &folder,
        "deep/hw/src/ai.py",
        "from .search import best\nimport settings\ndef minimax(board): return best(board)",
    );
    install(&folder, "deep/hw/src/search.py", &using_best(""));
    install(&folder, "deep/hw/settings.py", "");
    install(&folder, "deep/hw/.ipynb_checkpoints/ai.py", "def minimax(board): pass");
    folder.write(
        "tie.zip",
        zip(&[("a/tictactoe.py", MINIMAX.as_bytes()), ("a/old.py", b"def minimax(board): pass")]),
    );
    install(&folder, "canvas/leeann_501_9001_tictactoe.py", "def minimax(board): pass");
    install(
        &folder,
        "canvas/leeann_501_9002_tictactoe-1.py",
        "import token\ndef minimax(board): return token.best(board)",
    );
    install(&folder, "canvas/leeann_501_9003_token-1.py", &using_best(""));
    // A bot that speaks the protocol stays one, whatever it defines.
    let bot = include_str!("../../../../docs/samples/bot.py").replace("choose_move", "minimax");
    install(&folder, "speaks/player.py", &bot);

    let given = "alone/tictactoe.py deep tie.zip canvas/leeann_501_9002_tictactoe-1.py";
    for flags in ["", "--trust"] {
        let rows = checked(&folder, &format!("{given} speaks {flags}"));
        assert!(
            rows[..4].iter().all(|row| row["percent"] == 100.0 && row["changed_board"] == false),
            "{rows:?}"
        );
        assert!(rows[4]["percent"] == 44.0 && rows[4]["changed_board"].is_null());
    }
    assert!(!folder.path("deep/hw/src/__pycache__").exists());
}

#[test]
#[ignore = "needs python3"]
fn a_function_of_another_shape_is_not_checked_and_the_cause_is_given() {
    let folder = Folder::new();
    let asks = "while True:\n    try: input('Move: ')\n    except: print('Again')";
    let cases = [
        (
            "def minimax(board, depth, player): pass",
            "minimax(board, depth, player) cannot be called",
            "--adapter",
        ),
        (
            "def minimax(b): return 3 * best(b)[0] + best(b)[1]",
            "which is no (row, column)",
            "--adapter",
        ),
        ("def minimax(b): return 1, best(b)", "it returned (1, (", "--adapter"),
        ("def minimax(b): pass", "it returned None", "--adapter"),
        ("def minimax(b): raise NotImplementedError", "it raised NotImplementedError", "--adapter"),
        ("class Player:\n    def minimax(self, b): pass", "inside a class", "--adapter"),
        ("def choose(b): pass", "defines no minimax", "--adapter"),
        (&format!("minimax = best\n{asks}"), "asks for input", "__main__"),
        ("minimax = best\nexit()", "exits when it is imported", "__main__"),
        ("minimax = best\nimport absent", "ModuleNotFoundError", "absent"),
        ("def minimax(b) pass", "SyntaxError", "line "),
    ];
    for (number, (code, ..)) in cases.iter().enumerate() {
        install(
            &folder,
            &format!("class/S_{number:02}_assignsubmission_file/ai.py"),
            &using_best(code),
        );
    }
    let rows = checked(&folder, "class");
    assert_eq!(rows.len(), cases.len());
    for (row, (_, cause, advice)) in rows.iter().zip(cases) {
        let why = row["not_checked"].as_str().unwrap();
        assert!(why.contains(cause) && why.contains(advice) && !why.contains("--trust"), "{why}");
        assert_eq!([&row["right"], &row["percent"]], [&Value::Null; 2]);
    }
}

#[test]
#[ignore = "needs python3"]
fn a_report_on_a_function_is_in_its_own_terms() {
    let folder = Folder::new();
    let always_maximises = "def minimax(board):
    cells = tuple(cell for row in board for cell in row)
    sign = 1 if cells.count('X') == cells.count('O') else -1
    at = max(empty(cells), key=lambda at: -sign * value(after(cells, at)))
    board[at // 3][at % 3] = 'X'
    assert cells != ('X',) + (None,) * 8, 'not the corner'
    return at // 3, at % 3";
    install(&folder, "ann/tictactoe.py", &using_best(always_maximises));
    let told = scripts::run(&folder, "check ann").stdout;
    // Newer Pythons underline the part of a line that failed.
    let lines: Vec<&str> = told.lines().filter(|line| !line.contains("^^")).collect();
    insta::assert_snapshot!(lines.join("\n").replace(" --trust", ""));
}

#[test]
#[ignore = "needs python3"]
fn one_adapter_fits_a_courses_own_shape() {
    let folder = Folder::new();
    let adapter = "def move(student, board):\n    return divmod(student.pick([cell or ' ' for row in board for cell in row]), 3)";
    folder.write("shape.py", adapter);
    let right = "def pick(cells):\n    r, c = best([[None if m == ' ' else m for m in cells]])\n    return 3 * r + c";
    install(&folder, "ann/ai.py", &using_best(right));
    install(&folder, "bo/ai.py", "def pick(cells): return cells.index(' ')");
    let told = scripts::run(&folder, "check ann bo --adapter shape.py").stdout;
    for line in [
        "ann: perfect",
        "  pick(['X', 'O', ' ', 'X', 'O', ' ', ' ', ' ', ' '])\n",
        "it returned 2, marked ?",
        "Right was 6, marked *",
        "--adapter shape.py",
    ] {
        assert!(told.contains(line), "{line} in {told}");
    }
    let wrong = scripts::run(&folder, "check ann --adapter bo/ai.py");
    assert!(wrong.code == 1 && wrong.stderr.contains("defines move(student, board)"), "{wrong:?}");
}

#[test]
#[ignore = "needs python3"]
fn with_no_flags_functions_play_on_3x3_and_a_slow_one_wins() {
    let folder = Folder::new();
    let slow = "import time\ndef minimax(b):\n    time.sleep(0 if any(map(any, b)) else 1.5)\n    return best(b)";
    install(&folder, "ann/tictactoe.py", &using_best(slow));
    install(&folder, "bo/tictactoe.py", "def minimax(b): return divmod(sum(b, []).index(None), 3)");
    install(&folder, "cy/tictactoe.py", "def minimax(b): return 0, 0");
    let run = scripts::run(&folder, "match ann bo cy --games 2 --json");
    let (result, ann) = (scripts::json(&run), scripts::player(&run, "ann"));
    assert_eq!(json!([result["rows"], ann["rank"], ann["lost"]]), json!([3, 1, 0]));

    let told = scripts::run(&folder, "match cy bo --games 2").stdout;
    assert!(
        told.contains(
            "it returned (0, 0), but that cell is taken by X\n  The call was minimax([['X',"
        ),
        "{told}"
    );
    assert!(!told.contains("sent"), "{told}");
}
