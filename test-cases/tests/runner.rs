//! The runner itself: it passes on the fixtures, and it can fail.
#![expect(clippy::disallowed_methods, clippy::unwrap_used)]

use std::path::Path;
use std::process::Command;

const RUNNER: &str = env!("CARGO_BIN_EXE_test-cases");
const ONE_MOVE: &str = "Game1, MoveID1, 1, 1, X, [0, 0]\n";
const ITS_OUTCOME: &str = "Game1: unfinished\nX . .\n. . .\n. . .\n";

/// Runs in `folder`. Returns whether it succeeded, and all that it said.
fn run(folder: &Path, args: &[&str]) -> (bool, String) {
    let output = Command::new(RUNNER).args(args).current_dir(folder).output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn every_fixture_passes() {
    let (passed, said) = run(&std::env::temp_dir(), &[]);
    let count = said.lines().filter(|line| line.starts_with("== ")).count();
    assert!(passed && count >= 15, "{said}");
    assert!(said.ends_with(&format!("\n{count} passed, 0 failed\n")), "{said}");
    // Each says what it is for.
    assert_eq!(said.lines().filter(|line| line.starts_with("# ")).count(), count);
    assert!(said.contains("row-win\n# X takes the top row.\nGame1: x_won\n"), "{said}");
}

#[test]
fn a_wrong_expectation_fails() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name, text| std::fs::write(folder.path().join(name), text).unwrap();
    write("game.txt", ONE_MOVE);
    for (expected, summary) in [
        ("Game1: x_won\nX . .\n. . .\n. . .", "0 passed, 1 failed\n"),
        ("Game1: unfinished\n. X .\n. . .\n. . .", "0 passed, 1 failed\n"),
        ("", "0 passed, 1 failed\n"),
        (ITS_OUTCOME, "1 passed, 0 failed\n"),
    ] {
        write("expected.txt", expected);
        for path in [".", "game.txt"] {
            let (passed, said) = run(folder.path(), &[path]);
            assert!(said.ends_with(summary) && passed == (expected == ITS_OUTCOME), "{said}");
        }
    }
}

#[test]
fn a_lone_game_is_replayed_and_said_to_have_no_expectation() {
    let folder = tempfile::tempdir().unwrap();
    let xml = r#"<game id="Game1"><step id="1" row="0" column="0"/></game>"#;
    std::fs::create_dir(folder.path().join("mine")).unwrap();
    for (name, text) in [("mine/game.txt", ONE_MOVE), ("other.txt", ONE_MOVE), ("one.xml", xml)] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    for path in ["mine/game.txt", "mine", "other.txt", "one.xml"] {
        let (passed, said) = run(folder.path(), &[path]);
        assert!(passed && said.contains(ITS_OUTCOME), "{said}");
        assert!(said.ends_with("0 passed, 0 failed, 1 with no expectation\n"), "{said}");
    }
}

#[test]
fn finding_no_fixture_fails() {
    let (passed, said) = run(tempfile::tempdir().unwrap().path(), &["."]);
    assert!(!passed && said.contains("no fixture"), "{said}");
}

#[test]
fn it_has_help() {
    let (passed, said) = run(&std::env::temp_dir(), &["--help"]);
    assert!(passed && said.contains("Usage: test-cases"), "{said}");
}

#[test]
fn it_ends_quietly_when_its_reader_has_gone() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Command::new(RUNNER).stdout(writer).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn a_game_xml_is_checked_against_the_expectation_beside_it() {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/complex/shuffled-step-ids");
    let (passed, said) = run(&fixture, &["game.xml"]);
    assert!(passed && said.ends_with("1 passed, 0 failed\n"), "{said}");
}
