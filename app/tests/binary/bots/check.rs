//! `check`. Most of these use a sample of 3x4, which is quicker for a shell script than all of 3x3.

use serde_json::{Value, json};

use super::scripts::{self, first_empty, install};
use crate::folder::{BINARY, Folder};

const SAMPLE: &str = "--board 3x4 --seed 1";

fn bots(folder: &Folder, args: &str) -> Vec<Value> {
    let run = folder.run(&format!("check {args} --json"), "");
    scripts::json(&run)["bots"].as_array().unwrap().clone()
}

#[test]
fn a_perfect_player_gets_one_line() {
    let run = Folder::new().run("check best", "");
    assert!(run.code == 0 && run.stdout.starts_with("best: perfect in all 4,520 positions\n\n"));
}

#[test]
fn a_class_gets_a_table_and_the_match_that_plays_its_bots() {
    let folder = Folder::new();
    install(&folder, "Zoë O'Lee/bot", &first_empty(""));
    install(&folder, "nothing/notes.txt", "");
    install(&folder, "broken/bot", "#!/bin/sh\nexit 1\n");
    let run = folder.run_with(&["check", "Zoë O'Lee/", "nothing", "broken", "--board", "3x4"], "");
    let table: Vec<&str> =
        run.stdout.lines().skip_while(|line| !line.starts_with("Bot ")).collect();
    assert!(table[1].starts_with("Zoë O'Lee  ") && table[2].contains("not checked"), "{run:?}");

    let command = run.stdout.lines().last().unwrap().replace("tictactoe", &format!("'{BINARY}'"));
    let mut shell = std::process::Command::new("sh");
    let played = shell
        .args(["-c", &(command + " --games 2")])
        .current_dir(folder.path(""))
        .output()
        .unwrap();
    let result = String::from_utf8(played.stdout).unwrap();
    assert!(result.starts_with("Zoë O'Lee against best: 0 won"), "{result}");
    assert!(result.contains("Board: 3x4") && !result.contains("forfeit"), "{result}");
}

/// Only a lower bound is asserted, which a busy machine cannot break.
#[test]
fn the_match_has_time_for_a_bot_that_must_fill_its_cache_in_one_move() {
    let folder = Folder::new();
    install(
        &folder,
        "ann/bot",
        &first_empty("DONE*) asked=$((asked + 1)); [ $((asked % 100)) = 0 ] && sleep 0.1; move;;"),
    );
    let told = folder.run("check ann", "").stdout;
    let grace = told.split("--grace ").nth(1).unwrap().split_whitespace().next().unwrap();
    assert!(grace.parse::<u32>().unwrap() >= 45 * 100, "{told}");
}

#[test]
fn a_flawed_bot_is_shown_its_simplest_mistakes_and_the_game_that_beats_it() {
    let folder = Folder::new();
    install(&folder, "7/bot", &first_empty(""));
    let run = folder.run("check 7", "");
    assert_eq!(run.code, 1);
    // The time in the last line depends on the machine.
    insta::assert_snapshot!(run.stdout.split(" --grace").next().unwrap());
}

#[test]
fn a_bot_that_keeps_its_old_marks_gets_the_marks_of_one_that_does_not() {
    let folder = Folder::new();
    let start_keeps = "RECTSTART*) width=4 height=3; echo OK;;";
    for (name, habits) in [
        ("clean", ""),
        ("restart", "BOARD*) ;;"),
        ("start", "BOARD*) ;; RESTART*) echo UNKNOWN;;"),
        ("never", &format!("BOARD*) ;; RESTART*) echo OK;; {start_keeps}")),
    ] {
        install(&folder, &format!("{name}/bot"), &first_empty(habits));
    }
    let rows = bots(&folder, &format!("clean restart start never {SAMPLE} --jobs 4"));
    let cleared: Value = rows.iter().map(|row| row["between_positions"].clone()).collect();
    assert_eq!(cleared, json!([null, "sent RESTART", "sent START", "started afresh"]));
    assert!(rows.iter().all(|row| row["mistakes"] == rows[0]["mistakes"] && row["asked"] == 300));
    assert!(rows[0]["mistakes"].as_array().unwrap().iter().all(|wrong| wrong["played"].is_array()));
}

#[test]
fn a_bot_that_fails_spoils_only_its_own_row() {
    let folder = Folder::new();
    install(&folder, "crash/bot", &first_empty("DONE*) exit 3;;"));
    install(&folder, "empty/notes.txt", "");
    install(&folder, "lost/bot", &first_empty("DONE*) echo -1,-1;;"));
    install(&folder, "lf/bot", &first_empty(r#"DONE"$cr") exit 1;;"#));
    let rows = bots(&folder, &format!("crash empty lost lf best {SAMPLE} --jobs 4"));
    let summary = |row: &Value| json!([row["asked"], row["mistakes"][0]["cause"], row["form"]]);
    assert_eq!(
        rows.iter().map(summary).collect::<Value>(),
        json!([
            [30, "crashed", null],
            [1, "not_started", null],
            [300, "bad_answer", null],
            [300, null, "LF line ends"],
            [300, null, null]
        ])
    );
    assert!(rows[1]["stopped"].as_str().unwrap().contains("no bot.py, Bot.java or executable bot"));
    assert_eq!((&rows[4]["right"], &rows[4]["mistakes"]), (&rows[4]["decisive"], &json!([])));
}

#[test]
fn a_position_whose_request_was_dropped_is_asked_again() {
    let folder = Folder::new();
    let drops_one = "DONE*) asked=$((asked + 1)); [ $asked = 295 ] && mkdir dropped || move;;";
    install(&folder, "drops/bot", &first_empty(drops_one));
    install(&folder, "steady/bot", &first_empty(""));
    let rows = bots(&folder, &format!("drops steady {SAMPLE} --think 3000"));
    assert!(folder.path("drops/dropped").exists());
    assert_eq!((&rows[0]["mistakes"], &rows[0]["asked"]), (&rows[1]["mistakes"], &300.into()));
}

#[test]
fn a_few_silences_end_a_bots_check_and_leave_no_process() {
    let folder = Folder::new();
    install(&folder, "hang/bot", &first_empty("DONE*) sleep 600 & echo $! >> pids; wait;;"));
    install(&folder, "flood/bot", &first_empty("DONE*) yes MESSAGE again;;"));
    folder.write("hang/pids", "");
    let run = folder.run(&format!("check hang flood {SAMPLE} --think 20 --log logs"), "");
    for name in ["hang", "flood"] {
        let verdict = format!("{name}: stopped after 3 of 300 positions of a sample, wrong in 3");
        assert!(run.stdout.contains(&verdict), "{run:?}");
    }
    assert!(run.code == 1 && !scripts::is_running(&folder, "hang/pids"));
    assert!(folder.read("logs/check-hang.txt").contains("< INFO timeout_turn 100\n"));
}

#[test]
fn the_sheet_of_marks_opens_in_excel_with_no_formula() {
    let folder = Folder::new();
    install(&folder, "=Zoë/notes.txt", "");
    let sheet = folder.run(&format!("check =Zoë best {SAMPLE} --csv"), "").stdout;
    let rows: Vec<&str> = sheet.lines().collect();
    assert_eq!(rows[0], "\u{feff}name,positions,decisive,right,mistakes,asked,beaten_in,verdict");
    assert!(rows[1].starts_with("'=Zoë,300,206,0,,1,,\"not checked: "), "{sheet}");
    assert_eq!(rows[2], "best,300,206,206,0,300,,perfect in all 300 positions of a sample");
}

#[test]
fn what_cannot_be_checked_is_refused() {
    let folder = Folder::new();
    for (args, message) in [("best --board 6", "up to 25 cells"), ("nobody", "file that exists")] {
        let run = folder.run(&format!("check {args}"), "");
        assert!(run.code == 2 && run.stderr.contains(message), "{run:?}");
    }
}
