use std::time::Duration;

use logic::Mark;

use super::*;
use middleware::{Ending, Status};

/// Ann is X, and has 10 seconds a move.
pub(super) fn timed_game() -> (TestLobby, [Client; 2], GameId) {
    let mut lobby = TestLobby::new();
    let (ann, bo) = (lobby.sign_in("Ann"), lobby.sign_in("Bo"));
    lobby.ask(bo, Request::Challenge(ann.id, Rules::CLASSIC, MoveTime::from_seconds(10).ok()));
    let [News::Challenged(challenge)] = &lobby.heard(ann)[..] else { panic!() };
    let [News::Game(view)] = &lobby.ask(ann, Request::Accept(challenge.id))[..] else { panic!() };
    assert_eq!((challenge.move_seconds, view.time_left), (Some(10), Some(Duration::from_secs(10))));
    (lobby, [ann, bo], view.id)
}

#[test]
fn whoever_runs_out_loses_and_the_rematch_has_the_same_clock() {
    let (mut lobby, [ann, bo], game) = timed_game();
    lobby.wait(9);
    lobby.play([ann, bo], game, &X_WINS[..1]);
    lobby.wait(9);
    assert_heard!(lobby.heard(ann), [News::Moved(..)]);
    lobby.wait(1);
    assert_eq!(lobby.result(ann), (Status::Won(Mark::X), Some(Ending::Time(Mark::O))));
    assert_eq!(lobby.scores(ann), [("Ann".into(), [1, 0, 0, 0]), ("Bo".into(), [0, 0, 1, 0])]);
    assert!(
        lobby.log().contains("move-seconds=10")
            && lobby.log().ends_with("ended=time, by=O, format=2\n")
    );
    assert_heard!(lobby.ask(bo, Request::Rematch(game)), [News::Challenged(again)] if again.move_seconds == Some(10));
    assert!([4, 601, -1].map(MoveTime::from_seconds).iter().all(Result::is_err));
}

#[test]
fn a_move_that_has_waited_for_a_stalled_server_counts() {
    let (mut lobby, sides, game) = timed_game();
    lobby.wait(9);
    lobby.clock.pass(2);
    lobby.wait(0);
    assert_heard!(lobby.ask(sides[0], Request::Move(game, 0, Cell::new(0, 0))), [News::Moved(..)]);
}

#[test]
fn neither_a_restart_nor_a_stall_costs_any_time() {
    let (mut lobby, [mut ann, mut bo], _) = timed_game();
    lobby.wait(9);
    let mut lobby = lobby.restart();
    assert_eq!(lobby.resume(&mut bo, None).1.unwrap().time_left, None);
    lobby.wait(30);
    assert_eq!(lobby.resume(&mut ann, None).1.unwrap().time_left, Some(Duration::from_secs(10)));
    assert_heard!(lobby.heard(bo), [News::Back(..), News::Clock(..)]);

    lobby.wait(3);
    lobby.clock.sleep(500);
    lobby.wait(0);
    assert_heard!(lobby.heard(bo), [News::Clock(_, left)] if left.as_secs() == 7);
}

#[test]
fn after_a_restart_each_clock_waits_for_its_own_side() {
    let (lobby, [mut ann, mut bo], game) = timed_game();
    let mut lobby = lobby.restart();
    lobby.resume(&mut ann, None);
    lobby.play([ann, bo], game, &X_WINS[..1]);
    lobby.wait(20);
    assert_heard!(lobby.heard(ann), [News::Moved(..), News::ClockWaits(_, time)] if time.as_secs() == 10);
    assert_eq!(lobby.resume(&mut bo, None).1.unwrap().time_left, Some(Duration::from_secs(10)));

    // A link that drops later is the player's own affair.
    lobby.handle([Input::Disconnected(bo.connection)]);
    lobby.wait(10);
    assert_eq!(lobby.result(ann).1, Some(Ending::Time(Mark::O)));
}

#[test]
#[expect(clippy::disallowed_methods)]
fn a_failing_disk_pauses_the_lobby_until_it_works_again() {
    let (mut lobby, [mut ann, mut bo], game) = timed_game();
    // With a folder in its place, the lock cannot be had.
    let lock = lobby.log_path().with_file_name(".game.txt.lock");
    std::fs::remove_file(&lock).and_then(|()| std::fs::create_dir(&lock)).unwrap();
    let centre = Request::Move(game, 0, Cell::new(1, 1));
    assert!(lobby.inner.run([Input::Request(ann.connection, centre.clone())]).is_err());

    ann.connection = lobby.connect();
    let heard = lobby.ask(ann, resume(ann.secret));
    assert_heard!(heard, [News::SignedIn { .. }, News::DiskFailing(true)]);
    lobby.resume(&mut bo, None);
    assert_eq!(lobby.refusal(ann, centre.clone()), RequestError::DiskFailing);
    lobby.wait(100);
    std::fs::remove_dir(&lock).unwrap();
    lobby.wait(2);
    assert_heard!(lobby.heard(ann), [News::DiskFailing(false), News::Clock(_, left)] if left.as_secs() == 10);
    assert_heard!(lobby.ask(ann, centre), [News::Moved(..)]);
    assert!(!lobby.log().contains("\n\n"));
}
