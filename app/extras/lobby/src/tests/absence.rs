//! Nobody scores while absent.

use logic::Mark;
use middleware::{Ending, Status};

use super::clocks::timed_game;
use super::*;

/// X and O of a tournament game, who have 30 seconds a move.
pub(super) fn tournament_game() -> (TestLobby, [Client; 2], GameId) {
    let (lobby, clients) = TestLobby::with_tournament(["Ann", "Bo"]);
    let (sides, game) = lobby.live_game(&clients).unwrap();
    (lobby, sides, game)
}

impl TestLobby {
    pub(super) fn status(&self, game: GameId) -> Status {
        let finished = self.state().history.game(game, self.view().folder.log());
        finished.map_or(Status::Unfinished, |game| game.status())
    }

    fn drop_link(&mut self, client: Client) {
        self.handle([Input::Disconnected(client.connection)]);
    }
}

#[test]
fn if_both_links_drop_or_fall_silent_the_game_is_stopped() {
    for drops in [[true, true], [true, false], [false, true], [false, false]] {
        let (mut lobby, sides, game) = tournament_game();
        for (side, drops) in sides.into_iter().zip(drops) {
            lobby.silent.insert(side.connection);
            if drops {
                lobby.drop_link(side);
            }
        }
        lobby.wait(90);
        assert_eq!(lobby.status(game), Status::Stopped, "{drops:?}");
    }
}

#[test]
fn when_the_rooms_network_comes_back_play_goes_on_whoever_is_first() {
    for first in 0..2 {
        for outage in [31, 37, 60] {
            let (mut lobby, mut sides, game) = tournament_game();
            lobby.silent.extend(sides.map(|side| side.connection));
            lobby.wait(outage);
            lobby.resume(&mut sides[first], None);
            lobby.wait(8);
            lobby.resume(&mut sides[1 - first], None);
            lobby.wait(20);
            assert_eq!(lobby.status(game), Status::Unfinished, "{first}, {outage}");
        }
    }
}

#[test]
fn a_pause_in_which_both_sign_out_and_a_glimpse_after_a_restart_give_no_point() {
    let (mut lobby, sides, game) = tournament_game();
    lobby.host(HostRequest::Pause(true)).unwrap();
    lobby.handle(sides.map(|side| Input::Request(side.connection, Request::SignOut)));
    lobby.host(HostRequest::Pause(false)).unwrap();
    lobby.wait(40);
    assert_eq!(lobby.status(game), Status::Stopped);

    let (lobby, [_, mut o], game) = tournament_game();
    let mut lobby = lobby.restart();
    lobby.resume(&mut o, None);
    lobby.drop_link(o);
    lobby.wait(40);
    assert_eq!(lobby.status(game), Status::Stopped);
}

#[test]
fn one_pupils_own_link_costs_the_game_if_the_other_is_there() {
    for drops in [true, false] {
        let (mut lobby, [x, _], game) = tournament_game();
        lobby.silent.insert(x.connection);
        if drops {
            lobby.drop_link(x);
        }
        lobby.wait(30);
        assert_eq!(lobby.status(game), Status::Won(Mark::O));
    }
}

#[test]
fn leaving_gives_no_point_to_an_opponent_who_is_away() {
    let (mut lobby, [x, o], game) = tournament_game();
    lobby.drop_link(o);
    lobby.ask(x, Request::Leave(game));
    assert_eq!(lobby.status(game), Status::Stopped);
}

#[test]
fn links_that_died_while_the_server_slept_cost_no_time() {
    for are_closed in [true, false] {
        let (mut lobby, [mut x, mut o], game) = timed_game();
        lobby.wait(5);
        lobby.silent.insert(x.connection);
        lobby.clock.sleep(12);
        lobby.wait(0);
        if are_closed {
            lobby.drop_link(x);
        }
        lobby.wait(6);
        lobby.resume(&mut o, None);
        let time_left = lobby.resume(&mut x, None).1.unwrap().time_left;
        assert_eq!(
            (lobby.status(game), time_left),
            (Status::Unfinished, Some(Duration::from_secs(10)))
        );
    }
}

#[test]
fn whatever_the_host_does_that_signs_a_player_out_stops_their_game() {
    let requests: [fn(PlayerId) -> HostRequest; 4] = [
        HostRequest::SignOut,
        |player| HostRequest::NewSlips(Some(vec![player])),
        |player| HostRequest::NewCode { player, everywhere: true },
        |player| HostRequest::SetRemoved(player, true),
    ];
    for request in requests {
        let (mut lobby, [x, _], game) = tournament_game();
        lobby.host(request(x.id)).unwrap();
        assert_eq!(lobby.status(game), Status::Stopped);
    }
}

#[test]
fn a_loss_with_the_page_closed_is_told_once_even_after_a_restart() {
    let (mut lobby, [x, _], _) = timed_game();
    lobby.drop_link(x);
    lobby.wait(10);
    for expected in [Some(Ending::Time(Mark::X)), None] {
        lobby = lobby.restart();
        let (_, News::SignedIn { missed, .. }) = lobby.knock(resume(x.secret)) else { panic!() };
        assert_eq!(missed.and_then(|game| game.session.record().ending), expected);
    }
}
