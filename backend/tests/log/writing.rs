//! What a writer changes, and what it leaves alone.

use backend::{Ending, Error, GameId, Reading, Record};
use logic::Mark;

use crate::{HEADER, MOVES, Scratch, clean, entries, save, utf_16, with_move};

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
    save(&mut scratch.store(), &undone(&record, 0), &undone(&record, 1)).unwrap();
    save(&mut scratch.store(), &undone(&record, 1), &record).unwrap();
    assert_eq!(scratch.text(), clean());
    assert_eq!(save(&mut scratch.store(), &record, &left).unwrap(), left);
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
    save(&mut scratch.store(), &before, &undone(&before, 1)).unwrap();
    assert_eq!(scratch.text(), format!("{header}{first}\r\n{others}\n"));
}

#[test]
fn an_id_is_not_given_again_after_an_undo_of_everything() {
    for log in [clean(), MOVES.into()] {
        let scratch = Scratch::holding(log);
        let before = scratch.first_game();
        let empty = save(&mut scratch.store(), &before, &undone(&before, 0)).unwrap();
        assert_eq!(empty, undone(&before, 0));
        assert_eq!(scratch.store().lock().unwrap().add(&before).unwrap().id, "Game2".parse().ok());
    }
}

#[test]
fn the_first_write_converts_to_utf_8_and_keeps_a_backup() {
    let original = utf_16(&format!("\u{FEFF}{}", clean().replace(',', ";")), u16::to_le_bytes);
    let scratch = Scratch::holding(&original);
    let before = scratch.first_game();
    let after = save(&mut scratch.store(), &before, &with_move(&before, 2, 0)).unwrap();
    assert_eq!(scratch.text(), clean().replace(',', ";") + "Game1, MoveID3, 30, 10, X, [2, 0]\n");
    assert_eq!(scratch.first_game(), after);
    assert_eq!(std::fs::read(scratch.0.path().join("game.backup-1.txt")).unwrap(), original);
}

#[test]
fn of_two_writers_on_one_turn_the_second_is_told_even_across_an_undo() {
    let scratch = Scratch::holding(clean());
    let (mut one, mut other, start) = (scratch.store(), scratch.store(), scratch.first_game());
    other.read().unwrap();
    let played = save(&mut one, &start, &with_move(&start, 2, 0)).unwrap();
    assert!(matches!(save(&mut other, &start, &with_move(&start, 2, 2)), Err(Error::Changed(_))));

    // The file ends up as long as before, with another third move.
    save(&mut one, &played, &start).unwrap();
    let replayed = save(&mut one, &start, &with_move(&start, 0, 0)).unwrap();
    assert!(matches!(save(&mut other, &played, &with_move(&played, 2, 2)), Err(Error::Changed(_))));
    assert_eq!(scratch.first_game(), replayed);
}

#[test]
fn a_store_catches_up_with_writers_and_with_an_editor_between_them() {
    let scratch = Scratch::holding(clean());
    let (mut one, mut other, mut game) = (scratch.store(), scratch.store(), scratch.first_game());
    for column in 0..3 {
        game = save(&mut one, &game, &with_move(&game, 2, column)).unwrap();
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
    store.lock().unwrap().add(&game).unwrap();
    assert_eq!((store.read().unwrap().latest_first().len(), scratch.text()), (1, clean()));
}

#[test]
fn no_title_and_no_id_stops_a_new_game_but_xml_is_never_appended_to() {
    let record = entries(clean()).remove(0).record;
    let add = |scratch: &Scratch| save(&mut scratch.store(), &undone(&record, 0), &record);
    for start in [
        "<< My games >>\n",
        "<b>Club</b>\nGame7, 1, 0, 1, X, [0, 0]\n",
        "Game1, 1, 0, 1, X, [0, 0]\nGame999999999999999999, 1, 0, 1, X, [0, 0]\n",
    ] {
        let scratch = Scratch::holding(start);
        let stored = add(&scratch).unwrap();
        assert_eq!(
            scratch.store().read().unwrap().games(Reading::USUAL).last().unwrap().record,
            stored
        );
    }
    let scratch = Scratch::holding("<game/>");
    assert!(add(&scratch).unwrap_err().to_string().contains("XML"));
    assert_eq!(scratch.text(), "<game/>");
}

#[test]
fn moves_are_counted_only_in_a_game_that_goes_on() {
    let scratch = Scratch::holding(clean());
    let (mut store, id) = (scratch.store(), GameId::new(1));
    let mut writer = store.lock().unwrap();
    assert!(writer.expect_moves(id, 2).is_ok());
    assert!(writer.expect_moves(id, 1).is_err() && writer.expect_moves(GameId::new(2), 0).is_err());
    writer.end(id, Ending::Left(Mark::X)).unwrap();
    assert!(writer.expect_moves(id, 2).is_err());
}

#[test]
fn the_released_add_last_move_adds_only_the_next_move() {
    let scratch = Scratch::holding(clean());
    let (mut store, later) = (scratch.store(), with_move(&scratch.first_game(), 2, 0));
    let mut writer = store.lock().unwrap();
    writer.add_last_move(GameId::new(1), &later).unwrap();
    assert!(writer.add_last_move(GameId::new(1), &later).is_err());
    assert_eq!(writer.record(GameId::new(1)).unwrap(), later);
}

#[test]
fn an_appended_undo_keeps_every_line_and_the_game_goes_on_from_before_it() {
    let scratch = Scratch::holding(clean());
    let (mut store, game) = (scratch.store(), scratch.first_game());
    let (id, expected) = (game.id.unwrap(), with_move(&undone(&game, 1), 2, 2));
    let mut writer = store.lock().unwrap();
    assert!(matches!(writer.append_undo(id, 3), Err(Error::Changed(_))));
    writer.append_undo(id, 1).unwrap();
    writer.add_moves(id, &expected.steps[1..]).unwrap();
    writer.commit().unwrap();
    drop(writer);
    let added = "# Game1, undone=1, format=3\nGame1, MoveID2, 30, 23, O, [2, 2]\n";
    assert_eq!((scratch.text(), scratch.first_game()), (clean() + added, expected));

    store.lock().unwrap().take_back(id, 2).unwrap();
    assert_eq!(scratch.first_game().steps, []);
    let too_many = entries(clean() + "# Game1, undone=3, format=3\n").remove(0);
    assert!(too_many.problem.unwrap().message.contains("more moves than stand before it"));
}
