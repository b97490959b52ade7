#![doc = include_str!("../README.md")]
#![expect(clippy::disallowed_methods, reason = "this is the runner's console")]

mod fixture;
mod replay;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use fixture::Fixture;

fn main() -> ExitCode {
    let built_in = || Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures");
    let root = std::env::args_os().nth(1).map_or_else(built_in, PathBuf::from);
    match run_all(&root, &mut io::stdout().lock()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: {}: {error}", root.display());
            ExitCode::FAILURE
        }
    }
}

/// Says whether every fixture passed.
fn run_all(root: &Path, out: &mut impl Write) -> io::Result<bool> {
    let fixtures = Fixture::find_all(root)?;
    if fixtures.is_empty() {
        return Err(io::Error::other("no fixture found: each is a folder that holds a game.txt"));
    }
    let mut failed = 0;
    for fixture in &fixtures {
        writeln!(out, "== {}", fixture.name(root))?;
        match check(fixture, out) {
            Ok(()) => writeln!(out, "ok\n")?,
            Err(why) => {
                writeln!(out, "FAILED: {why}\n")?;
                failed += 1;
            }
        }
    }
    writeln!(out, "{} passed, {failed} failed", fixtures.len() - failed)?;
    Ok(failed == 0)
}

/// Replays a fixture, prints what came of it, and compares that with its expected.txt.
fn check(fixture: &Fixture, out: &mut impl Write) -> Result<(), Box<dyn std::error::Error>> {
    let outcome = replay::outcome(fixture)?;
    for line in &outcome {
        writeln!(out, "{line}")?;
    }
    let expected =
        fixture.expected().map_err(|why| format!("cannot read its expected.txt: {why}"))?;
    if outcome != expected {
        return Err(format!("expected\n{}", expected.join("\n")).into());
    }
    Ok(())
}
