//! The commands for other people's programs.

mod args;
mod check;
pub(crate) mod engine;
mod entrant;
mod matches;

use clap::Subcommand;
use frontend::console;
use logic::Cancel;

use self::args::{CheckArgs, MatchArgs};
use crate::failure::Failure;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Ask bots for their move in every position, and show where they go wrong
    Check(CheckArgs),
    /// Play a league of levels and bots, every pair with both marks
    Match(Box<MatchArgs>),
    /// Play as a Gomocup engine, on standard input and output
    Engine,
}

pub(crate) fn run(command: Command) -> Result<(), Failure> {
    match command {
        Command::Check(args) => check::run(&args),
        Command::Match(args) => matches::play(*args),
        Command::Engine => engine::run(),
    }
}

/// Makes sure that no bot outlives this program, and returns what Ctrl-C now cancels.
fn prepare_for_bots() -> Result<Cancel, Failure> {
    let stop = Cancel::default();
    let on_ctrl_c = stop.clone();
    console::on_interrupt(move || on_ctrl_c.cancel())?;
    bots::engine::adopt_orphans();
    Ok(stop)
}
