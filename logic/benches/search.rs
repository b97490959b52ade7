//! The search on large boards: its speed, and how well it keeps to the clock.
//!
//! ```text
//! cargo bench -p logic --bench search
//! ```
//!
//! The node counts are the same on every machine. If a change leaves them alone, it has not
//! touched how the search plays.

#![expect(clippy::print_stdout, reason = "the figures are the benchmark's result")]

use std::error::Error;
use std::time::{Duration, Instant};

use logic::{Budget, Cell, Computer, Game, Level, Rules};

const CASES: [(&str, u8); 5] = [("15", 5), ("25", 5), ("4x25", 4), ("19", 6), ("25", 12)];
const MOVES: usize = 20;
const NODES: u64 = 100_000;
const THINK: Duration = Duration::from_millis(50);

/// What a game of the computer against itself took.
#[derive(Default)]
struct Cost {
    nodes: u64,
    time: Duration,
    slowest: Duration,
}

fn self_play(rules: Rules, budget: &Budget) -> Result<Cost, Box<dyn Error>> {
    let (mut game, mut cost) = (Game::new(rules), Cost::default());
    // From the corner, neither side has an early win.
    game.play(Cell::new(0, 1))?;
    let mut sides = [Computer::new(Level::Best), Computer::new(Level::Best)];
    for turn in 0..MOVES {
        let (computer, start) = (&mut sides[turn % 2], Instant::now());
        let Some(cell) = computer.choose_move(&game, budget, 0) else { break };
        let time = start.elapsed();
        cost.nodes += computer.nodes();
        cost.time += time;
        cost.slowest = cost.slowest.max(time);
        game.play(cell)?;
    }
    Ok(cost)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("board  line      nodes  nodes a second  slowest move, given {THINK:?}");
    for (board, win) in CASES {
        let rules = Rules::new(board.parse()?, Some(win))?;
        // The timed game comes first, so that it pays for whatever is set up once.
        let slowest = self_play(rules, &Budget::time(THINK))?.slowest;
        let Cost { nodes, time, .. } = self_play(rules, &Budget::nodes(NODES))?;
        let (size, speed) = (rules.size().to_string(), nodes as f64 / time.as_secs_f64());
        println!("{size:6} {win:4} {nodes:10} {speed:15.0}  {slowest:.1?}");
    }
    Ok(())
}
