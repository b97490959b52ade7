//! A seeded simulation of the real lobby on a real folder, with every kind of input and of fault.
//!
//! `inputs` makes up what the pupils and the host ask for. The `world` passes time, the `network`
//! drops links or lets them fall silent, and the `server` sleeps, dies and meets a failing disk.
//! After every `batch`, what the lobby has said is held to a teacher's `rules`, and `check` compares
//! the lobby with the `model` and with a fresh `recount` of game.txt.
//!
//! ```text
//! SEEDS=0..8400 cargo test -p lobby --lib simulation
//! ```

mod batch;
mod check;
mod hearing;
mod inputs;
mod model;
mod network;
mod recount;
mod recovery;
mod rules;
mod server;
mod world;

use std::collections::BTreeSet;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

use rand::rngs::Xoshiro256PlusPlus as Dice;
use rand::{RngExt, SeedableRng};
use world::World;

const USUAL_SEEDS: Range<u64> = 0..200;
const STEPS: usize = 120;

/// Nothing, or what the lobby did wrong.
type Verdict = Result<(), String>;

macro_rules! ensure {
    ($condition:expr, $($message:tt)+) => {
        if !$condition {
            return Err(format!($($message)+));
        }
    };
}
use ensure;

/// What the runs have brought about, so that one that tests little cannot pass.
#[derive(Default)]
struct Coverage {
    wanted: BTreeSet<&'static str>,
    seen: BTreeSet<&'static str>,
}

struct Failure {
    fault: String,
    trace: Vec<String>,
}

/// Each step has a seed of its own, so any step can be left out and the rest still make sense.
fn run(seed: u64, steps: &[u64], coverage: &mut Coverage) -> Result<(), Failure> {
    let mut world = World::new(seed, coverage);
    let verdict = catch_unwind(AssertUnwindSafe(|| {
        world.begin()?;
        steps.iter().try_for_each(|&step| world.step(step))?;
        world.settle()?;
        world.end_season()
    }));
    let verdict = verdict.unwrap_or_else(|_| Err("a panic: see above".to_owned()));
    verdict.map_err(|fault| Failure { fault, trace: world.trace })
}

/// Leaves out ever smaller runs of steps, for as long as the same kind of fault remains.
fn shorten(seed: u64, mut steps: Vec<u64>, mut failure: Failure) -> Failure {
    let kind = |failure: &Failure| failure.fault.split(':').next().map(str::to_owned);
    for length in [32, 16, 8, 4, 2, 1, 1] {
        for start in (0..steps.len()).step_by(length).rev() {
            let mut fewer = steps.clone();
            fewer.drain(start..steps.len().min(start + length));
            if let Err(shorter) = run(seed, &fewer, &mut Coverage::default())
                && kind(&shorter) == kind(&failure)
            {
                steps = fewer;
                failure = shorter;
            }
        }
    }
    failure
}

fn seeds() -> Range<u64> {
    let Ok(range) = std::env::var("SEEDS") else { return USUAL_SEEDS };
    let (first, end) = range.split_once("..").expect("SEEDS is a range, such as 0..1000");
    first.parse().unwrap()..end.parse().unwrap()
}

#[test]
fn the_lobby_is_fair_through_every_fault() {
    let mut coverage = Coverage::default();
    coverage.wanted.extend(["line", "draw", "abandoned", "time", "forfeit", "stopped"]);
    coverage.wanted.extend([
        rules::WON_BY_ABSENCE,
        rules::NOBODY_RETURNED,
        rules::LESSON_CUT_SHORT,
    ]);
    for seed in seeds() {
        let mut dice = Dice::seed_from_u64(seed);
        let steps: Vec<u64> = (0..STEPS).map(|_| dice.random()).collect();
        if let Err(failure) = run(seed, &steps, &mut coverage) {
            let Failure { fault, trace } = shorten(seed, steps, failure);
            panic!("SEEDS={seed}..{}\n{}\n{fault}", seed + 1, trace.join("\n"));
        }
    }
    if seeds().count() >= USUAL_SEEDS.count() {
        let missed: Vec<_> = coverage.wanted.difference(&coverage.seen).collect();
        assert!(missed.is_empty(), "these never came about: {missed:?}");
    }
}
