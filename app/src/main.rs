#![doc = include_str!("../README.md")]

// The core: the arguments, the driver that starts a game, and saved games.
mod board_args;
mod cli;
mod driver;
mod failure;
mod saves;
mod seed;

// The extras.
mod bots;
mod learning;
mod lobby;

use std::io::BufRead;
use std::process::ExitCode;

use clap::Parser;
use frontend::console;

use crate::cli::Cli;
use crate::driver::GameDriver;
use crate::failure::Failure;

/// Only this function picks exit codes: 0 on success, 1 on bad data or a failure, 2 on bad usage.
fn main() -> ExitCode {
    // Windows' shells leave wildcards to the program.
    let cli = Cli::parse_from(wild::args_os());
    console::survive_size_limits();
    // After a double click there is no command, and the window closes with the program.
    let may_close = cli.command.is_none() && console::is_terminal();
    let (message, code) = match GameDriver::new(cli.dir, cli.plain).run(cli.command) {
        Ok(()) | Err(Failure::OutputClosed) => return ExitCode::SUCCESS,
        Err(Failure::Reported) => return ExitCode::from(1),
        Err(Failure::Failed(message)) => (message, 1),
        Err(Failure::Usage(message)) => (message, 2),
    };
    console::tell(format_args!("error: {message}"));
    if may_close {
        console::tell("Press Enter to close.");
        let _ = console::input().skip_until(b'\n');
    }
    ExitCode::from(code)
}
