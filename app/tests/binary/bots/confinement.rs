//! What work can and cannot reach. Each try is at a file that the test made.

use super::scripts::{self, first_empty, install};
use crate::folder::{Folder, Run};

/// Whether this system can confine. If it cannot, it must refuse to run `work` unasked.
pub(super) fn confines_or_refuses(folder: &Folder, work: &str) -> bool {
    let Some(gap) = bots::confinement_gap() else { return true };
    let run = folder.run(&format!("match {work} easy"), "");
    assert!(run.code == 1 && run.stdout.is_empty(), "{run:?}");
    assert_eq!(run.stderr, format!("error: {gap}. To run the work all the same, add --trust\n"));
    false
}

/// A bot that runs each command before its first move, and then ends with a list of those that worked.
fn trying(commands: &[(&str, String)]) -> String {
    let tries: String = commands
        .iter()
        .map(|(name, command)| format!("({command}) >/dev/null 2>&1 && did=\"$did {name}\"\n"))
        .collect();
    first_empty(&format!("BEGIN*) did=\n{tries}echo \"ERROR did$did.\";;"))
}

/// What the bot says that it did.
fn did(folder: &Folder, args: &str) -> String {
    let args = format!("match {args} --board 3 --games 1 --json");
    let mut command = folder.command(&args.split_whitespace().collect::<Vec<_>>());
    let output =
        command.env("API_TOKEN", "secret").env("TMPDIR", folder.path("tmp")).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    let said = text.split("\"received\":\"ERROR did").nth(1).unwrap_or_else(|| panic!("{text}"));
    said.split('.').next().unwrap().trim().to_owned()
}

#[test]
fn work_reaches_its_own_files_and_nothing_else_unless_it_is_trusted() {
    let folder = Folder::new();
    let at = |name: &str| folder.path(name).display().to_string();
    let tries = [
        (
            "own",
            "cat book && echo more >> book && mkdir -p new && mv book new && mv new/book ."
                .to_owned(),
        ),
        ("temporary", "echo > \"$TMPDIR/scrap\"".to_owned()),
        ("system", "ls /usr/bin".to_owned()),
        ("neighbour", "cat ../bo/bot".to_owned()),
        ("read", format!("cat {}", at("bo/bot"))),
        ("list", format!("ls {}", at(""))),
        ("link", "cat link".to_owned()),
        ("create", format!("echo > {}", at("bo/planted"))),
        ("empty", format!(": > {}", at("notes"))),
        ("delete", format!("rm -f {}", at("notes"))),
        ("secret", "[ -n \"$API_TOKEN\" ]".to_owned()),
    ];
    install(&folder, "ann/bot", &trying(&tries));
    install(&folder, "bo/bot", &first_empty(""));
    install(&folder, "tmp/keep", "");
    folder.write("ann/book", "first");
    folder.write("notes", "the lecturer's");
    std::os::unix::fs::symlink("../bo/bot", folder.path("ann/link")).unwrap();
    if confines_or_refuses(&folder, "ann") {
        assert_eq!(did(&folder, "ann bo"), "own temporary system");
        assert_eq!([folder.read("ann/book"), folder.read("notes")], ["first", "the lecturer's"]);
        // The private folders are gone.
        assert_eq!(std::fs::read_dir(folder.path("tmp")).unwrap().count(), 1);
    }
    assert_eq!(did(&folder, "ann bo --trust"), tries.map(|(name, _)| name).join(" "));
}

#[test]
fn a_lone_file_has_what_lies_beside_it_but_for_hidden_files_and_others_work() {
    let folder = Folder::new();
    let read = |name: &'static str, file: &str| {
        (name, format!("cat {file} || cat {}/{file}", folder.path("").display()))
    };
    let tries = [
        read("book", "book"),
        read("nested", "data/table"),
        read("large", "film"),
        ("write", "echo more >> book && echo > new".to_owned()),
        ("spoil", "echo more >> film".to_owned()),
        read("hidden", ".token"),
        read("entrant", "bo"),
        read("entrants", "class/cy/bot"),
        read("student", "khanbo_502_9004_ai"),
        ("copies", format!("cat {}/tmp/.tictactoe*/2/files/bo", folder.path("").display())),
    ];
    install(&folder, "ann", &trying(&tries));
    for file in
        ["bo", "class/cy/bot", "book", "data/table", ".token", "khanbo_502_9004_ai", "tmp/keep"]
    {
        install(&folder, file, &first_empty(""));
    }
    folder.write("film", vec![0; 11_000_000]);
    if confines_or_refuses(&folder, "ann") {
        assert_eq!(did(&folder, "ann bo class/cy"), "book nested large write");
        assert!(folder.read("book") == first_empty("") && !folder.path("new").exists());
    }
}

#[test]
fn a_bot_that_the_confinement_stopped_is_told_so_and_no_other() {
    let folder = Folder::new();
    folder.write("weights", "");
    let check = |needs: &str| -> Run {
        install(&folder, "ann/bot", &format!("#!/bin/sh\nLC_ALL=C cat {needs}\n"));
        folder.run("check ann --board 3x4", "")
    };
    check("weights");
    if confines_or_refuses(&folder, "ann") {
        for needs in ["../weights", folder.path("weights").to_str().unwrap()] {
            let verdict = check(needs).stdout.lines().next().unwrap().to_owned();
            assert!(
                verdict
                    .ends_with("the confinement stopped it; if you trust this work, add --trust"),
                "{verdict}"
            );
        }
        assert!(!check("weights").stdout.contains("--trust"));

        install(&folder, "bo/notes.txt", "");
        std::os::unix::fs::symlink("../weights", folder.path("bo/Bot.java")).unwrap();
        let told = folder.run("check bo --board 3x4", "").stdout;
        assert!(told.contains("Bot.java is a link out of the work; the confinement"), "{told}");
    }
}

#[test]
fn a_bot_that_crashes_beside_others_keeps_its_exit_status() {
    let folder = Folder::new();
    install(&folder, "ann/bot", &first_empty("BEGIN*|TURN*) exit 3;;"));
    let run = scripts::run(&folder, "match ann easy --board 3 --games 60 --jobs 6 --json");
    let row = scripts::player(&run, "ann");
    assert!(
        row["forfeits"]
            .as_array()
            .unwrap()
            .iter()
            .all(|lost| lost["message"] == "it crashed (exit status: 3)"),
        "{row}"
    );
}

#[test]
fn where_work_cannot_be_confined_a_terminal_asks_once() {
    let folder = Folder::new();
    install(&folder, "ann/bot", &first_empty(""));
    let mut terminal = crate::terminal::Terminal::open(
        &folder,
        &["match", "ann", "ann", "--board", "3", "--games", "1"],
    );
    if bots::confinement_gap().is_some() {
        terminal.expect("[y/N]").press("y\r");
    }
    terminal.expect("1 won, 0 drawn, 0 lost");
}
