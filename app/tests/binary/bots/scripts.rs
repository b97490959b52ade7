//! Bots made of shell scripts.

use std::io::{Cursor, Write};
use std::process::{Child, Command};

use serde_json::Value;

use crate::folder::{Folder, Run};

/// A sample of 3x4, which is quicker for a shell script than all of 3x3.
pub(super) const SAMPLE: &str = "--board 3x4 --seed 1";

/// Runs `check` or `match` as a user would, who must add `--trust` where work cannot be confined.
pub(super) fn run_with(folder: &Folder, args: &[&str]) -> Run {
    let needs_trust = bots::confinement_gap().is_some() && !args.contains(&"--trust");
    folder.run_with(&[args, if needs_trust { &["--trust"] } else { &[] }].concat(), "")
}

/// The same, with arguments that hold no spaces.
pub(super) fn run(folder: &Folder, args: &str) -> Run {
    run_with(folder, &args.split_whitespace().collect::<Vec<_>>())
}

/// A bot that runs `on_its_turn` whenever it is to move, and notes all that it is sent.
pub(super) fn bot(folder: &Folder, name: &str, on_its_turn: &str) -> String {
    let script = format!(
        "while IFS= read -r line; do printf '%s\\n' \"$line\" >> {name}.heard; case $line in \
         START*) echo OK;; BEGIN*|TURN*|DONE*) {on_its_turn};; PLAY*) echo \"${{line#PLAY }}\";; \
         END*) exit;; esac; done\n"
    );
    folder.write(name, script);
    format!("cmd:sh {name}")
}

/// A script that takes the first empty cell of a board of up to 5x5, row by row.
///
/// `habits` are arms of its `case`, which come before the usual ones. They see each line as it was
/// sent, but for the LF, and `$cr` is a CR.
pub(super) fn first_empty(habits: &str) -> String {
    format!(
        r#"#!/bin/sh
cr='\r'
move() {{
    for y in 0 1 2 3 4; do for x in 0 1 2 3 4; do
        if [ $x -lt $width ] && [ $y -lt $height ]; then
            case $taken in *" $x,$y"*) ;; *) taken="$taken $x,$y"; echo $x,$y; return;; esac
        fi
    done; done
    echo ERROR the board is full
}}
while IFS= read -r line; do
    case $line in
    {habits}
    START*|RECTSTART*)
        line=${{line%"$cr"}} && size=${{line#* }} && width=${{size%,*}} && height=${{size#*,}}
        taken=; echo OK;;
    RESTART*) taken=; echo OK;;
    BOARD*) taken=;;
    [0-9]*) taken="$taken $line";;
    TURN*) taken="$taken ${{line#TURN }}"; move;;
    BEGIN*|DONE*) move;;
    END*) exit;;
    esac
done
"#
    )
    .replace("\\r", "\r")
}

/// Writes an executable, and the folders that it is in. Another process does it: a file that this
/// one had open could be too busy to run.
pub(super) fn install(folder: &Folder, path: &str, script: &str) {
    let write = r#"mkdir -p "${0%/*}" && printf %s "$1" > "$0" && chmod +x "$0""#;
    let status = Command::new("sh").args(["-c", write]).arg(folder.path(path)).arg(script).status();
    assert!(status.unwrap().success());
}

/// A zip as Windows makes it, in which no file is executable.
pub(super) fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub(super) fn signal(name: &str, child: &Child) {
    let kill = format!("kill -{name} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

/// Whether any of the processes that a file lists is still running.
pub(super) fn is_running(folder: &Folder, pid_file: &str) -> bool {
    folder.read(pid_file).lines().any(|pid| {
        let state = Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap().stdout;
        state.trim_ascii().first().is_some_and(|&letter| letter != b'Z')
    })
}

pub(super) fn json(run: &Run) -> Value {
    serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{run:?}"))
}

/// The rows in the JSON of a check.
pub(super) fn checked(folder: &Folder, args: &str) -> Vec<Value> {
    json(&run(folder, &format!("check {args} --json")))["bots"].as_array().unwrap().clone()
}

/// A player's row in the JSON of a match.
pub(super) fn player(run: &Run, name: &str) -> Value {
    let result = json(run);
    let found = result["players"].as_array().unwrap().iter().find(|row| row["name"] == name);
    found.unwrap_or_else(|| panic!("{run:?}")).clone()
}
