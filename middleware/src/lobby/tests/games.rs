use logic::{Level, Mark, MoveError};

use super::*;
use crate::Status;

#[test]
fn a_win_is_one_point_and_a_draw_none() {
    let mut room = Room::new();
    let (sides, game) = room.pair("Zoe", "Bo");
    room.play(sides, game, &X_WINS);
    assert_heard!(
        room.heard(sides[1]),
        [.., Notice::Moved(_, 4, _), Notice::GameOver(view)]
            if view.session.status() == Status::Won(Mark::X) && view.points == [1, 0]
                && view.earned == Some([1, 0])
    );
    let (others, game) = room.pair("Cy", "Dee");
    let draw = [(1, 1), (0, 0), (2, 2), (0, 1), (0, 2), (1, 2), (1, 0), (2, 0), (2, 1)];
    room.play(others, game, &draw);
    let expected =
        [("Zoe", [1, 0, 0, 0]), ("Bo", [0, 0, 1, 0]), ("Cy", [0, 1, 0, 0]), ("Dee", [0, 1, 0, 0])];
    assert_eq!(room.scores(sides[0]), expected.map(|(name, tally)| (name.to_owned(), tally)));
}

#[test]
fn nobody_moves_for_another_or_against_the_rules() {
    let mut room = Room::new();
    let ([ann, bo], game) = room.pair("Ann", "Bo");
    let ([cy, _], _) = room.pair("Cy", "Dee");
    let watcher = room.sign_in("Eve");
    room.ask(watcher, Request::Watch(game));
    room.play([ann, bo], game, &[(1, 1)]);
    let (log, refused) = (room.log(), |error: MoveError| Denial::Refused(error.into()));
    for (guest, number, (row, column), denial) in [
        (cy, 1, (0, 0), Denial::NoGame),
        (watcher, 1, (0, 0), Denial::NoGame),
        (ann, 1, (0, 0), refused(MoveError::OutOfTurn(Mark::O))),
        (bo, 1, (1, 1), refused(MoveError::Taken(Mark::X))),
        (bo, 1, (3, 0), refused(MoveError::OffBoard(Rules::CLASSIC.size()))),
        (bo, 0, (1, 1), Denial::WrongNumber),
        (bo, 2, (0, 0), Denial::WrongNumber),
    ] {
        assert_eq!(room.denial(guest, Request::Move(game, number, Cell::new(row, column))), denial);
    }
    assert_eq!(room.denial(watcher, Request::Leave(game)), Denial::NoGame);
    assert_eq!(room.log(), log);
}

#[test]
fn a_move_sent_twice_is_played_once() {
    let mut room = Room::new();
    let ([mut ann, bo], game) = room.pair("Ann", "Bo");
    room.play([ann, bo], game, &[(1, 1), (0, 0)]);
    room.resume(&mut ann, Some(game));
    room.heard(bo);
    assert_heard!(room.ask(ann, Request::Move(game, 0, Cell::new(1, 1))), [Notice::Moved(_, 0, _)]);
    assert_heard!(room.heard(bo), []);
    assert_eq!(room.log().matches("MoveID").count(), 2);
}

#[test]
fn leaving_tells_everyone_gives_no_point_and_frees_both() {
    let mut room = Room::new();
    let ([ann, bo], game) = room.pair("Ann", "Bo");
    let watcher = room.sign_in("Cy");
    room.ask(watcher, Request::Watch(game));
    room.handle([Event::Request(bo.connection, Request::Leave(game))]);
    for guest in [ann, bo, watcher] {
        assert_heard!(
            room.heard(guest),
            [Notice::GameOver(view)] if view.session.status() == Status::Abandoned(Mark::O)
        );
    }
    assert_eq!(room.scores(ann)[..2], [("Ann".into(), [0; 4]), ("Bo".into(), [0, 0, 0, 1])]);
    room.challenge(ann, bo);
}

#[test]
fn a_dropped_link_has_forty_seconds_and_then_counts_as_leaving() {
    let mut room = Room::new();
    let ([mut ann, mut bo], game) = room.pair("Ann", "Bo");
    room.handle([Event::Disconnected(ann.connection)]);
    room.wait(39);
    assert_heard!(room.heard(bo), [Notice::Away(_, Mark::X, 40)]);
    assert_eq!(room.resume(&mut bo, None).1.unwrap().away, [Some(1), None]);
    assert_eq!(room.resume(&mut ann, None).0.name.as_str(), "Ann");
    room.wait(100);
    assert_heard!(room.heard(bo), [Notice::Back(_, Mark::X)]);

    room.handle([Event::Disconnected(ann.connection)]);
    room.wait(40);
    assert_heard!(room.heard(bo), [Notice::Away(..), Notice::GameOver(_)]);
    let missed = room.resume(&mut ann, Some(game)).1.unwrap();
    assert_eq!(missed.session.status(), Status::Abandoned(Mark::X));
    assert!(room.resume(&mut ann, None).1.is_none());
}

#[test]
fn a_watcher_sees_each_move_until_she_stops() {
    let mut room = Room::new();
    let (sides, game) = room.pair("Ann", "Bo");
    let cy = room.sign_in("Cy");
    room.play(sides, game, &X_WINS[..1]);
    let seen = room.ask(cy, Request::Watch(game));
    assert_heard!(seen, [Notice::Game(view)] if view.session.game().moves().len() == 1);
    room.play(sides, game, &X_WINS[..2]);
    assert_heard!(room.heard(cy), [Notice::Moved(_, 1, _)]);
    room.ask(cy, Request::Unwatch);
    room.play(sides, game, &X_WINS);
    assert_heard!(room.heard(cy), []);
    assert_eq!(room.denial(cy, Request::Watch(game)), Denial::NoGame);
}

#[test]
fn searches_take_turns_and_hold_up_nobody() {
    let mut room = Room::new();
    let request = Request::PlayComputer(Mark::O, Level::Best, Rules::CLASSIC);
    let guests = [(); 5].map(|()| room.sign_in("Solo"));
    room.handle(guests.map(|guest| Event::Request(guest.connection, request.clone())));
    assert_eq!(room.searches.len(), 2);

    let (sides, game) = room.pair("Ann", "Bo");
    room.play(sides, game, &X_WINS);
    assert_heard!(room.heard(sides[0]), [.., Notice::GameOver(_)]);

    while let Some(search) = room.searches.pop() {
        room.handle([search.run()]);
    }
    for guest in guests {
        assert_heard!(room.heard(guest), [Notice::Game(_), Notice::Moved(_, 0, _)]);
    }
}

#[test]
fn a_game_against_the_computer_counts_for_nothing_and_its_late_move_lands_nowhere() {
    let mut room = Room::new();
    let ann = room.sign_in("Ann");
    let heard = room.ask(ann, Request::PlayComputer(Mark::O, Level::Easy, Rules::CLASSIC));
    let [Notice::Game(first)] = &heard[..] else { panic!("{heard:?}") };
    let left = room.ask(ann, Request::Leave(first.id));
    assert_heard!(left, [Notice::GameOver(view)] if view.earned.is_none());
    assert_heard!(
        room.ask(ann, Request::Rematch(first.id)),
        [Notice::Game(view)] if view.session.record().player(Mark::O).level == Some(Level::Easy)
    );
    let late = room.searches.remove(0).run();
    room.handle([late]);
    assert_heard!(room.heard(ann), []);
    assert_eq!(room.scores(ann), [("Ann".into(), [0; 4])]);
}
