use logic::Mark;

use super::*;

#[test]
fn the_one_who_accepts_is_x_on_the_board_that_was_offered() {
    let mut room = Room::new();
    let [ann, bo] = ["Ann", "Bo"].map(|name| room.sign_in(name));
    let rules = Rules::new("4x6".parse().unwrap(), Some(3)).unwrap();
    room.ask(ann, Request::Challenge(bo.id, rules));
    let [Notice::Challenged(challenge)] = &room.heard(bo)[..] else { panic!() };
    assert_eq!(room.denial(ann, Request::Accept(challenge.id)), Denial::NoChallenge);
    room.ask(bo, Request::Accept(challenge.id));
    let [Notice::Game(view)] = &room.heard(ann)[..] else { panic!() };
    let record = view.session.record();
    assert_eq!((record.rules, record.player(Mark::X).id), (rules, Some(bo.id)));
}

#[test]
fn two_players_who_challenge_each_other_get_one_game() {
    let mut room = Room::new();
    let [ann, bo] = ["Ann", "Bo"].map(|name| room.sign_in(name));
    room.handle([(ann, bo), (bo, ann)].map(|(from, to)| {
        Event::Request(from.connection, Request::Challenge(to.id, Rules::CLASSIC))
    }));
    for guest in [ann, bo] {
        assert_heard!(room.heard(guest), [Notice::Challenged(_), Notice::Game(_)]);
    }
    assert_eq!(room.log().matches("started=").count(), 1);
}

#[test]
fn when_two_accept_one_challenger_the_second_hears_that_she_is_busy() {
    let mut room = Room::new();
    let [ann, bo, cy] = ["Ann", "Bo", "Cy"].map(|name| room.sign_in(name));
    let accepts =
        [bo, cy].map(|to| Event::Request(to.connection, Request::Accept(room.challenge(ann, to))));
    room.handle(accepts);
    assert_heard!(room.heard(ann), [Notice::Game(_)]);
    assert_heard!(
        room.heard(cy),
        [_, Notice::ChallengeClosed(_, Closing::Busy, by), Notice::Denied(Denial::NoChallenge)]
            if by.id == ann.id
    );
}

#[test]
fn a_closed_challenge_says_why_and_cannot_be_accepted() {
    for why in [Closing::Rejected, Closing::Withdrawn, Closing::Offline, Closing::Expired] {
        let mut room = Room::new();
        let [ann, bo] = ["Ann", "Bo"].map(|name| room.sign_in(name));
        let id = room.challenge(ann, bo);
        room.wait(59);
        match why {
            Closing::Rejected => room.handle([Event::Request(bo.connection, Request::Reject(id))]),
            Closing::Offline => room.handle([Event::Disconnected(ann.connection)]),
            Closing::Expired => room.wait(1),
            _ => room.handle([Event::Request(ann.connection, Request::Withdraw(id))]),
        }
        assert_heard!(room.heard(bo), [_, Notice::ChallengeClosed(_, said, _)] if *said == why);
        assert_eq!(room.heard(ann).len(), usize::from(why != Closing::Offline));
        assert_eq!(room.denial(bo, Request::Accept(id)), Denial::NoChallenge);
        assert_eq!(room.log(), "");
    }
}

#[test]
fn a_request_to_someone_who_is_playing_is_rejected_without_disturbing_them() {
    let mut room = Room::new();
    let ([ann, _], _) = room.pair("Ann", "Bo");
    let cy = room.sign_in("Cy");
    assert_heard!(
        room.ask(cy, Request::Challenge(ann.id, Rules::CLASSIC)),
        [Notice::ChallengeClosed(_, Closing::Busy, _)]
    );
    assert_heard!(room.heard(ann), []);
    assert_eq!(room.denial(ann, Request::Challenge(cy.id, Rules::CLASSIC)), Denial::Playing);
}

#[test]
fn open_challenges_are_bounded_both_ways() {
    let mut room = Room::new();
    let ann = room.sign_in("Ann");
    let others: Vec<Guest> = (0..26).map(|n| room.sign_in(&format!("P{n}"))).collect();
    let to = |guest: Guest| Request::Challenge(guest.id, Rules::CLASSIC);
    assert_eq!(room.denial(ann, to(ann)), Denial::NoPlayer);
    for &other in &others[..5] {
        room.challenge(ann, other);
    }
    assert!(matches!(room.denial(ann, to(others[0])), Denial::AlreadyChallenged(_)));
    assert_eq!(room.denial(ann, to(others[5])), Denial::TooManySent);
    for &other in &others[5..25] {
        room.challenge(other, ann);
    }
    assert!(matches!(room.denial(others[25], to(ann)), Denial::TooManyReceived(_)));
}

#[test]
fn nobody_can_keep_a_pop_up_on_anothers_screen() {
    let mut room = Room::new();
    let [pest, bo] = ["Pest", "Bo"].map(|name| room.sign_in(name));
    for _ in 0..10 {
        let id = room.challenge(pest, bo);
        room.ask(pest, Request::Withdraw(id));
    }
    assert_eq!(room.denial(pest, Request::Challenge(bo.id, Rules::CLASSIC)), Denial::TooOften);
    room.wait(60);
    room.challenge(pest, bo);
}

#[test]
fn in_a_rematch_the_marks_swap_whoever_asks_and_points_follow_the_person() {
    for asker in 0..2 {
        let mut room = Room::new();
        let ([ann, bo], first) = room.pair("Ann", "Bo");
        room.play([ann, bo], first, &X_WINS);
        let asked = room.ask([ann, bo][asker], Request::Rematch(first));
        assert_heard!(asked, [Notice::Challenged(offer)] if offer.rematch && offer.x == bo.id);
        let heard = room.ask([bo, ann][asker], Request::Rematch(first));
        let [Notice::Game(second)] = &heard[..] else { panic!("{heard:?}") };
        room.play([bo, ann], second.id, &X_WINS);
        assert_eq!(room.scores(ann), [("Ann".into(), [1, 0, 1, 0]), ("Bo".into(), [1, 0, 1, 0])]);
    }
}
