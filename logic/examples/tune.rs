//! Fits the search's weights. `docs/search.md` tells how to use it.

#![allow(clippy::print_stdout, clippy::disallowed_methods, reason = "a tool that is a filter")]

use std::error::Error;

use logic::tuning;

const USAGE: &str = "usage: tune play FIRST_SEED GAMES NODES > games, or tune fit < games";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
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
