//! `check`, with bots that speak the protocol.

use serde_json::{Value, json};

use super::scripts::{self, SAMPLE, checked, first_empty, install};
use crate::folder::{BINARY, Folder};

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
    let run =
        scripts::run_with(&folder, &["check", "Zoë O'Lee/", "nothing", "broken", "--board", "3x4"]);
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

#[test]
fn a_bot_that_dies_of_one_position_makes_one_mistake() {
    let folder = Folder::new();
    install(&folder, "steady/bot", &first_empty(""));
    // The second position comes while it is not yet known whether the bot forgets the first.
    for (name, number, answer) in
        [("early", 2, "echo 9,9"), ("late", 200, "echo 9,9"), ("legal", 200, "move")]
    {
        let dies = format!(
            r#"DONE*) asked=$((asked + 1)); [ $asked = {number} ] && [ ! -f fatal ] && echo $taken > fatal
            [ -f fatal ] && read fatal < fatal && [ " $fatal" = "$taken" ] && {answer} && exit; move;;"#
        );
        install(&folder, &format!("{name}/bot"), &first_empty(&dies));
    }
    let rows = checked(&folder, &format!("steady early late legal {SAMPLE}"));
    let causes = |row: &Value| {
        let causes =
            row["mistakes"].as_array().unwrap().iter().filter_map(|it| it["cause"].as_str());
        json!([causes.collect::<Vec<_>>(), row["between_positions"]])
    };
    let (none, one) = (json!([[], null]), json!([["illegal_move"], null]));
    assert_eq!(rows.iter().map(causes).collect::<Value>(), json!([none, one, one, none]));
}

#[test]
fn the_numbers_in_a_row_of_the_table_add_up() {
    let folder = Folder::new();
    install(&folder, "lost/bot", &first_empty("DONE*) echo -1,-1;;"));
    let told = scripts::run(&folder, &format!("check lost best {SAMPLE}")).stdout;
    let table = told.lines().skip_while(|line| !line.starts_with("Bot "));
    let rows: Vec<String> =
        table.map(|row| row.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(rows[0], "Bot Percent Right of 206 Wrong Elsewhere Beaten in Verdict");
    assert_eq!(rows[1], "lost 0.00 0 206 94 - wrong in 300 of 300 positions of a sample");
}

#[test]
fn a_closed_terminal_ends_a_check_and_its_bots_though_stderr_is_a_file() {
    let folder = Folder::new();
    let loops = scripts::bot(&folder, "a", "echo $$ > started; mv started pid; exec sleep 600");
    let mut check = folder.command(&["check", &loops]).spawn().unwrap();
    while !folder.path("pid").exists() {
        assert!(check.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    scripts::signal("HUP", &check);
    // The tests may themselves be run under `nohup`.
    if std::process::Command::new("sh").args(["-c", "kill -HUP $$"]).status().unwrap().success() {
        scripts::signal("INT", &check);
    }
    assert!(check.wait().unwrap().code() == Some(1) && !scripts::is_running(&folder, "pid"));
}

#[test]
fn a_flawed_bot_is_shown_its_simplest_mistakes_and_the_game_that_beats_it() {
    let folder = Folder::new();
    install(&folder, "7/bot", &first_empty(""));
    let run = scripts::run(&folder, "check 7");
    assert_eq!(run.code, 1);
    insta::assert_snapshot!(run.stdout.replace(" --trust", ""));

    // The command beside each mistake runs.
    let command =
        run.stdout.split("To see why: tictactoe ").nth(1).unwrap().lines().next().unwrap();
    let (flags, moves) = command.split_once('"').unwrap();
    let args: Vec<&str> = flags.split_whitespace().chain([moves.trim_end_matches('"')]).collect();
    assert_eq!(folder.run_with(&args, "").code, 0);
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
    let rows = checked(&folder, &format!("clean restart start never {SAMPLE} --jobs 4"));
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
    let rows = checked(&folder, &format!("crash empty lost lf best {SAMPLE} --jobs 4"));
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
    let rows = checked(&folder, &format!("drops steady {SAMPLE} --think 3000 --trust"));
    assert!(folder.path("drops/dropped").exists());
    assert_eq!((&rows[0]["mistakes"], &rows[0]["asked"]), (&rows[1]["mistakes"], &300.into()));
}

#[test]
fn a_few_silences_end_a_bots_check_and_leave_no_process() {
    let folder = Folder::new();
    install(&folder, "hang/bot", &first_empty("DONE*) sleep 600 & echo $! >> pids; wait;;"));
    install(&folder, "flood/bot", &first_empty("DONE*) yes MESSAGE again;;"));
    folder.write("hang/pids", "");
    let run =
        scripts::run(&folder, &format!("check hang flood {SAMPLE} --think 20 --log logs --trust"));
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
    let sheet = scripts::run(&folder, &format!("check =Zoë best {SAMPLE} --csv")).stdout;
    let rows: Vec<&str> = sheet.lines().collect();
    assert_eq!(
        rows[0],
        "\u{feff}name,positions,decisive,right,mistakes,asked,beaten_in,verdict,id,percent"
    );
    assert!(rows[1].starts_with("'=Zoë,300,206,,,1,,\"not checked: "), "{sheet}");
    assert_eq!(rows[2], "best,300,206,206,0,300,,perfect in all 300 positions of a sample,,100");
}

#[test]
fn what_cannot_be_checked_is_refused() {
    let folder = Folder::new();
    for (args, message) in [("best --board 6", "up to 25 cells"), ("nobody", "file that exists")] {
        let run = scripts::run(&folder, &format!("check {args}"));
        assert!(run.code == 2 && run.stderr.contains(message), "{run:?}");
    }
}
