//! Which review gets the judge, and when.

use logic::{Level, Mark};

use super::*;
use crate::searches::Task;

impl TestLobby {
    /// Two new players play these moves on 6x6, with 5 in a row, and X asks for the review.
    fn review_large(&mut self, cells: &[(u8, u8)]) -> GameId {
        let (x, o) = (self.sign_in("X"), self.sign_in("O"));
        let rules = Rules::new("6".parse().unwrap(), Some(5)).unwrap();
        let [News::Challenged(offer)] = &self.ask(o, Request::Challenge(x.id, rules, None))[..]
        else {
            panic!()
        };
        let [News::Game(view)] = &self.ask(x, Request::Accept(offer.id))[..] else { panic!() };
        self.play([x, o], view.id, cells);
        self.ask(o, Request::Leave(view.id));
        self.ask(x, Request::Review(view.id, None));
        view.id
    }

    /// The second player loses a tournament's only game, on 3x3.
    fn lose_in_tournament(&mut self, two: [Client; 2]) -> GameId {
        let (sides, game) = self.first_round(false, two);
        self.host(HostRequest::EndTournament).unwrap();
        self.play(sides, game, &X_WINS[..4]);
        self.ask(two[1], Request::Leave(game));
        game
    }

    /// Finishes the oldest search, and returns its game.
    fn finish_search(&mut self) -> GameId {
        let search = self.searches.remove(0);
        let game = search.task.game();
        self.handle([Input::Searched(search.run())]);
        game
    }
}

/// Sixteen moves that make no line.
fn long_game() -> Vec<(u8, u8)> {
    (0..16).map(|number| (number / 4, number % 4)).collect()
}

#[test]
fn reviews_use_every_core_and_the_computers_move_does_not_wait_for_them() {
    let mut lobby = TestLobby::new();
    for _ in 0..4 {
        lobby.review_large(&long_game());
    }
    assert_eq!(lobby.searches.len(), 3);
    let ann = lobby.sign_in("Ann");
    lobby.ask(ann, Request::PlayComputer(Mark::O, Level::Easy, Rules::CLASSIC));
    assert!(matches!(lobby.searches[3].task, Task::Move(..)));
    lobby.finish_search();
    assert_eq!(lobby.searches.len(), 3);
}

#[test]
fn a_newcomer_catches_up_before_older_reviews_go_on() {
    let mut lobby = TestLobby::new();
    for _ in 0..5 {
        lobby.review_large(&long_game());
    }
    for _ in 0..22 {
        lobby.finish_search();
    }
    let short = lobby.review_large(&[(0, 0), (5, 5), (0, 5), (5, 0)]);
    // It gets the next free thread, and keeps that while the other two take their turns.
    let served = Vec::from_iter((0..10).map(|_| lobby.finish_search()));
    assert_eq!([served[3], served[6], served[9]], [short; 3]);
}

#[test]
fn only_the_latest_loss_in_a_tournament_is_reviewed_unasked_and_it_opens_complete() {
    let mut lobby = TestLobby::new();
    let (two, friendly) = lobby.pair("Ann", "Bo");
    lobby.play(two, friendly, &X_WINS);
    assert!(lobby.searches.is_empty());
    let [earlier, latest] = [(); 2].map(|()| lobby.lose_in_tournament(two));
    lobby.finish_searches();
    assert_heard!(lobby.ask(two[1], Request::Review(latest, None)), [News::Review(view)] if view.summary.is_some());
    assert_heard!(lobby.ask(two[1], Request::Review(earlier, None)), [News::Review(view)] if view.summary.is_none());
}

#[test]
fn a_restart_reviews_the_latest_loss_again_unless_its_lesson_has_ended() {
    for (has_ended, seconds_down) in [(false, 0), (true, 0), (false, 3600)] {
        let mut lobby = TestLobby::new();
        let two = [lobby.sign_in("Ann"), lobby.sign_in("Bo")];
        let [_, latest] = [(); 2].map(|()| lobby.lose_in_tournament(two));
        if has_ended {
            lobby.host(HostRequest::EndLesson).unwrap();
        }
        let clock = lobby.clock.clone();
        let mut lobby = lobby.restart_after(|_| clock.pass(seconds_down));
        lobby.wait(0);
        let reviewed = Vec::from_iter(lobby.searches.iter().map(|search| search.task.game()));
        assert_eq!(reviewed, Vec::from_iter((!has_ended && seconds_down == 0).then_some(latest)));
    }
}

#[test]
fn a_review_stops_once_its_game_has_left_the_projector() {
    let show = |game| HostRequest::ShowGame(Some((game, None)));
    for way in 0..3 {
        let mut lobby = TestLobby::new();
        let (_, live) = lobby.pair("Ann", "Bo");
        let game = lobby.review_large(&long_game());
        lobby.host(show(game)).unwrap();
        let readers = Vec::from_iter(lobby.state().roster.online().map(|(reader, _)| reader));
        lobby.handle(readers.into_iter().map(|reader| Input::Request(reader, Request::EndReview)));
        lobby.finish_search();
        assert_eq!(lobby.searches.len(), 1);
        let ways = [HostRequest::ShowGame(None), show(live), HostRequest::EndLesson];
        lobby.host(ways[way].clone()).unwrap();
        lobby.finish_search();
        assert!(lobby.searches.is_empty(), "{:?}", ways[way]);
    }
}
