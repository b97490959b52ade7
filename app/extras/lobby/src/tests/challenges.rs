use logic::Mark;

use super::*;

#[test]
fn the_one_who_accepts_is_x_on_the_board_that_was_offered() {
    let mut lobby = TestLobby::new();
    let [ann, bo] = ["Ann", "Bo"].map(|name| lobby.sign_in(name));
    let rules = Rules::new("4x6".parse().unwrap(), Some(3)).unwrap();
    lobby.ask(ann, Request::Challenge(bo.id, rules, None));
    let [News::Challenged(challenge)] = &lobby.heard(bo)[..] else { panic!() };
    assert_eq!(lobby.refusal(ann, Request::Accept(challenge.id)), RequestError::NoChallenge);
    lobby.ask(bo, Request::Accept(challenge.id));
    let [News::Game(view)] = &lobby.heard(ann)[..] else { panic!() };
    let record = view.session.record();
    assert_eq!((record.rules, record.player(Mark::X).id), (rules, Some(bo.id)));
}

#[test]
fn two_players_who_challenge_each_other_get_one_game() {
    let mut lobby = TestLobby::new();
    let [ann, bo] = ["Ann", "Bo"].map(|name| lobby.sign_in(name));
    lobby.handle([(ann, bo), (bo, ann)].map(|(from, to)| {
        Input::Request(from.connection, Request::Challenge(to.id, Rules::CLASSIC, None))
    }));
    for client in [ann, bo] {
        assert_heard!(lobby.heard(client), [News::Challenged(_), News::Game(_)]);
    }
    assert_eq!(lobby.log().matches("started=").count(), 1);
}

#[test]
fn when_two_accept_one_challenger_the_second_hears_that_she_is_busy() {
    let mut lobby = TestLobby::new();
    let [ann, bo, cy] = ["Ann", "Bo", "Cy"].map(|name| lobby.sign_in(name));
    let accepts =
        [bo, cy].map(|to| Input::Request(to.connection, Request::Accept(lobby.challenge(ann, to))));
    lobby.handle(accepts);
    assert_heard!(lobby.heard(ann), [News::Game(_)]);
    assert_heard!(
        lobby.heard(cy),
        [_, News::ChallengeClosed(_, Closing::Busy, by), News::Refused(RequestError::NoChallenge)]
            if by.id == ann.id
    );
}

#[test]
fn a_closed_challenge_says_why_and_cannot_be_accepted() {
    for why in [Closing::Rejected, Closing::Withdrawn, Closing::Offline, Closing::Expired] {
        let mut lobby = TestLobby::new();
        let [ann, bo] = ["Ann", "Bo"].map(|name| lobby.sign_in(name));
        let id = lobby.challenge(ann, bo);
        lobby.wait(59);
        match why {
            Closing::Rejected => lobby.handle([Input::Request(bo.connection, Request::Reject(id))]),
            Closing::Offline => lobby.handle([Input::Disconnected(ann.connection)]),
            Closing::Expired => lobby.wait(1),
            _ => lobby.handle([Input::Request(ann.connection, Request::Withdraw(id))]),
        }
        assert_heard!(lobby.heard(bo), [_, News::ChallengeClosed(_, said, _)] if *said == why);
        assert_eq!(lobby.heard(ann).len(), usize::from(why != Closing::Offline));
        assert_eq!(lobby.refusal(bo, Request::Accept(id)), RequestError::NoChallenge);
        assert_eq!(lobby.log(), "");
    }
}

#[test]
fn a_request_to_someone_who_is_playing_is_rejected_without_disturbing_them() {
    let mut lobby = TestLobby::new();
    let ([ann, _], _) = lobby.pair("Ann", "Bo");
    let cy = lobby.sign_in("Cy");
    assert_heard!(
        lobby.ask(cy, Request::Challenge(ann.id, Rules::CLASSIC, None)),
        [News::ChallengeClosed(_, Closing::Busy, _)]
    );
    assert_heard!(lobby.heard(ann), []);
    assert_eq!(
        lobby.refusal(ann, Request::Challenge(cy.id, Rules::CLASSIC, None)),
        RequestError::Playing
    );
}

#[test]
fn open_challenges_are_bounded_both_ways() {
    let mut lobby = TestLobby::new();
    let ann = lobby.sign_in("Ann");
    let others: Vec<Client> = (0..26).map(|n| lobby.sign_in(&format!("P{n}"))).collect();
    let to = |client: Client| Request::Challenge(client.id, Rules::CLASSIC, None);
    assert_eq!(lobby.refusal(ann, to(ann)), RequestError::NoPlayer);
    for &other in &others[..5] {
        lobby.challenge(ann, other);
    }
    assert!(matches!(lobby.refusal(ann, to(others[0])), RequestError::AlreadyChallenged(_)));
    assert_eq!(lobby.refusal(ann, to(others[5])), RequestError::TooManySent);
    for &other in &others[5..25] {
        lobby.challenge(other, ann);
    }
    assert!(matches!(lobby.refusal(others[25], to(ann)), RequestError::TooManyReceived(_)));
}

#[test]
fn nobody_can_keep_a_pop_up_on_anothers_screen() {
    let mut lobby = TestLobby::new();
    let [cy, bo] = ["Cy", "Bo"].map(|name| lobby.sign_in(name));
    for _ in 0..10 {
        let id = lobby.challenge(cy, bo);
        lobby.ask(cy, Request::Withdraw(id));
    }
    assert_eq!(
        lobby.refusal(cy, Request::Challenge(bo.id, Rules::CLASSIC, None)),
        RequestError::TooOften
    );
    lobby.wait(60);
    lobby.challenge(cy, bo);
}

#[test]
fn in_a_rematch_the_marks_swap_whoever_asks_and_points_follow_the_person() {
    for asker in 0..2 {
        let mut lobby = TestLobby::new();
        let ([ann, bo], first) = lobby.pair("Ann", "Bo");
        lobby.play([ann, bo], first, &X_WINS);
        let asked = lobby.ask([ann, bo][asker], Request::Rematch(first));
        assert_heard!(asked, [News::Challenged(challenge)] if challenge.rematch && challenge.x == bo.id);
        let heard = lobby.ask([bo, ann][asker], Request::Rematch(first));
        let [News::Game(second)] = &heard[..] else { panic!("{heard:?}") };
        lobby.play([bo, ann], second.id, &X_WINS);
        assert_eq!(lobby.scores(ann), [("Ann".into(), [1, 0, 1, 0]), ("Bo".into(), [1, 0, 1, 0])]);
    }
}
