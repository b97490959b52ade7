//! Ordinary files give the same result as clean ones.

use backend::{Reading, Record, Seat};
use logic::{Cell, Rules};

use crate::{HEADER, MOVES, clean, entries, parse, utf_16};

#[track_caller]
fn assert_reads_as_clean(bytes: impl AsRef<[u8]>) {
    let shown = String::from_utf8_lossy(bytes.as_ref());
    assert_eq!(entries(&bytes), entries(clean()), "{shown}");
    assert_eq!(parse(bytes.as_ref()).problems(), [], "{shown}");
}

fn each_line(change: impl Fn(&str) -> String) -> String {
    clean().lines().map(|line| change(line) + "\n").collect()
}

#[test]
fn utf_8_or_utf_16_with_any_line_end() {
    for text in [
        clean(),
        clean().replace('\n', "\r\n"),
        clean().replace('\n', "\r"),
        clean().trim_end().into(),
    ] {
        assert_reads_as_clean(&text);
        assert_reads_as_clean(format!("\u{FEFF}{text}"));
        assert_reads_as_clean(utf_16(&text, u16::to_le_bytes));
        assert_reads_as_clean(utf_16(&text, u16::to_be_bytes));
    }
}

#[test]
fn whatever_a_spreadsheet_leaves() {
    for separator in [",", ";", "\t"] {
        assert_reads_as_clean(each_line(|line| {
            line.replace(',', separator) + &separator.repeat(5)
        }));
        assert_reads_as_clean(each_line(|line| {
            format!("\"{}\"", line.replace(',', &format!("\"{separator}\"")))
        }));
        assert_reads_as_clean(each_line(|line| format!("\"{line}\"{separator}{separator}")));
        assert_reads_as_clean(each_line(|line| format!("{separator}{line}{separator}")));
    }
    assert_reads_as_clean(format!(
        "My games (2026);;\n;;;\nGame;Move;Time;Player id;Sign;Cell\n\n{}Total: 2 moves",
        clean()
    ));
}

#[test]
fn any_spelling_of_a_move() {
    for line in [
        "game 1,movedi2,21,23,y,(1,1)",
        "GAME1 ; Move 2 ; 00:00:21 ; 23 ; 0 ; \"[1, 1]\"",
        "1\t2\t21.0\t23\tcomputer\to\t[1][1]",
        "Game1, \"MoveID2\", 2026-12-25 14:03:28, 23, Computer, Play sign=”O” [1][1]",
        "Game1, MoveID2, 21, 23, O, [1, 1] # the centre",
        "Game1;MoveID2;21;23;O;[1, 1];computer;checked",
    ] {
        assert_reads_as_clean(format!("{line}\nGame1, MoveID1, 20, 10, X, [0, 1]\n{HEADER}"));
    }
}

#[test]
fn a_typed_game_is_three_by_three_and_its_numbers_only_give_the_order() {
    let typed = "Game7, 12, 5, 2, cpu, O, [1, 1]\nGame7, 9, 3, 1, X, [3, 2]\n";
    let [entry] = &entries(typed)[..] else { panic!("one game") };
    assert_eq!(
        (&entry.problem, entry.board_is_assumed, entry.record.rules),
        (&None, true, Rules::CLASSIC)
    );
    assert_eq!(
        entry.record.players.each_ref().map(|player| player.seat),
        [Seat::Human, Seat::Computer]
    );
    assert_eq!(entry.record.steps[0].cell, Cell::new(3, 2));
}

#[test]
fn a_reading_applies_only_to_games_that_state_no_board() {
    let four = Rules::new("4".parse().unwrap(), None).unwrap();
    let log = parse(format!("{HEADER}{MOVES}Game2, 1, 0, 1, X, [4, 4]\n"));
    let games: Vec<_> = log.games(Reading::new(four, true)).collect();
    assert_eq!(games[0], entries(clean())[0]);
    assert_eq!((games[1].record.rules, games[1].record.steps[0].cell), (four, Cell::new(3, 3)));
}

#[test]
fn a_long_file_loses_nothing_between_its_chunks() {
    let games = (1..=5_000).map(|n| clean().replace("Game1", &format!("Game{n}")));
    let text = games.collect::<String>().replace('\n', "\r\n") + "Game9, MoveID3, 2";
    let first = entries(clean()).remove(0).record;
    for bytes in [text.clone().into_bytes(), utf_16(&text, u16::to_le_bytes)] {
        let log = parse(bytes);
        let is_whole = |game: &Record| game.steps == first.steps && game.players == first.players;
        assert_eq!(log.games(Reading::USUAL).filter(|game| is_whole(&game.record)).count(), 5_000);
        assert_eq!(log.problems()[0].line, Some(20_001));
    }
}
