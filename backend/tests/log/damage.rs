//! Damage is reported, and stays where it is.

use crate::{HEADER, MOVES, Scratch, clean, entries, new_game, parse, play};

const OTHER: &str = "Game2, MoveID1, 1, 1, X, [2, 2]\n";

#[test]
fn a_damaged_game_names_its_line_and_spoils_no_other() {
    let long = format!("Game1, MoveID3, {}", "9".repeat(70_000));
    for (line, code, reason) in [
        ("Game1, MoveID3, 22, 10, Z, [2, 0]", "unreadable_line", "`Z` is not a sign"),
        ("Game1, MoveID3, soon, 10, X, [2, 0]", "unreadable_line", "`soon` is not a time"),
        ("Game1, MoveID3, 22, 10, X, 2, 0", "unreadable_line", "bare pair"),
        ("Game1, MoveID3, 22, 10, X, \"[2, 0", "unreadable_line", "not a cell"),
        ("Game1 MoveID3 22 10 X [2 0]", "unreadable_line", "too few fields"),
        ("Game1, Mo", "unreadable_line", "too few fields"),
        ("Game1 3 22 10 X 0 2", "unreadable_line", "too few fields"),
        ("Game1, Move 3 X {0, 2}", "unreadable_line", "too few fields"),
        ("# Game1 ended=abandoned by=X format=1", "unreadable_line", "# line is damaged"),
        (
            "Game1, 3, 22, 10, X, [2, 0], Game1, 4, 23, 23, O, [2, 1]",
            "unreadable_line",
            "not a cell",
        ),
        ("Game1, MoveID3, 22, 10, \x1b]0;x\x07, [2, 0]", "unreadable_line", "\\u{1b}"),
        (&long, "unreadable_line", "limit"),
        ("Game1, MoveID2, 22, 10, X, [2, 0]", "repeated_move", "line 4 as well"),
        ("Game1, MoveID4, 22, 10, X, [2, 0]", "missing_move", "move 3 is missing"),
        ("Game1, MoveID3, 22, 99, X, [2, 0]", "wrong_player", "X is player 10"),
        ("# Game1, ended=abandoned, by", "damaged_header", "format=1"),
        ("# Game1, ended=rain, by=X, format=1", "damaged_header", "`ended=rain, by=X`"),
        ("# Game1, board=4x4, format=1", "damaged_header", "contradicts"),
        ("# Game1, colour=red, format=4", "newer_format", "newer"),
    ] {
        let games = entries(format!("{}{line}\n{OTHER}", clean()));
        let problem = games[0].problem.clone().unwrap_or_else(|| panic!("{line} was accepted"));
        assert_eq!(
            (problem.code, problem.line, problem.game),
            (code, Some(5), games[0].record.id),
            "{line}"
        );
        assert!(problem.message.contains(reason) && !problem.message.contains('\x1b'), "{problem}");
        assert_eq!(games[1], entries(OTHER)[0]);
    }
}

#[test]
fn a_move_of_no_known_game_is_reported_and_never_skipped_as_a_title() {
    for line in [
        "Gmae1, MoveID3, 22, 10, X, [2, 0]",
        "X took (2, 0)",
        "1, 1",
        "X 2 0",
        "# Gam1, board=5x5, format=1",
        "?, 3, 22, 10, X",
        "\x01\x02",
    ] {
        let log = parse(format!("{line}\n{}", clean()));
        assert_eq!(
            log.problems().iter().map(|problem| problem.line).collect::<Vec<_>>(),
            [Some(1)],
            "{line}"
        );
    }
}

#[test]
fn a_log_cut_at_any_byte_keeps_every_whole_line_and_takes_new_games() {
    let whole = format!(
        "{}{}Game2, MoveID1, 3, 10, X, [12, 12]\n",
        clean(),
        HEADER.replace("Game1", "Game2").replace("3x3", "15x15")
    );
    let (whole, scratch) = (whole.as_bytes(), Scratch::holding(""));
    let new = new_game();
    for cut in 1..=whole.len() {
        // A line that lacks only its line end is whole.
        let kept =
            whole.iter().take(cut + 1).rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
        for ending in [&b""[..], &[0; 9], b"\x07\xFF\x80"] {
            let bytes = [&whole[..cut], ending].concat();
            // Garbage glued to a whole line spoils it, but zeros cannot belong to it.
            let kept = if ending.starts_with(b"\x07") {
                whole[..cut].iter().rposition(|&b| b == b'\n').map_or(0, |at| at + 1)
            } else {
                kept
            };
            let expected = entries(&whole[..kept]);
            assert_eq!(entries(&bytes), expected, "cut at {cut}, then {ending:?}");
            if kept > 0 && cut > kept + "# ".len() {
                assert_eq!(
                    parse(&bytes).problems()[0].code,
                    "torn_line",
                    "cut at {cut}, then {ending:?}"
                );
            }

            scratch.write(&bytes);
            let stored = play(&mut scratch.store(), &new, 0, 0).unwrap();
            let mut after = entries(scratch.text());
            assert_eq!(after.pop().unwrap().record, stored);
            assert_eq!(after, expected, "cut at {cut}, then {ending:?}");
            assert_eq!(scratch.store().read().unwrap().problems(), []);
        }
    }
}

#[test]
fn the_next_writer_turns_a_torn_line_into_a_comment() {
    let scratch = Scratch::holding(format!("{MOVES}Game1, MoveID3, 2"));
    let before = scratch.first_game();
    play(&mut scratch.store(), &before, 2, 0).unwrap();
    assert_eq!(
        scratch.text(),
        format!("{MOVES}# torn: Game1, MoveID3, 2\nGame1, MoveID3, 30, 10, X, [2, 0]\n")
    );
}

#[test]
fn what_would_be_misread_or_passed_over_is_named() {
    let first_problem = |text: &str| parse(text).problems().first().map(|p| p.message.clone());
    assert!(first_problem("X | O | .\n. | X | .\n").unwrap().contains("board with no moves"));
    for harmless in [". | X | .", "Game 1: X won in 5 moves on 2026-12-25", "# we use format=1"] {
        assert_eq!(first_problem(&format!("{MOVES}{harmless}\n")), None);
    }
    assert!(
        first_problem("Game, Move, Time, Player, Sign, [column][row]\n").unwrap().contains("order")
    );
    assert!(
        first_problem(&format!("Game, Move, Player, Time, Sign, Cell\n{MOVES}"))
            .unwrap()
            .contains("order")
    );
}
