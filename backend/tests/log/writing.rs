//! What a writer changes, and what it leaves alone.

use backend::{Ending, Error, GameId, Reading, Record, Update};
use logic::Mark;

use crate::{HEADER, MOVES, Scratch, clean, entries, next_step, play, save};

fn undone(record: &Record, keep: usize) -> Record {
    let mut shorter = record.clone();
    shorter.steps.truncate(keep);
    shorter
}

#[test]
fn a_game_is_written_exactly_as_the_format_shows() {
    let (scratch, record) = (Scratch::holding(""), entries(clean()).remove(0).record);
    let mut left = record.clone();
    left.ending = Some(Ending::Left(Mark::X));
    for (before, step) in record.steps.iter().enumerate() {
        save(&mut scratch.store(), &undone(&record, before), Update::AddMoves(&[*step])).unwrap();
    }
    assert_eq!(scratch.text(), clean());
    let ended = save(&mut scratch.store(), &record, Update::End(Ending::Left(Mark::X)));
    assert_eq!(ended.unwrap(), left);
    assert_eq!(scratch.text(), clean() + "# Game1, ended=abandoned, by=X, format=1\n");
}

#[test]
fn reading_creates_and_changes_nothing() {
    let scratch = Scratch::holding("Game1, MoveID1, 2");
    scratch.store().read().unwrap();
    assert_eq!(std::fs::read_dir(scratch.0.path()).unwrap().count(), 1);
    assert_eq!(scratch.text(), "Game1, MoveID1, 2");
}

#[test]
fn an_undo_leaves_every_other_line_as_it_was() {
    let (first, second) = MOVES.split_once('\n').unwrap();
    let header = HEADER.replace("format", "colour=red, format");
    let others = "Title\r\nGame2; junk; [1, 1]\rgame3;1;1;1;x;(0,0)";
    let scratch = Scratch::holding(format!("{header}{first}\r\n{second}{others}"));
    let before = scratch.first_game();
    save(&mut scratch.store(), &before, Update::TakeBack(1)).unwrap();
    assert_eq!(scratch.text(), format!("{header}{first}\r\n{others}\n"));
}

#[test]
fn an_id_is_not_given_again_after_an_undo_of_everything() {
    for log in [clean(), MOVES.into()] {
        let scratch = Scratch::holding(log);
        let before = scratch.first_game();
        let empty = save(&mut scratch.store(), &before, Update::TakeBack(2)).unwrap();
        assert_eq!(empty, undone(&before, 0));
        let id = backend::write(&mut scratch.store().lock().unwrap(), &before);
        assert_eq!(id.unwrap(), GameId::new(2));
    }
}

#[test]
fn of_two_writers_on_one_turn_the_second_is_told_even_across_an_undo() {
    let scratch = Scratch::holding(clean());
    let (mut one, mut other, start) = (scratch.store(), scratch.store(), scratch.first_game());
    other.read().unwrap();
    let played = play(&mut one, &start, 2, 0).unwrap();
    assert!(matches!(play(&mut other, &start, 2, 2), Err(Error::Changed(_))));

    // The file ends up as long as before, with another third move.
    save(&mut one, &played, Update::TakeBack(1)).unwrap();
    let replayed = play(&mut one, &start, 0, 0).unwrap();
    assert!(matches!(play(&mut other, &played, 2, 2), Err(Error::Changed(_))));
    assert_eq!(scratch.first_game(), replayed);
}

#[test]
fn a_store_catches_up_with_writers_and_with_an_editor_between_them() {
    let scratch = Scratch::holding(clean());
    let (mut one, mut other, mut game) = (scratch.store(), scratch.store(), scratch.first_game());
    for column in 0..3 {
        game = play(&mut one, &game, 2, column).unwrap();
        assert_eq!(other.read().unwrap().games(Reading::USUAL).next().unwrap().record, game);
        scratch.write(scratch.text().replace("x-name=", "x-name=Ms "));
        game = scratch.first_game();
    }
}

#[test]
fn changes_that_are_never_committed_are_forgotten() {
    let scratch = Scratch::holding(clean());
    let mut store = scratch.store();
    let game = scratch.first_game();
    backend::write(&mut store.lock().unwrap(), &game).unwrap();
    assert_eq!((store.read().unwrap().latest_first().len(), scratch.text()), (1, clean()));
}

#[test]
fn an_update_needs_the_right_count_of_moves_and_a_game_that_goes_on() {
    let scratch = Scratch::holding(clean());
    let mut store = scratch.store();
    let mut writer = store.lock().unwrap();
    let mut end = |id, moves| {
        let update = Update::End(Ending::Left(Mark::X));
        backend::update(&mut writer, GameId::new(id), moves, update).is_ok()
    };
    assert_eq!([end(1, 1), end(2, 0), end(1, 2), end(1, 2)], [false, false, true, false]);
}

#[test]
fn an_appended_undo_keeps_every_line_and_the_game_goes_on_from_before_it() {
    let scratch = Scratch::holding(clean());
    let (mut store, game) = (scratch.store(), scratch.first_game());
    let (id, mut expected) = (game.id.unwrap(), undone(&game, 1));
    expected.steps.push(next_step(&expected, 2, 2));
    let mut writer = store.lock().unwrap();
    assert!(matches!(writer.append_undo(id, 3), Err(Error::Changed(_))));
    writer.append_undo(id, 1).unwrap();
    writer.add_moves(id, &expected.steps[1..]).unwrap();
    writer.commit().unwrap();
    drop(writer);
    let added = "# Game1, undone=1, format=3\nGame1, MoveID2, 30, 23, O, [2, 2]\n";
    assert_eq!((scratch.text(), scratch.first_game()), (clean() + added, expected));

    save(&mut store, &scratch.first_game(), Update::TakeBack(2)).unwrap();
    assert_eq!(scratch.first_game().steps, []);
    let too_many = entries(clean() + "# Game1, undone=3, format=3\n").remove(0);
    assert!(too_many.problem.unwrap().message.contains("more moves than stand before it"));
}
