//! How fast a long game.txt is shown, beside Python's csv module, and what one save costs.
//! It needs `python3`, and a Unix for the memory figure.
#![expect(clippy::disallowed_methods, clippy::print_stdout, clippy::unwrap_used)]

use std::fmt::Write;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use logic::{Cell, Game, Mark, Rules};
use middleware::{Controller, SystemClock};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

const ROUNDS: usize = 7;

/// Times only the splitting, without the interpreter's start.
const SPLIT: &str = "
import csv, sys, time
start = time.perf_counter()
with open(sys.argv[1], newline='') as file:
    for row in csv.reader(file): pass
print(time.perf_counter() - start)";

/// Runs a command, and prints its seconds from start to exit and its peak memory in KiB.
const RUN: &str = "
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)";

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.txt");
    println!("show --json, best of {ROUNDS}; games interleaved, 1,000 at a time");
    println!("| Log | Lines | Size | show | Python's csv | Peak memory | Allowed |");
    for (kind, described) in [("ours", true), ("typed", false)] {
        for lines in [100_000, 1_000_000] {
            let log = log(lines, described);
            std::fs::write(&path, &log).unwrap();
            let [show, memory, split] = best_of_rounds(&path);
            let size = log.len() as f64 / f64::from(1 << 20);
            let (memory, allowed) = (memory / 1024.0, 2.0 * size + 16.0);
            println!(
                "| {kind} | {lines} | {size:.0} MiB | {show:.3} s | {split:.3} s | {memory:.0} MiB | {allowed:.0} MiB |"
            );
        }
    }
    for lines in [10, 1_000_000] {
        println!("one move saved after {lines} lines: {:.2?} (median)", cost_of_a_move(lines));
    }
}

/// Random games of 3x3. `described` ones have their `#` lines, as ours do.
fn log(lines: usize, described: bool) -> String {
    let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1);
    let mut games: Vec<(usize, Game)> =
        (1..=1000).map(|id| (id, Game::new(Rules::CLASSIC))).collect();
    let (mut text, mut written, mut last_id) = (String::new(), 0, games.len());
    while written < lines {
        let (id, game) = &mut games[rng.random_range(0..1000)];
        let (played, cell) = (game.moves().len(), game.empty_cells().choose(&mut rng).unwrap());
        if described && played == 0 {
            let players =
                "x=human, x-id=1, x-name=Ann, o=computer, o-id=2, o-name=Computer, o-level=best";
            writeln!(
                text,
                "# Game{id}, started=2026-12-25T14:03:07Z, board=3x3, win=3, {players}, format=1"
            )
            .unwrap();
            written += 1;
        }
        let (number, player, mark) = (played + 1, played % 2 + 1, Mark::after(played));
        let (row, column) = (cell.row(), cell.column());
        writeln!(
            text,
            "Game{id}, MoveID{number}, {}, {player}, {mark}, [{row}, {column}]",
            3 * played
        )
        .unwrap();
        written += 1;
        game.play(cell).unwrap();
        if game.outcome().is_some() {
            last_id += 1;
            (*id, *game) = (last_id, Game::new(Rules::CLASSIC));
        }
    }
    text
}

/// The least of each figure: our seconds, our memory, Python's seconds. The two take turns.
fn best_of_rounds(log: &Path) -> [f64; 3] {
    let log = log.to_str().unwrap();
    (0..ROUNDS).fold([f64::INFINITY; 3], |best, _| {
        let ours = python(&[RUN, env!("CARGO_BIN_EXE_tictactoe"), "show", "--json", log]);
        let round = [ours, python(&[SPLIT, log])].concat();
        std::array::from_fn(|figure| best[figure].min(round[figure]))
    })
}

fn python(args: &[&str]) -> Vec<f64> {
    let output = Command::new("python3").arg("-c").args(args).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout)
        .unwrap()
        .split_whitespace()
        .map(|n| n.parse().unwrap())
        .collect()
}

/// A whole move through the controller: lock, append, sync, and game.xml.
fn cost_of_a_move(lines: usize) -> Duration {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("game.txt"), log(lines, true)).unwrap();
    let mut controller = Controller::new(folder.path(), SystemClock, 1);
    let mut costs = Vec::new();
    for _ in 0..100 {
        controller.play_again(0);
        for (played, column) in (0..3).enumerate() {
            let start = Instant::now();
            controller
                .run(middleware::Command::Play(Mark::after(played), Cell::new(0, column)))
                .unwrap();
            costs.push(start.elapsed());
        }
    }
    costs.sort();
    costs[costs.len() / 2]
}
