//! The runner itself: it passes on the fixtures, and it can fail.
#![expect(clippy::disallowed_methods, clippy::unwrap_used)]

use std::path::Path;
use std::process::Command;

/// Runs from a folder far from the fixtures. Returns whether it succeeded, and its last line.
fn run(fixtures: Option<&Path>) -> (bool, String) {
    let mut runner = Command::new(env!("CARGO_BIN_EXE_test-cases"));
    let output = runner.args(fixtures).current_dir(std::env::temp_dir()).output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.success(), said.lines().last().unwrap().to_owned())
}

#[test]
fn every_fixture_passes() {
    let (passed, summary) = run(None);
    let count: usize = summary.strip_suffix(" passed, 0 failed").expect(&summary).parse().unwrap();
    assert!(passed && count >= 15, "{summary}");
}

#[test]
fn a_wrong_or_missing_expectation_fails() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name, text| std::fs::write(folder.path().join(name), text).unwrap();
    let failure = (false, "0 passed, 1 failed".to_owned());
    write("game.txt", "Game1, MoveID1, 1, 1, X, [0, 0]\n");
    assert_eq!(run(Some(folder.path())), failure);
    for wrong in ["Game1: x_won\nX . .\n. . .\n. . .", "Game1: unfinished\n. X .\n. . .\n. . .", ""]
    {
        write("expected.txt", wrong);
        assert_eq!(run(Some(folder.path())), failure, "{wrong}");
    }
    write("expected.txt", "Game1: unfinished\nX . .\n. . .\n. . .");
    assert_eq!(run(Some(folder.path())), (true, "1 passed, 0 failed".to_owned()));
}

#[test]
fn finding_no_fixture_fails() {
    let (passed, said) = run(Some(tempfile::tempdir().unwrap().path()));
    assert!(!passed && said.contains("no fixture"), "{said}");
}
