//! How long `check` takes over a class, and how much of that is not the students' own thinking.
//! `--class N` sets its size, and `--binary PATH` measures another build. It needs `python3`.
#![expect(clippy::disallowed_methods, clippy::print_stdout, clippy::unwrap_used)]

use std::process::Command;
use std::time::Instant;

use serde_json::Value;

const JOBS: usize = 2;

const FUNCTIONS: [(&str, &str); 2] = [
    ("our sample, with a cache", include_str!("../../docs/samples/minimax/tictactoe.py")),
    ("minimax as students write it", include_str!("student.py")),
];

/// Makes a function time itself. Confined, it can tell the sum only as an error, which it does on
/// the empty board: that is asked last, and counts for no mark.
const STOPWATCH: &str = "
import time
untimed, seconds = minimax, 0
def minimax(board):
    global seconds
    start = time.perf_counter()
    move = untimed(board)
    seconds += time.perf_counter() - start
    assert any(map(any, board)), seconds
    return move
";

fn main() {
    let option = |name: &str| std::env::args().skip_while(|arg| arg != name).nth(1);
    let binary = option("--binary").unwrap_or(env!("CARGO_BIN_EXE_tictactoe").to_owned());
    let class: usize = option("--class").map_or(30, |size| size.parse().unwrap());
    let jobs = JOBS.min(class);
    for (name, source) in FUNCTIONS {
        let folder = tempfile::tempdir().unwrap();
        let download = folder.path().join("download");
        std::fs::create_dir(&download).unwrap();
        for id in 500..500 + class {
            let file = download.join(format!("student_{id}_9{id}_tictactoe.py"));
            std::fs::write(file, format!("{source}{STOPWATCH}")).unwrap();
        }
        let mut check = Command::new(&binary);
        check.arg("check").arg(download).arg("--out").arg(folder.path().join("marked"));
        let start = Instant::now();
        let output = check.args(["--json", "--jobs", &jobs.to_string()]).output().unwrap();
        let seconds = start.elapsed().as_secs_f64();

        let errors = String::from_utf8_lossy(&output.stderr);
        let result: Value = serde_json::from_slice(&output.stdout).expect(&errors);
        let rows = result["bots"].as_array().unwrap();
        assert!(rows.len() == class && rows.iter().all(|row| row["percent"] == 100.0), "{errors}");
        let thinking: f64 = rows.iter().map(seconds_of_thought).sum();
        // All else is ours: unpacking, starting Python, asking, marking, writing, and an idle core.
        let ours = 100.0 * (1.0 - thinking / (seconds * jobs as f64));
        let each = thinking / class as f64;
        println!(
            "{class} of {name}: {seconds:.1} s; each thinks for {each:.2} s; our share is {ours:.1}%"
        );
    }
}

fn seconds_of_thought(row: &Value) -> f64 {
    let message = row["mistakes"][0]["message"].as_str().unwrap();
    message.strip_prefix("it raised AssertionError: ").unwrap().parse().unwrap()
}
