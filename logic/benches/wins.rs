//! How many forced wins `analyze` proves in a second.
//!
//! ```text
//! cargo bench -p logic --bench wins -- [FILE…]
//! ```
//!
//! Each line of a file is a position on 15x15, as in `tests/data/forced-wins.jsonl`, the default.

#![expect(clippy::print_stdout, clippy::disallowed_methods, reason = "a command-line tool")]

use std::error::Error;
use std::time::{Duration, Instant};

use logic::{Budget, Cell, Game, Rules, Value, Verdict, analyze};

const THINK: Duration = Duration::from_secs(1);

fn main() -> Result<(), Box<dyn Error>> {
    let mut files: Vec<String> =
        std::env::args().skip(1).filter(|arg| !arg.starts_with("--")).collect();
    if files.is_empty() {
        files.push(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/forced-wins.jsonl").into());
    }
    for file in files {
        let (mut proved, mut only_seen, mut all, mut slowest) = (0, 0, 0, Duration::ZERO);
        for line in std::fs::read_to_string(&file)?.lines() {
            let moves = serde_json::from_str::<serde_json::Value>(line)?["moves"].take();
            let moves = serde_json::from_value::<Vec<[u8; 2]>>(moves)?.into_iter();
            let game = Game::from_moves(
                Rules::new("15".parse()?, None)?,
                moves.map(|[row, column]| Cell::new(row, column)),
            )?;
            let start = Instant::now();
            match analyze(&game, &Budget::time(THINK), 0).ok_or("the game is over")?.verdict {
                Verdict::Proved { value: Value::Win, .. } => proved += 1,
                Verdict::Estimated(1.0) => only_seen += 1,
                _ => {}
            }
            (all, slowest) = (all + 1, slowest.max(start.elapsed()));
        }
        println!(
            "{file}: {proved} of {all} proved, {only_seen} more seen; the slowest took {slowest:.2?}"
        );
    }
    Ok(())
}
