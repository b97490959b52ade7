//! `engine` and `match`.

use crate::folder::{BINARY, Folder};

/// The engine under the name that makes it one, as a `cmd:` player.
fn install_engine(folder: &Folder) -> String {
    let path = folder.path(&format!("pbrain-ours{}", std::env::consts::EXE_SUFFIX));
    // A link, because a file that was just written can be too busy to run.
    #[cfg(unix)]
    std::os::unix::fs::symlink(BINARY, &path).unwrap();
    #[cfg(not(unix))]
    std::fs::copy(BINARY, &path).unwrap();
    format!("cmd:{}", path.display())
}

#[test]
fn the_engine_speaks_the_protocol_and_saves_nothing() {
    let folder = Folder::new();
    let script = "ABOUT\r\nSTART 15\r\nINFO timeout_turn 30\r\nINFO max_memory 16000000\r\n\
                  BOARD\r\n3,1,1\r\n0,9,2\r\n3,2,1\r\n1,9,2\r\n3,3,1\r\n9,9,2\r\n3,4,1\r\n3,0,2\r\n\
                  DONE\r\nPLAY 1,1\r\nEND\r\n";
    let run = folder.run("engine", script);
    let about = format!("name=\"tictactoe\", version=\"{}\"", env!("CARGO_PKG_VERSION"));
    assert_eq!(run.stdout, format!("{about}\nOK\n3,5\nUNKNOWN command PLAY\n"));
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 0);
}

#[test]
fn a_match_shows_progress_and_then_the_score() {
    let run = Folder::new().run("match best best --games 4 --seed 1", "");
    let result = "best A against best B: 0 won, 4 drawn, 0 lost\n\
                  Score: 50.0% ± 24.5 for best A (95% confidence)\n";
    assert!(run.stdout.starts_with(result), "{run:?}");
    assert!(run.stderr.starts_with("3x3, 3 in a row wins, seed 1\nGame 1 of 4: tie."), "{run:?}");
    assert!(run.stderr.ends_with("Game 4 of 4: tie. Score 2 to 2.\n"), "{run:?}");
}

#[test]
fn a_seed_repeats_a_match() {
    let games = |seed| {
        let run = Folder::new()
            .run(&format!("match medium easy --games 20 --think 60000 --seed {seed}"), "");
        run.stderr.lines().skip(1).map(str::to_owned).collect::<Vec<_>>()
    };
    assert_eq!(games(1), games(1));
    assert_ne!(games(1), games(2));
}

#[test]
fn under_a_pbrain_name_the_binary_plays_a_match_as_an_outside_program() {
    let folder = Folder::new();
    let engine = install_engine(&folder);
    folder.write("openings.txt", "5 5  4 6\n");
    for board in
        [&["--board", "9x13"][..], &["--openings", "openings.txt"], &["--board", "7", "--win", "4"]]
    {
        let args =
            [&["match", &engine, "easy", "--games", "2", "--think", "10", "--seed", "1"], board];
        let run = folder.run_with(&args.concat(), "");
        assert!(run.stdout.contains("against easy: 2 won, 0 drawn, 0 lost"), "{run:?}");
    }
}

#[test]
fn what_cannot_be_played_is_refused_before_the_first_game() {
    let folder = Folder::new();
    folder.write("bad.txt", "2 2\n9 9\n");
    folder.write("latin.txt", b"2\xA02\n");
    for (args, code, message) in [
        ("best easy --openings latin.txt", 1, "UTF-8"),
        ("best hard", 2, "a player is easy, medium, best or cmd:PATH"),
        ("best easy --games 0", 2, "--games"),
        ("best easy --think 1,2,3", 2, "as 100 or as 100,250"),
        ("best easy --win 4", 2, "on 3x3 the line to make is from 3 to 3"),
        ("best", 2, "two players or more"),
        ("best cmd:bot --board 4 --win 5", 2, "the line to make"),
        ("best easy --save one.xml", 1, "name a .txt file"),
        ("best easy --save bad.txt", 1, "not a saved game"),
        ("best cmd:./missing", 1, "cannot run ./missing"),
        ("best easy --openings none.txt", 1, "there is no file none.txt"),
        ("best easy --openings bad.txt", 1, "bad.txt: line 2: row 9, column 9"),
    ] {
        let run = folder.run(&format!("match {args}"), "");
        assert!(
            run.code == code && run.stderr.contains(message) && run.stdout.is_empty(),
            "{run:?}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_faulty_bot_forfeits_with_the_reason() {
    let folder = Folder::new();
    folder.write("opening.txt", "1 1\n");
    let taken = "played illegally (row 1, column 1: that cell is taken by X)";
    let afar = "played illegally (row 1, column 16: that cell is off the 15x15 board)";
    for (name, on_its_turn, reason, wrote) in [
        ("crash", "echo no idea >&2; exit 3", "crashed (exit status: 3; no idea)", "nothing"),
        ("stall", "exec sleep 60", "stalled (no answer in 20 ms)", "nothing"),
        ("taken", "echo MESSAGE hm; echo stray text; echo 0,0", taken, "`0,0`"),
        ("afar", "echo 15,0", afar, "`15,0`"),
        ("refuse", "echo ERROR no", "answered `ERROR no`", "`ERROR no`"),
        ("babble", ":", "answered `pass`", "`pass`"),
        ("mumble", ":", "stalled (no answer in 20 ms)", "`7,7` with no line end"),
    ] {
        // Text that must be there when a short time is up comes with the OK, however busy the machine.
        let (after_ok, grace) = match name {
            "stall" => ("", 10),
            "babble" => ("pass\n", 10),
            "mumble" => ("7,7", 10),
            _ => ("", 60_000),
        };
        let script = format!(
            "#!/bin/sh\nwhile read -r word rest; do case $word in \
             START) printf 'OK\n{after_ok}';; TURN|DONE*) {on_its_turn};; esac; done\n"
        );
        super::scripts::install(&folder, name, &script);
        let flags = format!("--games 2 --think 10 --grace {grace} --openings opening.txt");
        let run = folder.run(&format!("match easy cmd:./{name} {flags}"), "");
        assert!(run.stdout.contains("2 won, 0 drawn, 0 lost"), "{run:?}");
        let told = format!(
            "{name} forfeited game 1: it {reason}\n  It was last sent `TURN 0,0`, and it wrote {wrote}.\n"
        );
        assert!(run.stdout.contains(&told), "{run:?}");
        assert_eq!(run.code, 0);
    }
}

#[test]
fn a_short_match_claims_no_confidence_and_names_its_board() {
    let run = Folder::new().run("match best best --games 2", "");
    assert!(run.stdout.contains("Score: 50.0% for best A (too few games"), "{run:?}");
    assert!(run.stdout.ends_with("Board: 3x3, 3 in a row wins\n"), "{run:?}");
}

#[test]
fn more_players_of_one_name_than_there_are_letters_get_different_names() {
    let run =
        Folder::new().run(&format!("match {} --against best --games 1", "easy ".repeat(28)), "");
    for name in ["easy A ", "easy Z ", "easy AA ", "easy AB "] {
        assert_eq!(run.stdout.matches(name).count(), 1, "{run:?}");
    }
}

#[cfg(not(unix))]
#[test]
fn work_is_not_run_unconfined_without_the_users_word() {
    let folder = Folder::new();
    folder.write("bot.py", "");
    let run = folder.run("match bot.py easy", "");
    assert!(
        run.code == 1 && run.stdout.is_empty() && run.stderr.contains("add --trust"),
        "{run:?}"
    );
}

#[test]
fn with_against_the_others_never_meet() {
    let folder = Folder::new();
    for players in ["easy medium", "easy best medium"] {
        let run = folder.run(&format!("match {players} --against best --games 2 --json"), "");
        let result: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
        assert_eq!((&result["games"], &result["complete"]), (&4.into(), &true.into()));
        for row in result["players"].as_array().unwrap().iter().filter(|row| row["name"] != "best")
        {
            let against = row["against"].as_array().unwrap();
            assert!(against.len() == 1 && against[0]["name"] == "best", "{row}");
        }
    }
}

#[test]
fn programs_that_do_not_exist_earn_nothing_from_each_other() {
    let folder = Folder::new();
    let run = folder.run("match cmd:./a cmd:./b easy --board 3 --games 2 --csv --save g.txt", "");
    let rows: Vec<&str> = run.stdout.lines().collect();
    assert!(rows[0].starts_with("\u{feff}rank,name,"), "{run:?}");
    assert!(rows[1].starts_with("1,easy,4,0,0,0,4,"), "{run:?}");
    assert!(rows[2].starts_with("2,cmd:./a,0,0,4,4,0,"), "{run:?}");
    assert!(rows[3].starts_with("2,cmd:./b,0,0,4,4,0,"), "{run:?}");
    assert_eq!(folder.games("g.txt")[0]["status"], "abandoned");
}
