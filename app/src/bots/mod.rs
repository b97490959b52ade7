//! The commands for other people's programs.

mod args;
pub(crate) mod engine;
mod matches;

use clap::Subcommand;

use self::args::MatchArgs;
use crate::failure::Failure;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Play a league of levels and bots, every pair with both marks
    Match(MatchArgs),
    /// Play as a Gomocup engine, on standard input and output
    Engine,
}

pub(crate) fn run(command: Command) -> Result<(), Failure> {
    match command {
        Command::Match(args) => matches::play(&args),
        Command::Engine => engine::run(),
    }
}
