//! `match` with bots as students write them and hand them in.

use super::scripts::{self, bot, first_empty, install, player};
use crate::folder::{Folder, Run};

/// Gives up on any word that has a CR after it, and reads numbers as `int` does.
const STRIPS_ONLY_LF: &str = r#"BEGIN"$cr"|DONE"$cr") exit 1;;"#;

/// Two games on 5x5 against `easy`.
fn play(folder: &Folder, name: &str, flags: &str) -> Run {
    let usual = "--board 5 --games 2 --think 0 --grace 60000 --seed 1";
    scripts::run(folder, &format!("match {name} easy {usual} {flags}"))
}

#[test]
fn a_bot_plays_in_the_form_that_it_understands() {
    let folder = Folder::new();
    let no_win = r#""INFO win"*) echo ERROR no such key;;"#;
    for (habits, form) in [
        ("", None),
        (STRIPS_ONLY_LF, Some("LF line ends")),
        (no_win, Some("CR LF line ends and no INFO win")),
        (&format!("{STRIPS_ONLY_LF} {no_win}"), Some("LF line ends and no INFO win")),
    ] {
        install(&folder, "ann/bot", &first_empty(habits));
        for flags in ["--json", "--json --vary --jobs 2", "--json --reuse"] {
            let row = player(&play(&folder, "ann", flags), "ann");
            assert_eq!((&row["forfeited"], row["form"].as_str()), (&0.into(), form), "{row}");
        }
    }
    let told =
        "ann failed when it was first asked, and then played with LF line ends and no INFO win.";
    assert!(play(&folder, "ann", "").stdout.contains(told));
    // With another line to make, it could not know the rules.
    assert_eq!(player(&play(&folder, "ann", "--win 4 --json"), "ann")["forfeited"], 2);
}

#[test]
fn one_request_that_a_bot_answers_with_cr_lf_says_nothing_of_the_others() {
    let folder = Folder::new();
    for trips_on in ["BEGIN", "TURN*", "DONE"] {
        install(&folder, "ann/bot", &first_empty(&format!(r#"{trips_on}"$cr") exit 1;;"#)));
        // It is sent `BEGIN` as X and `TURN` as O, and `BOARD` in the third game.
        folder.write("openings.txt", "1 1\n2 2  3 3\n");
        let openings = if trips_on == "DONE" { "--openings openings.txt" } else { "" };
        for players in ["ann easy", "easy ann", "ann ann/bot --reuse", "ann easy --jobs 4"] {
            let flags = format!("--board 3 --games 4 --grace 60000 --json {openings}");
            let row = player(&scripts::run(&folder, &format!("match {players} {flags}")), "ann");
            assert!(row["forfeited"] == 0 && row["form"] == "LF line ends", "{trips_on}: {row}");
        }
    }
}

#[test]
fn a_fault_that_lf_does_not_cure_is_charged_and_costs_one_more_process() {
    let folder = Folder::new();
    let crashes = r#"START*"$cr") echo CRLF >> starts; width=5 height=5; echo OK;;
        START*) echo LF >> starts; width=5 height=5; echo OK;; TURN*) exit 1;;"#;
    install(&folder, "ann/bot", &first_empty(crashes));
    let row = player(&play(&folder, "ann", "--no-openings --json --trust"), "ann");
    assert!(row["forfeited"] == 2 && row["form"].is_null(), "{row}");
    assert_eq!(folder.read("ann/starts"), "CRLF\nLF\nCRLF\n");
}

#[test]
fn a_fault_at_a_request_that_a_bot_has_answered_before_is_not_tried_again() {
    let folder = Folder::new();
    let once = r#"TURN*) taken="$taken ${line#TURN }"; turns=$turns.
        [ $turns = .. ] && mkdir crashed && exit 1; move;;"#;
    install(&folder, "ann/bot", &first_empty(once));
    assert_eq!(player(&play(&folder, "ann", "--json"), "ann")["forfeited"], 1);
}

#[test]
fn a_dead_bot_costs_its_tries_once_and_its_cause_is_given_once() {
    let folder = Folder::new();
    let dead = bot(&folder, "dead", ":");
    let flags = ["--board", "5", "--games", "10", "--think", "1", "--grace", "0", "--log", "logs"];
    let run = scripts::run_with(&folder, &[&["match", &dead, "easy"], &flags[..]].concat());
    assert_eq!(folder.read("dead.heard").matches("START").count(), 10 + 3);
    assert_eq!(run.stdout.matches("stalled").count(), 1, "{run:?}");
    assert_eq!(run.stderr.matches("stalled").count(), 1, "{run:?}");
    assert!(run.stdout.contains("forfeited 10 games") && !run.stdout.contains("confidence"));
}

#[test]
fn the_fault_of_the_try_that_got_furthest_is_the_one_charged() {
    let folder = Folder::new();
    let habits = r#"START*"$cr") exit 1;; BEGIN|TURN*) echo NameError >&2; exit 2;;"#;
    install(&folder, "ann/bot", &first_empty(habits));
    let run = play(&folder, "ann", "--win 4");
    let told = "it crashed (exit status: 2; NameError)\n  \
                It was last sent `BEGIN`, and it wrote nothing.\n  \
                With CR LF line ends, it crashed (exit status: 1).\n";
    assert!(run.stdout.contains(told), "{run:?}");
}

#[test]
fn the_log_has_a_bots_notes_beside_the_protocol_and_replaces_no_file() {
    let folder = Folder::new();
    let habits =
        "BEGIN*) echo my note >&2; yes DEBUG $(printf %04000d 0) | head -n 400; echo 9,9;;";
    install(&folder, "ann/bot", &first_empty(habits));
    for _ in 0..2 {
        let run =
            scripts::run(&folder, "match ann easy --board 3 --games 1 --grace 60000 --log a/b");
        assert_eq!(run.code, 0, "{run:?}");
    }
    let log = folder.read("a/b/game-001-ann-easy.2.txt");
    for line in ["X < START 3", "X > OK", "X < BEGIN", "X ! my note", "X ? DEBUG", "X > 9,9"] {
        assert!(log.contains(line), "{line}");
    }
    assert!(log.contains("are left out") && log.len() < 1 << 20);
    assert!(folder.path("a/b/game-001-ann-easy.txt").exists());
}

#[test]
fn a_path_runs_in_its_own_folder_and_a_level_comes_before_it() {
    let folder = Folder::new();
    install(&folder, "7/bot", &first_empty("INFO*) [ -f weights ] || exit 1;;"));
    folder.write("7/weights", "");
    let run = scripts::run(
        &folder,
        "match ./7 7/bot cmd:./7/bot 7 --board 3 --games 1 --grace 60000 --json",
    );
    assert!(run.stderr.starts_with("warning: 7 is taken for a level;"), "{run:?}");
    let forfeited = |name| player(&run, name)["forfeited"].as_u64().unwrap();
    assert_eq!(
        ["./7", "7/bot", "cmd:./7/bot", "7"].map(forfeited).map(|n| n > 0),
        [false, false, true, false]
    );
}

/// The Store's stub is there under Python's names, and fails whatever it is asked.
#[test]
fn a_python_that_works_is_found_or_the_run_stops_with_one_error() {
    let folder = Folder::new();
    install(&folder, "ann/bot.py", &first_empty(""));
    install(&folder, "python3", "#!/bin/sh\nexit 49\n");
    let play = || {
        let args = ["match", "ann", "ann", "easy", "--board", "3", "--games", "1", "--trust"];
        folder.command(&args).env("PATH", folder.path("")).output().unwrap()
    };
    let refused = play();
    let errors = String::from_utf8(refused.stderr).unwrap();
    assert!(refused.stdout.is_empty() && errors.starts_with("error: the work needs Python 3"));

    // This launcher runs nothing itself, and says that the interpreter is the shell.
    install(&folder, "py", "#!/bin/sh\n[ $1 = -c ] && printf '/bin/sh\\n/\\n/\\n/\\n'\n");
    let result = String::from_utf8(play().stdout).unwrap();
    assert!(result.contains("Points against") && !result.contains("forfeit"), "{result}");
}

#[test]
fn a_bot_that_fails_on_info_or_forgets_its_own_moves_is_told_so() {
    let folder = Folder::new();
    install(&folder, "ann/bot", &first_empty("INFO*) exit 1;;"));
    for run in [play(&folder, "ann", ""), scripts::run(&folder, "check ann --board 3x4")] {
        assert!(
            run.stdout.contains("It fails on INFO lines") && !run.stdout.contains("last sent"),
            "{run:?}"
        );
    }
    install(&folder, "bo/bot", &first_empty("BEGIN*|TURN*) echo 0,0;;"));
    let told = scripts::run(&folder, "match bo easy --board 3 --games 1").stdout;
    assert!(told.contains("holds its own mark") && !told.contains("column first"), "{told}");
}

#[test]
fn on_a_small_board_a_slow_move_is_an_overrun_and_no_forfeit() {
    let folder = Folder::new();
    install(&folder, "ann/bot", &first_empty("BEGIN*) sleep 1.5; move;;"));
    let row = player(&scripts::run(&folder, "match ann easy --board 3 --games 1 --json"), "ann");
    assert!(row["forfeited"] == 0 && row["overruns"] != 0, "{row}");
}

#[test]
fn with_no_openings_a_large_board_starts_empty() {
    let folder = Folder::new();
    let bot = bot(&folder, "a", "echo 99,99");
    scripts::run_with(&folder, &["match", &bot, "easy", "--games", "1", "--no-openings"]);
    let heard = folder.read("a.heard");
    assert!(heard.contains("START 15") && heard.contains("BEGIN"), "{heard}");
}

#[test]
fn a_bot_that_ignores_end_is_let_go_at_the_end_of_its_input() {
    let folder = Folder::new();
    install(&folder, "ann/bot", &(first_empty("END*) ;;") + "echo bye >> ends"));
    play(&folder, "ann", "--trust");
    assert_eq!(folder.read("ann/ends"), "bye\nbye\n");
}

/// The first bot starts a server, and loses once the second is running. The second looks for the
/// server when the first one's game has been logged.
#[cfg(target_os = "linux")]
#[test]
fn a_games_end_spares_a_helper_that_another_game_may_use() {
    let folder = Folder::new();
    let on_its_turn = "if mkdir first; then \
            (setsid sh -c 'echo $$ > pid; mv pid helper; exec sleep 600' <&- >&- 2>&- &); \
            until [ -f helper ] && [ -f second ]; do sleep 0.01; done; \
        else \
            touch second; until [ -n \"$(ls logs)\" ]; do sleep 0.01; done; \
            kill -0 $(cat helper) && touch alive; \
        fi; echo 9,9";
    let bot = bot(&folder, "a", on_its_turn);
    let flags =
        ["--board", "3", "--games", "2", "--jobs", "2", "--grace", "60000", "--log", "logs"];
    scripts::run_with(&folder, &[&["match", &bot, "easy"], &flags[..]].concat());
    assert!(folder.path("alive").exists() && !scripts::is_running(&folder, "helper"));
}
