//! Trains the search's weights. `docs/search.md` tells how to use it.

#![allow(
    clippy::print_stdout,
    clippy::print_stderr,
    clippy::disallowed_methods,
    reason = "a command-line tool"
)]

use std::error::Error;

use logic::tuning::{self, Generation};

const USAGE: &str = "usage: tune train SEED, tune play FIRST_SEED GAMES NODES, or tune fit < games";

/// Early weights are poor whatever the depth, so their games are few and shallow.
const GENERATIONS: [Generation; 8] = [
    Generation { games: 1_500, nodes: 200 },
    Generation { games: 2_000, nodes: 300 },
    Generation { games: 2_500, nodes: 400 },
    Generation { games: 3_000, nodes: 500 },
    Generation { games: 4_000, nodes: 600 },
    Generation { games: 6_000, nodes: 800 },
    Generation { games: 7_000, nodes: 1_000 },
    Generation { games: 7_000, nodes: 1_200 },
];

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["train", seed] => {
            let progress = |done| eprintln!("generation {done} of {}", GENERATIONS.len());
            print!("{}", tuning::train(seed.parse()?, &GENERATIONS, progress));
        }
        ["play", first_seed, games, nodes] => {
            for seed in (first_seed.parse()?..).take(games.parse()?) {
                println!("{}", tuning::play(seed, nodes.parse()?));
            }
        }
        ["fit"] => {
            let games = std::io::read_to_string(std::io::stdin())?;
            print!("{}", tuning::fit(&games).ok_or("a line is not a game")?);
        }
        _ => return Err(USAGE.into()),
    }
    Ok(())
}
