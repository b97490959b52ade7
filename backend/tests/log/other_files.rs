//! Files that are no log, or that stand at its limits.

use backend::{Error, Reading};

use crate::{LEGEND, MOVES, Scratch, clean, entries, new_game, parse, play};

#[test]
fn a_file_that_is_no_saved_game_has_no_game_and_one_problem() {
    for text in [
        "Dear teacher,\nmy game is attached.\n",
        "(;FF[4]GM[4]SZ[15];B[hh];W[ii])",
        "sign=\"O\"/>\n  <step id=\"1\" time=\"20\" row=\"0\" column=\"1\"/>\n</game>\n",
        "Piskvorky 20x20, 7:7, 0\n15,15,2\n14,13,100\n9,9,4",
        "15,15,2\n14,13,100\n",
    ] {
        let log = parse(text);
        assert_eq!((log.games(Reading::USUAL).count(), log.problems().len()), (0, 1), "{text}");
        let message = &log.problems()[0].message;
        assert!(
            message.contains("not a saved game") && message.contains("looks like"),
            "{message}"
        );
    }
}

#[test]
fn no_game_is_added_to_a_file_that_is_no_log() {
    for text in [
        &b"Dear teacher,\nmy game is attached.\n"[..],
        b"I spent my holiday by the sea.",
        b"My essay",
        b"<< My games >>\n",
        b"My essay\n========\n",
        b"Ann,Lee,red,cat,tea,north\nBo,Kim,blue,dog,milk,south\n",
        b"My holiday\n\nWe went to the sea\n",
        b"Ann,1,2,3,4\nBo,2,3,4,5\n",
        b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR",
        b"<game/>",
    ] {
        let scratch = Scratch::holding(text);
        let refusal = play(&mut scratch.store(), &new_game(), 0, 0);
        assert!(matches!(refusal, Err(Error::NotALog { .. })), "{}", text.escape_ascii());
        assert_eq!(scratch.bytes("game.txt"), text);
    }
}

#[test]
fn column_names_or_damage_do_not_stop_a_new_game() {
    for text in [
        "",
        "Club 7B\n=======\nGame;Move;Time;Player;Sign;Cell\n",
        "Spiel;Zug;Zeit;Spieler;Zeichen;Feld",
        "Gmae1, MoveID1, 20, 10, X, [0, 1]\n",
        "Game1, MoveID1, soon, 10, X, [0, 1]\nIt was a good game.\n",
        &format!("{LEGEND}Nobody came today.\n"),
        "<b>Club</b>\nGame7, 1, 0, 1, X, [0, 0]\n",
        "Game1, 1, 0, 1, X, [0, 0]\nGame999999999999999999, 1, 0, 1, X, [0, 0]\n",
    ] {
        let scratch = Scratch::holding(text);
        let stored = play(&mut scratch.store(), &new_game(), 0, 0).expect(text);
        assert_eq!(entries(scratch.text()).pop().unwrap().record, stored);
        assert!(scratch.text().starts_with(text));
    }
}

#[test]
fn names_in_a_title_are_not_taken_for_columns() {
    for title in ["Colin, Ann, Bo, Cy, Rowan", "Players: Ann, Bo, Cy, Di, time to play"] {
        let log = parse(format!("{title}\n{MOVES}"));
        assert_eq!((log.problems(), log.games(Reading::USUAL).count()), (&[][..], 1), "{title}");
    }
}

#[test]
fn comments_and_column_names_alone_are_an_empty_log() {
    let comment = "# final: board=3x3 win=3 was great\n";
    let names = "sep=;\nGame;Move;Time;Player ID;Sign;Cell\n";
    for text in ["", "\n", LEGEND, comment, names, &format!("Club 7B\n{names}")] {
        assert_eq!(parse(text).problems(), [], "{text}");
    }
}

#[test]
fn a_line_of_brackets_is_no_move() {
    let text = format!("a{}b\n{MOVES}", "[".repeat(64_000));
    assert_eq!((parse(&text).problems(), entries(&text).len()), (&[][..], 1));
}

#[test]
fn a_line_over_the_limit_is_reported_and_the_lines_after_it_are_read() {
    for end in ["\n", "\r", "\r\n"] {
        let text = format!("{}\n{}", "é".repeat(600_000), clean()).replace('\n', end);
        let scratch = Scratch::holding(text);
        let mut store = scratch.store();
        let log = store.read().unwrap();
        assert!(matches!(log.problems(), [one] if one.message.contains("limit of 64 KiB")));
        assert_eq!(log.warnings(), []);
        assert_eq!(scratch.first_game().steps[1].line, Some(5));
    }
}

#[test]
fn a_game_at_the_highest_move_number_says_so() {
    let scratch = Scratch::holding("Game1, MoveID4294967295, 1, 1, X, [0, 0]\n");
    let game = scratch.first_game();
    let error = play(&mut scratch.store(), &game, 1, 1).unwrap_err();
    assert!(matches!(error, Error::Write { .. }) && error.to_string().contains("move number"));
}

#[test]
fn a_writer_clears_away_what_killed_writers_left() {
    let scratch = Scratch::holding(clean());
    let names = [".game.xml.77.tmp", ".game.txt.8.tmp", ".essay.txt.8.tmp", ".game.notes.tmp"];
    let paths = names.map(|name| scratch.0.path().join(name));
    paths.iter().for_each(|path| std::fs::write(path, "").unwrap());
    scratch.store().lock().unwrap();
    assert_eq!(paths.map(|path| path.exists()), [false, false, true, true]);
}

#[cfg(unix)]
#[test]
fn a_rewrite_keeps_the_owner_the_group_and_the_mode() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};

    let scratch = Scratch::holding(clean());
    let path = scratch.store().path().to_owned();
    // Root may give a file to anyone; others, only to one of their own groups.
    let groups = std::process::Command::new("id").arg("-G").output().unwrap().stdout;
    let own_group = String::from_utf8(groups).unwrap().split_whitespace().last().unwrap().parse();
    chown(&path, Some(4321), Some(1234)).or_else(|_| chown(&path, None, own_group.ok())).unwrap();
    std::fs::set_permissions(&path, PermissionsExt::from_mode(0o660)).unwrap();
    let access = || path.metadata().map(|file| (file.uid(), file.gid(), file.mode())).unwrap();

    let (before, game) = (access(), scratch.first_game());
    crate::save(&mut scratch.store(), &game, backend::Update::TakeBack(1)).unwrap();
    assert_eq!((scratch.first_game().steps.len(), access()), (1, before));
}
