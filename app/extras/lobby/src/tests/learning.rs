use logic::{Level, Mark};

use super::*;

impl TestLobby {
    pub(super) fn finish_searches(&mut self) {
        while let Some(search) = self.searches.pop() {
            self.handle([Input::Searched(search.run())]);
        }
    }
}

#[test]
fn a_past_game_is_shown_and_its_review_finds_the_move_that_lost() {
    let mut lobby = TestLobby::new();
    let ([ann, mut bo], game) = lobby.pair("Ann", "Bo");
    lobby.play([ann, bo], game, &X_WINS);
    let mut lobby = lobby.restart();
    lobby.resume(&mut bo, None);
    assert_heard!(lobby.ask(bo, Request::ListGames(0)), [News::Games(list)] if list.total == 1 && list.games[0].id == game);
    assert_heard!(lobby.ask(bo, Request::Review(game, None)), [News::Review(view)] if view.game.is_some() && view.progress == (0, 5));
    lobby.finish_searches();
    assert_heard!(lobby.heard(bo), [.., News::Review(view)] if view.progress == (5, 5) && view.slips == [2]);
    assert_heard!(lobby.ask(bo, Request::Review(game, Some(2))), [News::Review(view)] if view.mistake.unwrap().better.cell == Cell::new(1, 1));
}

#[test]
fn nothing_helps_in_a_scored_game() {
    let mut lobby = TestLobby::new();
    let ([ann, bo], old) = lobby.pair("Ann", "Bo");
    lobby.play([ann, bo], old, &X_WINS);
    lobby.ask(ann, Request::Review(old, None));
    let challenge = lobby.challenge(bo, ann);
    let [News::Game(view)] = &lobby.ask(ann, Request::Accept(challenge))[..] else { panic!() };
    lobby.finish_searches();
    assert_heard!(lobby.heard(ann), []);
    for request in [Request::Hint(view.id), Request::Undo(view.id, 0)] {
        assert_heard!(lobby.ask(ann, request), [News::Refused(RequestError::NotPractice)]);
    }
    let friend = lobby.sign_in("Cy");
    for (client, game) in [(ann, old), (ann, view.id), (friend, view.id)] {
        assert_heard!(
            lobby.ask(client, Request::Review(game, None)),
            [News::Refused(why)] if why.to_string().contains("review")
        );
    }
}

#[test]
fn practice_has_hints_and_an_undo_that_is_safe_to_send_twice() {
    let mut lobby = TestLobby::new();
    let ann = lobby.sign_in("Ann");
    let [News::Game(view)] =
        &lobby.ask(ann, Request::PlayComputer(Mark::X, Level::Seven, Rules::CLASSIC))[..]
    else {
        panic!()
    };
    lobby.play([ann, ann], view.id, &[(0, 0)]);
    let search = lobby.searches.pop().unwrap();
    lobby.handle([Input::Searched(search.run())]);
    lobby.ask(ann, Request::Hint(view.id));
    lobby.finish_searches();
    assert_heard!(lobby.heard(ann), [News::Hint(_, 2, _)]);
    let (log, undo) = (lobby.log(), Request::Undo(view.id, 2));
    assert_heard!(lobby.ask(ann, undo.clone()), [News::Game(undone)] if undone.session.game().moves().is_empty());
    assert_heard!(lobby.ask(ann, undo), [News::Refused(RequestError::WrongNumber)]);
    assert!(log.contains("o-level=7, format=2"));
    assert_eq!(
        lobby.log(),
        log + "# Game1, undone=2, format=3
"
    );
}

#[test]
fn every_reader_gets_a_first_verdict_before_any_review_goes_further() {
    let mut lobby = TestLobby::new();
    let readers = ["A", "B", "C", "D"].map(|name| {
        let (sides, game) = lobby.pair(name, name);
        lobby.play(sides, game, &X_WINS);
        lobby.ask(sides[0], Request::Review(game, None));
        sides[0]
    });
    for _ in 0..8 {
        let search = lobby.searches.remove(0);
        lobby.handle([Input::Searched(search.run())]);
    }
    assert!(readers.iter().all(|&reader| !lobby.heard(reader).is_empty()));
}

#[test]
fn both_players_share_one_review_and_those_who_wait_see_how_many_are_ahead() {
    let mut lobby = TestLobby::new();
    let rules = Rules::new("5".parse().unwrap(), Some(3)).unwrap();
    let games = ["A", "B", "C", "D", "E"].map(|name| {
        let (x, o) = (lobby.sign_in(name), lobby.sign_in(name));
        let [News::Challenged(offer)] = &lobby.ask(o, Request::Challenge(x.id, rules, None))[..]
        else {
            panic!()
        };
        let [News::Game(view)] = &lobby.ask(x, Request::Accept(offer.id))[..] else { panic!() };
        lobby.play([x, o], view.id, &X_WINS);
        ([x, o], view.id)
    });
    for ((sides, game), ahead) in games.into_iter().zip([0, 0, 0, 0, 1]) {
        for reader in sides {
            assert_heard!(lobby.ask(reader, Request::Review(game, None)), [News::Review(view)] if view.ahead == ahead);
        }
    }
    assert_eq!(lobby.searches.len(), 3);
    lobby.finish_searches();
    let ([x, o], game) = games[1];
    lobby.ask(x, Request::EndReview);
    lobby.ask(o, Request::EndReview);
    assert_heard!(lobby.ask(x, Request::Review(game, None)), [News::Review(view)] if view.summary.is_some() && view.ahead == 0);
    assert!(lobby.searches.is_empty());
}

#[test]
fn trying_again_is_practice_from_a_position_of_a_finished_game() {
    let mut lobby = TestLobby::new();
    let ([ann, mut bo], game) = lobby.pair("Ann", "Bo");
    let again = |at| Request::TryAgain { game, at, mark: Mark::O, level: Level::Best };
    let cy = lobby.sign_in("Cy");
    assert_heard!(lobby.ask(cy, again(0)), [News::Refused(RequestError::NothingToTryAgain)]);
    lobby.play([ann, bo], game, &X_WINS);
    for at in [5, 6] {
        assert_heard!(lobby.ask(bo, again(at)), [News::Refused(RequestError::NothingToTryAgain)]);
    }
    assert_heard!(lobby.ask(bo, again(1)), [News::Game(view)] if view.earned.is_none());
    let practice = lobby.restart().resume(&mut bo, None).1.unwrap();
    assert_eq!(practice.session.game().moves(), [Cell::new(0, 0)]);
    assert!(protocol::Game::from(&practice).retry);
}

#[test]
fn trying_again_from_the_empty_board_is_a_retry_too() {
    let mut lobby = TestLobby::new();
    let ([mut ann, bo], game) = lobby.pair("Ann", "Bo");
    lobby.play([ann, bo], game, &X_WINS);
    lobby.ask(ann, Request::TryAgain { game, at: 0, mark: Mark::X, level: Level::Best });
    let practice = lobby.restart().resume(&mut ann, None).1.unwrap();
    assert!(protocol::Game::from(&practice).retry);
}

#[test]
fn a_search_that_panics_fails_alone_and_frees_its_thread() {
    let mut lobby = TestLobby::new();
    let (sides, old) = lobby.pair("Ann", "Bo");
    lobby.play(sides, old, &X_WINS);
    let finished = lobby.state().history.last_game(sides[0].id).unwrap().game().clone();
    let practice = Request::PlayComputer(Mark::O, Level::Easy, Rules::CLASSIC);
    // There are two threads, so a third search shows that one was freed.
    for request in [practice.clone(), Request::Review(old, None), practice.clone()] {
        lobby.ask(sides[0], request);
        let mut search = lobby.searches.pop().unwrap();
        // No hint can be given in a finished game.
        search.work = searches::search::Work::Hint(finished.clone());
        lobby.handle([Input::Searched(search.run())]);
        assert_heard!(lobby.heard(sides[0]), [.., News::Refused(RequestError::ComputerFailed)]);
    }
    lobby.ask(sides[0], Request::Review(old, None));
    lobby.finish_searches();
    assert_heard!(lobby.heard(sides[0]), [.., News::Review(view)] if view.summary.is_some());
}
