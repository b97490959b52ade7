//! The commands for other people's programs.

mod args;
pub(crate) mod engine;

use clap::Subcommand;

use self::args::{CheckArgs, MatchArgs};
use crate::failure::Failure;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Mark students' minimax functions and bots in every position, and show where they go wrong
    Check(CheckArgs),
    /// Play a league of levels and bots, every pair with both marks
    Match(Box<MatchArgs>),
    /// Play as a Gomocup engine, on standard input and output
    Engine,
}

pub(crate) fn run(command: Command) -> Result<(), Failure> {
    let went_well = match command {
        Command::Check(args) => bots::check::run(&args.options()?),
        Command::Match(args) => bots::matches::run(args.options()?),
        Command::Engine => return engine::run(),
    };
    match went_well {
        Ok(true) => Ok(()),
        Ok(false) => Err(Failure::Reported),
        Err(bots::Error::Usage(message)) => Err(Failure::Usage(message)),
        Err(bots::Error::Output(error)) => Err(Failure::of_output(error)),
        Err(error) => Err(error.into()),
    }
}
