//! The commands that judge a position.

mod args;
mod position;

use clap::Subcommand;

use self::args::{AnalyzeArgs, SolveArgs};
use crate::failure::Failure;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Judge the moves of a position or a saved game, or show minimax at work
    Analyze(AnalyzeArgs),
    /// Prove a position's value, however long that takes
    Solve(SolveArgs),
}

pub(crate) fn run(command: Command) -> Result<(), Failure> {
    match command {
        Command::Analyze(args) => position::analyze(&args),
        Command::Solve(args) => position::solve(&args),
    }
}
