//! Runs fixtures, and prints what each is for, what came of it, and whether that was expected.

use std::io::{self, Write};

use crate::fixture::Fixture;
use crate::replay;

pub(crate) struct Runner<W> {
    out: W,
    passed: usize,
    failed: usize,
    /// How many were only replayed, since they have no expected.txt.
    unchecked: usize,
}

impl<W: Write> Runner<W> {
    pub(crate) fn new(out: W) -> Runner<W> {
        Runner { out, passed: 0, failed: 0, unchecked: 0 }
    }

    /// Returns true if no fixture failed.
    pub(crate) fn run_all(mut self, fixtures: &[Fixture]) -> io::Result<bool> {
        for fixture in fixtures {
            self.run(fixture)?;
        }
        write!(self.out, "{} passed, {} failed", self.passed, self.failed)?;
        if self.unchecked > 0 {
            write!(self.out, ", {} with no expectation", self.unchecked)?;
        }
        writeln!(self.out)?;
        Ok(self.failed == 0)
    }

    fn run(&mut self, fixture: &Fixture) -> io::Result<()> {
        writeln!(self.out, "== {}", fixture.name)?;
        let expected = match fixture.expected() {
            Ok(expected) => expected,
            Err(why) => return self.fail(&format!("cannot read its expected.txt: {why}")),
        };
        if let Some(purpose) = expected.as_ref().and_then(|expected| expected.purpose.as_ref()) {
            writeln!(self.out, "{purpose}")?;
        }
        let outcome = match replay::outcome(fixture) {
            Ok(outcome) => outcome,
            Err(why) => return self.fail(&why.to_string()),
        };
        writeln!(self.out, "{}", outcome.join("\n"))?;
        match expected {
            None => {
                self.unchecked += 1;
                writeln!(
                    self.out,
                    "replayed; it has no expectation, which would be in expected.txt\n"
                )
            }
            Some(expected) if expected.lines == outcome => {
                self.passed += 1;
                writeln!(self.out, "ok\n")
            }
            Some(expected) => self.fail(&format!("expected\n{}", expected.lines.join("\n"))),
        }
    }

    fn fail(&mut self, why: &str) -> io::Result<()> {
        self.failed += 1;
        writeln!(self.out, "FAILED: {why}\n")
    }
}
