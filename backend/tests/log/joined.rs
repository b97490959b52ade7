//! Files that were put together with `cat` or `>>`.

use backend::{GameId, Log, Reading};

use crate::{HEADER, MOVES, Scratch, clean, entries, save, utf_16, with_move};

/// Each game's id, its first id, and how many moves it has. All must be valid.
fn summary(bytes: impl AsRef<[u8]>) -> Vec<(u64, u64, usize)> {
    let number = |id: Option<GameId>| id.unwrap().number();
    let valid = entries(bytes).into_iter().inspect(|entry| assert_eq!(entry.problem, None));
    valid
        .map(|e| (number(e.record.id), number(e.record.first_id()), e.record.steps.len()))
        .collect()
}

#[test]
fn another_start_begins_another_game() {
    let later = format!("{HEADER}{MOVES}").replace("14:03:07", "15:00:00");
    let joined = format!("{}{later}{}", clean(), later.replace("Game1", "Game2"));
    assert_eq!(summary(&joined), [(1, 1, 2), (3, 1, 2), (2, 2, 2)]);
    assert!(Log::parse(joined.as_bytes()).warnings()[0].message.contains("read as Game3"));
}

#[test]
fn games_of_two_logs_stay_apart_even_if_they_began_in_one_second() {
    assert_eq!(summary(clean() + &clean().replace("Zoë", "Bo")), [(1, 1, 2), (2, 1, 2)]);
    assert_eq!(summary(clean() + HEADER), [(1, 1, 2)]);
}

#[test]
fn every_game_of_joined_logs_can_be_played_on_and_undone() {
    let joined = clean() + &clean().replace("14:03:07", "15:00:00").replace(", ", ";");
    for (at, expected) in [(0, [(1, 1, 3), (2, 1, 2)]), (1, [(1, 1, 2), (2, 1, 3)])] {
        let scratch = Scratch::holding(&joined);
        let game = entries(&joined).remove(at).record;
        let longer = save(&mut scratch.store(), &game, &with_move(&game, 2, 2)).unwrap();
        assert_eq!(summary(scratch.text()), expected);
        assert_eq!(Log::parse(scratch.text().as_bytes()).warnings(), []);
        save(&mut scratch.store(), &longer, &game).unwrap();
        assert_eq!(entries(scratch.text()), entries(&joined));

        let scratch = Scratch::holding(&joined);
        scratch.store().lock().unwrap().take_back(game.id.unwrap(), 1).unwrap();
        assert_eq!(entries(scratch.text())[at].record.steps, game.steps[..1]);
    }
}

#[test]
fn utf_8_lines_added_to_a_utf_16_log_are_read_and_kept() {
    let added = "Game1, MoveID3, 22, 10, X, [2, 2]\n";
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let wide =
            utf_16(&format!("\u{FEFF}# 井字棋的对局记录如上所示，上午进行\n{}", clean()), order);
        let last = utf_16("\u{FEFF}Game1, MoveID4, 23, 23, O, [0, 0]\n", order);
        assert_eq!(summary([&wide, added.as_bytes()].concat()), [(1, 1, 3)]);
        let scratch = Scratch::holding([&wide, added.as_bytes(), &last].concat());
        let game = scratch.first_game();
        save(&mut scratch.store(), &game, &with_move(&game, 1, 0)).unwrap();
        assert_eq!(summary(scratch.text()), [(1, 1, 5)]);
        assert!(scratch.text().contains("如上所示，上午进行\n"));
    }
}

#[test]
fn utf_16_lines_added_to_a_utf_8_log_are_reported() {
    let added = utf_16("Game1, MoveID3, 22, 10, X, [2, 2]\r\n", u16::to_le_bytes);
    let log = Log::parse(&[clean().as_bytes(), &added].concat());
    assert!(log.problems()[0].message.contains("another encoding"), "{:?}", log.problems());
    assert_eq!(log.games(Reading::USUAL).count(), 1);
}
