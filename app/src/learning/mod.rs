//! The commands that judge a position or a game.

mod args;
mod position;
mod review;
mod saved_game;

use std::io::{self, BufWriter, Write};
use std::path::Path;

use clap::Subcommand;
use frontend::console;

use self::args::{AnalyzeArgs, ReviewArgs, SolveArgs};
use crate::failure::Failure;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Find the move that decided a saved game, and what was better
    Review(ReviewArgs),
    /// Judge the moves of a position or a saved game, or show minimax at work
    Analyze(AnalyzeArgs),
    /// Prove a position's value, however long that takes
    Solve(SolveArgs),
}

pub(crate) fn run(command: Command, folder: &Path) -> Result<(), Failure> {
    match command {
        Command::Review(args) => review::review(&args, folder),
        Command::Analyze(args) => position::analyze(&args),
        Command::Solve(args) => position::solve(&args),
    }
}

fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    let mut out = BufWriter::new(console::output());
    write(&mut out).and_then(|()| out.flush()).map_err(Failure::of_output)
}
