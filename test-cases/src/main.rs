#![doc = include_str!("../README.md")]
#![expect(clippy::disallowed_methods, reason = "this is the runner's console")]

mod fixture;
mod replay;
mod runner;

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;

use crate::fixture::Fixture;
use crate::runner::Runner;

/// Replays saved games through the real controller and back end, and compares each outcome with
/// the expected.txt beside it
#[derive(Debug, Parser)]
struct Args {
    /// A game.txt, a game.xml, or a folder to search for them [default: the built-in fixtures]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
}

fn main() -> ExitCode {
    let mut paths = Args::parse().paths;
    if paths.is_empty() {
        paths.push(Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures"));
    }
    let mut fixtures = Vec::new();
    for path in &paths {
        match Fixture::find_all(path) {
            Ok(found) => fixtures.extend(found),
            Err(error) => return fail(&format!("{}: {error}", path.display())),
        }
    }
    match Runner::new(io::stdout().lock()).run_all(&fixtures) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        // The reader has seen enough, as with `| head`.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => fail(&format!("cannot write the output: {error}")),
    }
}

fn fail(message: &str) -> ExitCode {
    let _ = writeln!(io::stderr(), "error: {message}");
    ExitCode::FAILURE
}
