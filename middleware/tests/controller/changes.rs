//! What `Session::check` says has changed, and when that can be committed.

use logic::{Cell, Mark, MoveError, Rules};
use middleware::{ChangeKind, Command, Ending, Refusal, Session, Status, Step};

use crate::{Folder, cells, play};

const CENTRE: Command = Command::Play(Mark::X, Cell::new(1, 1));
const CORNER: Command = Command::Play(Mark::X, Cell::new(0, 0));

fn two_people() -> Session {
    Session::new(Rules::CLASSIC, Default::default())
}

#[test]
fn a_change_says_what_happens_and_which_revision_it_follows() {
    let mut session = two_people();
    let centre = ChangeKind::Play(vec![Step::new(Mark::X, Cell::new(1, 1), Some(7))]);
    for (command, kind, moves) in [
        (CENTRE, centre.clone(), 1),
        (Command::Undo, ChangeKind::TakeBack(1), 0),
        (Command::Redo, centre, 1),
        (Command::End(Ending::Left(Mark::O)), ChangeKind::End(Ending::Left(Mark::O)), 1),
    ] {
        let pending = session.check(command, 7).unwrap();
        assert_eq!((&pending.change().kind, pending.change().follows), (&kind, session.revision()));
        session.commit(pending).unwrap();
        assert_eq!((session.record().steps.len(), session.game().moves().len()), (moves, moves));
    }
    assert_eq!(session.status(), Status::Left(Mark::O));
}

#[test]
fn a_stale_change_does_not_commit() {
    let mut session = two_people();
    let stale = session.check(CORNER, 0).unwrap();
    session.run(CENTRE, 0).unwrap();
    assert_eq!(session.commit(stale.clone()), Err(Refusal::Stale));
    assert_eq!(session.game().moves(), cells("11"));

    session.run(Command::Undo, 0).unwrap();
    assert_eq!(session.commit(stale.clone()), Err(Refusal::Stale));
    assert_eq!(two_people().commit(stale), Err(Refusal::Stale));
}

#[test]
fn a_move_does_not_copy_its_game() {
    let mut session = two_people();
    let address = std::ptr::from_ref(session.record());
    session.run(CENTRE, 0).unwrap();
    assert_eq!(std::ptr::from_ref(session.record()), address);
}

#[test]
fn the_computer_cannot_move_for_a_person() {
    let mut session = two_people();
    let answer = Command::Answer(session.revision(), Cell::new(0, 0));
    assert_eq!(session.run(answer, 0), Err(Refusal::PersonsSeat(Mark::X)));
}

#[test]
fn a_forfeit_is_saved_with_its_reason_and_cannot_be_undone() {
    let folder = Folder::new();
    let mut controller = folder.controller();
    play(&mut controller, "11");
    controller.run(Command::End(Ending::Forfeit(Mark::O))).unwrap();
    assert!(folder.read("game.txt").ends_with("# Game1, ended=forfeit, by=O, format=2\n"));
    assert!(folder.read("game.xml").contains(r#"<game version="2""#));
    for file in ["game.txt", "game.xml"] {
        let game = &folder.games(file)[0];
        assert_eq!(game.status(), Status::Won(Mark::X));
        assert_eq!(game.ending(), Some(Ending::Forfeit(Mark::O)));
    }
    let undo = controller.session().check(Command::Undo, 0);
    assert_eq!(undo.unwrap_err(), MoveError::GameOver.into());
}
