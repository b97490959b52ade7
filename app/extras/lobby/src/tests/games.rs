use logic::{Level, Mark, MoveError};

use super::*;
use middleware::Status;

#[test]
fn a_win_is_one_point_and_a_draw_none() {
    let mut lobby = TestLobby::new();
    let (sides, game) = lobby.pair("Zoe", "Bo");
    lobby.play(sides, game, &X_WINS);
    assert_heard!(
        lobby.heard(sides[1]),
        [.., News::Moved(_, 4, _), News::GameOver(view)]
            if view.session.status() == Status::Won(Mark::X) && view.points == [1, 0]
                && view.earned == Some([1, 0])
    );
    let (others, game) = lobby.pair("Cy", "Dee");
    let draw = [(1, 1), (0, 0), (2, 2), (0, 1), (0, 2), (1, 2), (1, 0), (2, 0), (2, 1)];
    lobby.play(others, game, &draw);
    let expected =
        [("Zoe", [1, 0, 0, 0]), ("Bo", [0, 0, 1, 0]), ("Cy", [0, 1, 0, 0]), ("Dee", [0, 1, 0, 0])];
    assert_eq!(lobby.scores(sides[0]), expected.map(|(name, tally)| (name.to_owned(), tally)));
}

#[test]
fn nobody_moves_for_another_or_against_the_rules() {
    let mut lobby = TestLobby::new();
    let ([ann, bo], game) = lobby.pair("Ann", "Bo");
    let ([cy, _], _) = lobby.pair("Cy", "Dee");
    let watcher = lobby.sign_in("Eve");
    lobby.ask(watcher, Request::Watch(game));
    lobby.play([ann, bo], game, &[(1, 1)]);
    let (log, refused) = (lobby.log(), |error: MoveError| RequestError::IllegalMove(error.into()));
    for (client, number, (row, column), refusal) in [
        (cy, 1, (0, 0), RequestError::NoGame),
        (watcher, 1, (0, 0), RequestError::NoGame),
        (ann, 1, (0, 0), refused(MoveError::OutOfTurn(Mark::O))),
        (bo, 1, (1, 1), refused(MoveError::Taken(Mark::X))),
        (bo, 1, (3, 0), refused(MoveError::OffBoard(Rules::CLASSIC.size()))),
        (bo, 0, (1, 1), RequestError::WrongNumber),
        (bo, 2, (0, 0), RequestError::WrongNumber),
    ] {
        assert_eq!(
            lobby.refusal(client, Request::Move(game, number, Cell::new(row, column))),
            refusal
        );
    }
    assert_eq!(lobby.refusal(watcher, Request::Leave(game)), RequestError::NoGame);
    assert_eq!(lobby.log(), log);
}

#[test]
fn a_move_sent_twice_is_played_once() {
    let mut lobby = TestLobby::new();
    let ([mut ann, bo], game) = lobby.pair("Ann", "Bo");
    lobby.play([ann, bo], game, &[(1, 1), (0, 0)]);
    lobby.resume(&mut ann, Some(game));
    lobby.heard(bo);
    assert_heard!(lobby.ask(ann, Request::Move(game, 0, Cell::new(1, 1))), [News::Moved(_, 0, _)]);
    assert_heard!(lobby.heard(bo), []);
    assert_eq!(lobby.log().matches("MoveID").count(), 2);
}

#[test]
fn leaving_tells_everyone_gives_no_point_and_frees_both() {
    let mut lobby = TestLobby::new();
    let ([ann, bo], game) = lobby.pair("Ann", "Bo");
    let watcher = lobby.sign_in("Cy");
    lobby.ask(watcher, Request::Watch(game));
    lobby.handle([Input::Request(bo.connection, Request::Leave(game))]);
    for client in [ann, bo, watcher] {
        assert_heard!(
            lobby.heard(client),
            [News::GameOver(view)] if view.session.status() == Status::Left(Mark::O)
        );
    }
    assert_eq!(lobby.scores(ann)[..2], [("Ann".into(), [0; 4]), ("Bo".into(), [0, 0, 0, 1])]);
    lobby.challenge(ann, bo);
}

#[test]
fn a_dropped_link_has_forty_seconds_and_then_counts_as_leaving() {
    let mut lobby = TestLobby::new();
    let ([mut ann, mut bo], game) = lobby.pair("Ann", "Bo");
    lobby.handle([Input::Disconnected(ann.connection)]);
    lobby.wait(39);
    assert_heard!(lobby.heard(bo), [News::Away(_, Mark::X, 40)]);
    assert_eq!(lobby.resume(&mut bo, None).1.unwrap().away, [Some(1), None]);
    assert_eq!(lobby.resume(&mut ann, None).0.name.as_str(), "Ann");
    lobby.wait(100);
    assert_heard!(lobby.heard(bo), [News::Back(_, Mark::X)]);

    lobby.handle([Input::Disconnected(ann.connection)]);
    lobby.wait(40);
    assert_heard!(lobby.heard(bo), [News::Away(..), News::GameOver(_)]);
    let missed = lobby.resume(&mut ann, Some(game)).1.unwrap();
    assert_eq!(missed.session.status(), Status::Left(Mark::X));
    assert!(lobby.resume(&mut ann, None).1.is_none());
}

#[test]
fn a_watcher_sees_each_move_until_she_stops() {
    let mut lobby = TestLobby::new();
    let (sides, game) = lobby.pair("Ann", "Bo");
    let cy = lobby.sign_in("Cy");
    lobby.play(sides, game, &X_WINS[..1]);
    let seen = lobby.ask(cy, Request::Watch(game));
    assert_heard!(seen, [News::Game(view)] if view.session.game().moves().len() == 1);
    lobby.play(sides, game, &X_WINS[..2]);
    assert_heard!(lobby.heard(cy), [News::Moved(_, 1, _)]);
    lobby.ask(cy, Request::Unwatch);
    lobby.play(sides, game, &X_WINS);
    assert_heard!(lobby.heard(cy), []);
    assert_eq!(lobby.refusal(cy, Request::Watch(game)), RequestError::NoGame);
}

#[test]
fn searches_take_turns_and_hold_up_nobody() {
    let mut lobby = TestLobby::new();
    let request = Request::PlayComputer(Mark::O, Level::Best, Rules::CLASSIC);
    let clients = [(); 5].map(|()| lobby.sign_in("Solo"));
    lobby.handle(clients.map(|client| Input::Request(client.connection, request.clone())));
    assert_eq!(lobby.searches.len(), 2);

    let (sides, game) = lobby.pair("Ann", "Bo");
    lobby.play(sides, game, &X_WINS);
    assert_heard!(lobby.heard(sides[0]), [.., News::GameOver(_)]);

    while let Some(search) = lobby.searches.pop() {
        lobby.handle([Input::Searched(search.run())]);
    }
    for client in clients {
        assert_heard!(lobby.heard(client), [News::Game(_), News::Moved(_, 0, _)]);
    }
}

#[test]
fn a_game_against_the_computer_counts_for_nothing_and_its_late_move_lands_nowhere() {
    let mut lobby = TestLobby::new();
    let ann = lobby.sign_in("Ann");
    let heard = lobby.ask(ann, Request::PlayComputer(Mark::O, Level::Easy, Rules::CLASSIC));
    let [News::Game(first)] = &heard[..] else { panic!("{heard:?}") };
    let left = lobby.ask(ann, Request::Leave(first.id));
    assert_heard!(left, [News::GameOver(view)] if view.earned.is_none());
    assert_heard!(
        lobby.ask(ann, Request::Rematch(first.id)),
        [News::Game(view)] if view.session.record().player(Mark::O).level == Some(Level::Easy)
    );
    let late = lobby.searches.remove(0).run();
    lobby.handle([Input::Searched(late)]);
    assert_heard!(lobby.heard(ann), []);
    assert_eq!(lobby.scores(ann), [("Ann".into(), [0; 4])]);
}

#[test]
fn a_player_is_told_once_of_a_game_that_ended_while_they_were_away() {
    let mut lobby = TestLobby::new();
    let ([mut ann, _], game) = lobby.pair("Ann", "Bo");
    lobby.handle([Input::Disconnected(ann.connection)]);
    lobby.wait(40);
    for expected in [Some(game), None] {
        ann.connection = lobby.connect();
        assert_heard!(
            lobby.ask(ann, resume(ann.secret)),
            [News::SignedIn { game: None, missed, .. }] if missed.as_ref().map(|view| view.id) == expected
        );
    }
}
