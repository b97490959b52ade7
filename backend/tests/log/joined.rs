//! Files that were put together with `cat` or `>>`.

use backend::{GameId, Update};

use crate::{HEADER, MOVES, Scratch, clean, entries, parse, play, save};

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
    assert!(parse(&joined).warnings()[0].message.contains("read as Game3"));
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
        let longer = play(&mut scratch.store(), &game, 2, 2).unwrap();
        assert_eq!(summary(scratch.text()), expected);
        assert_eq!(parse(scratch.text()).warnings(), []);
        save(&mut scratch.store(), &longer, Update::TakeBack(1)).unwrap();
        assert_eq!(entries(scratch.text()), entries(&joined));

        let scratch = Scratch::holding(&joined);
        save(&mut scratch.store(), &game, Update::TakeBack(1)).unwrap();
        assert_eq!(entries(scratch.text())[at].record.steps, game.steps[..1]);
    }
}
