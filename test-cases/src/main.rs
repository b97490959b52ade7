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
        let verdict = match (replay::outcome(fixture), fixture.expected()) {
            (Ok(outcome), expected) => {
                outcome.iter().try_for_each(|line| writeln!(out, "{line}"))?;
                match expected {
                    Ok(expected) if expected == outcome => Ok(()),
                    Ok(expected) => Err(format!("expected\n{}", expected.join("\n"))),
                    Err(error) => Err(format!("cannot read its expected.txt: {error}")),
                }
            }
            (Err(error), _) => Err(error.to_string()),
        };
        failed += usize::from(verdict.is_err());
        writeln!(
            out,
            "{}\n",
            verdict.map_or_else(|why| format!("FAILED: {why}"), |()| "ok".into())
        )?;
    }
    writeln!(out, "{} passed, {failed} failed", fixtures.len() - failed)?;
    Ok(failed == 0)
}
