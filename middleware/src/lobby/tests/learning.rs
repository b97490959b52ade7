use logic::{Budget, Level, Mark};

use super::*;

impl TestLobby {
    fn learn(&mut self, client: Client, request: LearnRequest) -> Vec<News> {
        self.heard(client);
        self.handle([Input::Learn(client.connection, request)]);
        self.heard(client)
    }

    fn finish_jobs(&mut self) {
        while let Some(job) = self.jobs.pop() {
            self.handle([Input::Analyzed(job.analyze(&Budget::nodes(1000)))]);
        }
    }
}

#[test]
fn a_past_game_is_listed_and_its_review_finds_the_move_that_lost() {
    let mut lobby = TestLobby::new();
    let ([ann, mut bo], game) = lobby.pair("Ann", "Bo");
    lobby.play([ann, bo], game, &X_WINS);
    let mut lobby = lobby.restart();
    lobby.resume(&mut bo, None);
    assert_heard!(lobby.learn(bo, LearnRequest::ListGames(0)), [News::Games(list)] if list.total == 1 && list.games[0].id == game);
    assert_heard!(lobby.learn(bo, LearnRequest::Review(game, None)), [News::Review(view)] if view.game.is_some() && view.progress == (0, 5));
    lobby.finish_jobs();
    assert_heard!(lobby.heard(bo), [.., News::Review(view)] if view.progress == (5, 5) && view.slips == [2]);
    assert_heard!(lobby.learn(bo, LearnRequest::Review(game, Some(2))), [News::Review(view)] if view.slip.unwrap().1.better == Cell::new(1, 1));
}

#[test]
fn nothing_helps_in_a_scored_game() {
    let mut lobby = TestLobby::new();
    let ([ann, bo], old) = lobby.pair("Ann", "Bo");
    lobby.play([ann, bo], old, &X_WINS);
    lobby.learn(ann, LearnRequest::Review(old, None));
    let challenge = lobby.challenge(bo, ann);
    let [News::Game(view)] = &lobby.ask(ann, Request::Accept(challenge))[..] else { panic!() };
    lobby.finish_jobs();
    assert_heard!(lobby.heard(ann), []);
    for request in [LearnRequest::Hint(view.id), LearnRequest::Undo(view.id, 0)] {
        assert_heard!(lobby.learn(ann, request), [News::Refused(RequestError::NotPractice)]);
    }
    let friend = lobby.sign_in("Cy");
    for (client, game) in [(ann, old), (ann, view.id), (friend, view.id)] {
        assert_heard!(
            lobby.learn(client, LearnRequest::Review(game, None)),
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
    lobby.handle([search.run()]);
    lobby.learn(ann, LearnRequest::Hint(view.id));
    lobby.finish_jobs();
    assert_heard!(lobby.heard(ann), [News::Hint(_, 2, _)]);
    let (log, undo) = (lobby.log(), LearnRequest::Undo(view.id, 2));
    assert_heard!(lobby.learn(ann, undo), [News::Game(undone)] if undone.session.game().moves().is_empty());
    assert_heard!(lobby.learn(ann, undo), [News::Refused(RequestError::WrongNumber)]);
    assert!(log.contains("o-level=7, format=2"));
    assert_eq!(
        lobby.log(),
        log + "# Game1, undone=2, format=3
"
    );
}

#[test]
fn readers_take_turns() {
    let mut lobby = TestLobby::new();
    let readers = ["A", "B", "C", "D"].map(|name| {
        let (sides, game) = lobby.pair(name, name);
        lobby.play(sides, game, &X_WINS);
        lobby.learn(sides[0], LearnRequest::Review(game, None));
        sides[0]
    });
    for _ in 0..6 {
        let job = lobby.jobs.remove(0);
        lobby.handle([Input::Analyzed(job.analyze(&Budget::nodes(1000)))]);
    }
    assert!(readers.iter().all(|&reader| (1..=2).contains(&lobby.heard(reader).len())));
}
