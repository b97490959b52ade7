//! `match` with many players. The bots are shell scripts.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use super::scripts::{bot, is_running, signal};
use crate::folder::{BINARY, Folder, Run};

fn league(folder: &Folder, players: &[&str], flags: &str) -> Run {
    let flags: Vec<&str> = flags.split_whitespace().collect();
    folder.run_with(&[&["match", "--board", "3"], players, &flags].concat(), "")
}

#[test]
fn bad_bots_forfeit_and_the_league_goes_on_and_is_saved() {
    let folder = Folder::new();
    let ours = format!("cmd:'{BINARY}' engine");
    let crash = bot(&folder, "crash", "echo 'NameError: x' >&2; exit 1");
    let flood = bot(&folder, "flood", &format!("exec yes MESSAGE {}", "again".repeat(800)));
    let hang = bot(&folder, "hang", "sleep 600 & echo $! >> children; wait");
    let players = [&*ours, "best", &crash, &flood, &hang, "cmd:./missing"];
    // Only the two that never answer are short of time.
    let limits = "--think 60000,100,60000,200,10,100 --grace 0 --start-time 60000";
    let flags = format!("--games 2 --jobs 8 --json --save games.txt {limits}");
    let run = league(&folder, &players, &flags);
    assert_eq!(run.code, 0, "{run:?}");
    assert!(!is_running(&folder, "children"));

    let result: Value = serde_json::from_str(&run.stdout).unwrap();
    let rows = result["players"].as_array().unwrap();
    let row = |name: &str| rows.iter().find(|row| row["name"] == name).unwrap();
    let counts = |row: &Value| {
        json!([row["won"], row["drawn"], row["lost"], row["forfeited"], row["points"]])
    };
    assert_eq!([&rows[0]["name"], &rows[1]["name"]], [&ours, "best"]);
    assert_eq!(counts(&rows[0]), json!([8, 2, 0, 0, 9.0]));
    assert_eq!(counts(row("cmd:./missing")), json!([0, 0, 10, 10, 0.0]));
    for (name, cause) in [(&crash, "crashed"), (&flood, "flooded"), (&hang, "stalled")] {
        let forfeits = row(name)["forfeits"].as_array().unwrap();
        assert!(forfeits.iter().any(|lost| lost["cause"] == cause), "{forfeits:?}");
    }

    let games = folder.games("games.txt");
    assert_eq!(
        (games.len(), games.iter().filter(|game| game["ending"] == "forfeit").count()),
        (30, 28)
    );
    assert_eq!(folder.run("show games.txt", "").code, 0);
}

#[test]
fn the_table_ranks_the_players_and_tells_what_to_mend() {
    let folder = Folder::new();
    let stubborn = bot(&folder, "a", "echo trying >&2; echo 7,7");
    let run = league(&folder, &[&stubborn, "best", "best"], "--games 2");
    let lines: Vec<&str> = run.stdout.lines().collect();
    let words = |line: usize, count| {
        lines[line].split_whitespace().take(count).collect::<Vec<_>>().join(" ")
    };
    assert_eq!([words(1, 8), words(3, 8)], ["1 best B 3.0 2 2 0 0", "3 sh a 0.0 0 0 4 4"]);
    assert_eq!(words(7, 6), "1 best B - 1 2");
    assert!(
        run.stdout.contains("sh a forfeited 4 games, first game 1: it played illegally"),
        "{run:?}"
    );
    assert!(run.stdout.contains("the column first"), "{run:?}");

    let csv = league(&folder, &["best", "cmd:x;=1+1"], "--games 2 --csv").stdout;
    assert!(csv.lines().nth(2).unwrap().starts_with("2,cmd:x;'=1+1,0,0,2,2,0,"), "{csv}");
}

#[test]
fn a_bot_is_spoken_to_as_the_protocol_says() {
    let folder = Folder::new();
    let suggests = bot(&folder, "a", "printf 'SUGGEST 2,1\\r'");
    league(&folder, &[&suggests, "easy"], "--games 1 --seed 1 --save games.txt");
    assert_eq!(folder.games("games.txt")[0]["moves"][0], json!([1, 2]));
    let heard = folder.read("a.heard");
    let lines: Vec<&str> = heard.split_terminator("\r\n").collect();
    assert_eq!(lines[..4], ["START 3", "INFO win 3", "INFO rule 0", "INFO timeout_turn 100"]);
    assert_eq!(lines[5..8], ["INFO time_left 1000000000", "BEGIN", "PLAY 2,1"]);
    assert!(lines[8].starts_with("INFO time_left ") && lines[9].starts_with("TURN "), "{heard}");
    assert_eq!(lines.last(), Some(&"END"));
}

#[test]
fn both_time_limits_can_be_set_and_overruns_are_counted() {
    let folder = Folder::new();
    folder.write("late", "sleep 600");
    let late = league(&folder, &["cmd:sh late", "easy"], "--games 1 --start-time 50");
    assert!(late.stdout.contains("stalled (no answer in 50 ms)"), "{late:?}");
    let silent = bot(&folder, "silent", ":");
    let silent = league(&folder, &[&silent, "easy"], "--games 1 --think 10 --grace 15");
    assert!(silent.stdout.contains("stalled (no answer in 25 ms)"), "{silent:?}");
    let slow = bot(&folder, "slow", "sleep 0.02; echo 9,9");
    let run = league(&folder, &[&slow, "easy"], "--games 1 --think 10 --grace 60000");
    assert!(
        run.stdout.contains("overran its time on 1 of") && run.stdout.contains("illegally"),
        "{run:?}"
    );
}

/// A long match, one game in, whose bot leaves children about.
fn running_match(folder: &Folder) -> (Child, impl BufRead + use<>) {
    let parent = bot(folder, "a", "sleep 600 & echo $! >> children; echo 9,9");
    let mut child = folder
        .command(&["match", &parent, "easy", "best", "--board=3", "--games=1000000"])
        .spawn()
        .unwrap();
    let mut progress = BufReader::new(child.stderr.take().unwrap());
    progress.by_ref().lines().nth(1).unwrap().unwrap();
    (child, progress)
}

#[test]
fn ctrl_c_prints_the_table_so_far_and_leaves_no_process() {
    let folder = Folder::new();
    let (child, progress) = running_match(&folder);
    signal("INT", &child);
    assert!(std::io::read_to_string(progress).unwrap().contains("Stopped after"));
    let output = child.wait_with_output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("Points against each other"));
    assert!(output.status.code() == Some(1) && !is_running(&folder, "children"));
}

#[test]
fn under_nohup_a_league_plays_on_when_the_terminal_closes() {
    let mut nohup = Command::new("nohup");
    nohup.args([BINARY, "match", "easy", "easy", "--games", "3000"]);
    let mut child =
        nohup.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // Its progress fills the pipe, so it cannot end before the signal.
    let mut progress = BufReader::new(child.stderr.take().unwrap()).lines();
    progress.nth(1).unwrap().unwrap();
    signal("HUP", &child);
    assert!(progress.last().unwrap().unwrap().starts_with("Game 3000 of 3000"));
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_match() {
    let folder = Folder::new();
    let (mut child, progress) = running_match(&folder);
    drop((progress, child.stdout.take()));
    assert!(child.wait().unwrap().success() && !is_running(&folder, "children"));
}

#[test]
fn show_names_a_bot_and_why_it_forfeited() {
    let folder = Folder::new();
    let crash = bot(&folder, "a", r#"printf '# Game7, "x";\tformat=1, 5%%\n' >&2; exit 3"#);
    league(&folder, &[&crash, "best"], "--games 1 --save games.txt");
    let list = folder.run("show games.txt", "").stdout;
    assert!(list.contains("  sh a  best (best)  0      O won by forfeit: X crashed\n"), "{list}");
    folder.run("convert games.txt one.xml", "");
    for file in ["games.txt", "one.xml"] {
        let cause = r#"X crashed (exit status: 3; # Game7, "x"; format=1, 5%)"#;
        let shown = folder.run(&format!("show {file} --game 1"), "").stdout;
        assert!(shown.ends_with(&format!("Cause: {cause}\n")), "{shown}");
        assert_eq!(folder.games(file)[0]["cause"], cause);
    }
}
