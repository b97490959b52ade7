//! The end of a lesson, and the gaps that are none.

use middleware::Status;

use super::absence::tournament_game;
use super::*;

const WEEK: u64 = 7 * 24 * 60 * 60;

/// A paused tournament game between a pupil on a shared tablet and one on their own, and a visitor.
fn lesson() -> (TestLobby, [Client; 3], GameId) {
    let mut lobby = TestLobby::new();
    let [ann, bo] = lobby.class(["Ann", "Bo"]);
    lobby.let_visitors_in();
    let shared = lobby.use_slip(ann);
    let (own, _) =
        lobby.knock(Request::UseCode { code: lobby.codes[&bo].clone(), own_device: true });
    let visitor = lobby.sign_in("Cy");
    let (_, game) = lobby.first_round(true, [shared, own]);
    lobby.host(HostRequest::Pause(true)).unwrap();
    (lobby, [shared, own, visitor], game)
}

#[test]
fn the_host_a_long_stop_or_a_long_sleep_ends_a_lesson() {
    for way in ["host", "stop", "sleep"] {
        let (mut lobby, clients, game) = lesson();
        match way {
            "host" => lobby.host(HostRequest::EndLesson).unwrap(),
            "stop" => {
                lobby.clock.pass(WEEK);
                lobby = lobby.restart();
            }
            _ => {
                lobby.silent.extend(clients.map(|client| client.connection));
                lobby.clock.sleep(30 * 60);
            }
        }
        lobby.wait(6);
        let mut lobby = lobby.restart();
        assert_eq!(
            (lobby.status(game), lobby.tournament().phase),
            (Status::Stopped, Phase::Over),
            "{way}"
        );
        assert!(!lobby.view().room().host_paused);
        assert_heard!(
            clients.map(|client| lobby.reconnect(client)),
            [
                News::Refused(RequestError::UnknownToken),
                News::SignedIn { .. },
                News::Refused(RequestError::NotListed)
            ]
        );
        lobby.start_tournament();
    }
}

#[test]
fn ending_a_lesson_tells_a_shared_device_and_leaves_a_pupils_own_signed_in() {
    let (mut lobby, [shared, own, _], _) = lesson();
    lobby.host(HostRequest::EndLesson).unwrap();
    assert_heard!(lobby.heard(shared), [.., News::Refused(RequestError::LessonEnded)]);
    assert_heard!(lobby.ask(own, Request::ListGames(0)), [News::Games(_)]);
}

#[test]
fn a_tab_that_comes_back_as_the_server_wakes_waits_and_finds_the_lesson_over() {
    let (mut lobby, clients, _) = lesson();
    lobby.silent.extend(clients.map(|client| client.connection));
    lobby.clock.sleep(WEEK);
    let tab = Client { connection: lobby.connect(), ..clients[0] };
    assert_heard!(lobby.ask(tab, resume(tab.secret)), []);
    lobby.wait(5);
    assert_heard!(lobby.heard(tab), [News::Refused(RequestError::UnknownToken)]);
}

#[test]
fn a_gap_that_a_connection_outlived_ends_nothing() {
    let (mut lobby, [x, _], game) = tournament_game();
    lobby.silent.insert(x.connection);
    lobby.clock.sleep(WEEK);
    lobby.wait(6);
    let mut lobby = lobby.restart();
    lobby.wait(0);
    assert_eq!(
        (lobby.status(game), lobby.tournament().phase),
        (Status::Unfinished, Phase::Running)
    );
}

#[test]
fn in_a_shorter_gap_the_tournaments_time_stands() {
    let (mut lobby, _, game) = tournament_game();
    lobby.wait(19);
    lobby.clock.pass(29 * 60);
    let mut lobby = lobby.restart();
    lobby.wait(0);
    assert_eq!(
        (lobby.status(game), lobby.tournament().time_left.as_secs()),
        (Status::Unfinished, 100)
    );
}

#[test]
fn last_weeks_marks_and_their_date_stand() {
    let (mut lobby, mut sides, game) = tournament_game();
    lobby.play(sides, game, &X_WINS);
    lobby.wait(5);
    lobby.host(HostRequest::Pause(true)).unwrap();
    let before = (lobby.marks(), lobby.view().marks().columns[0].date);
    lobby.clock.pass(WEEK);
    let mut lobby = lobby.restart();
    lobby.resume(&mut sides[1], None);
    lobby.wait(60);
    assert_eq!((lobby.marks(), lobby.view().marks().columns[0].date), before);
}
