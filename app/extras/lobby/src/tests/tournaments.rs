use logic::Mark;

use super::*;
use middleware::{Ending, Status};

impl TestLobby {
    /// Two minutes of 3x3, which these players have joined.
    pub(super) fn with_tournament<const N: usize>(names: [&str; N]) -> (TestLobby, [Client; N]) {
        let mut lobby = TestLobby::new();
        let clients = names.map(|name| lobby.sign_in(name));
        lobby.start_tournament();
        lobby.handle(
            clients.map(|client| Input::Request(client.connection, Request::JoinTournament)),
        );
        lobby.wait(1);
        (lobby, clients)
    }

    pub(super) fn start_tournament(&mut self) {
        self.host(tournament(30, 2, true)).unwrap();
    }

    /// The oldest game in progress, with its sides.
    pub(super) fn live_game(&self, clients: &[Client]) -> Option<([Client; 2], GameId)> {
        let view = self.state().live_games(0, 1).games.pop()?;
        let client = |mark| {
            *clients
                .iter()
                .find(|client| Some(client.id) == view.session.record().player(mark).id)
                .unwrap()
        };
        Some((Mark::BOTH.map(client), view.id))
    }

    pub(super) fn tournament(&self) -> TournamentView {
        *self.state().tournament_view(None, 9).unwrap()
    }
}

#[test]
fn of_three_the_one_who_waited_plays_next_after_a_moment_for_the_result() {
    let (mut lobby, clients) = TestLobby::with_tournament(["Ann", "Bo", "Cy"]);
    let (sides, game) = lobby.live_game(&clients).unwrap();
    lobby.play(sides, game, &X_WINS);
    lobby.wait(4);
    assert!(lobby.live_game(&clients).is_none());
    assert_heard!(lobby.heard(sides[0]), [.., News::Tournament(Some(view))] if view.you.as_ref().unwrap().player.tally.won == 1);
    lobby.wait(1);
    assert!(lobby.live_game(&clients).unwrap().0.iter().any(|side| side.id == clients[2].id));
}

#[test]
fn leaving_loses_and_whoever_has_walked_away_is_paused() {
    for walks_away in [false, true] {
        let (mut lobby, clients) = TestLobby::with_tournament(["Ann", "Bo"]);
        let ([x, o], game) = lobby.live_game(&clients).unwrap();
        if walks_away {
            lobby.wait(30)
        } else {
            lobby.handle([Input::Request(x.connection, Request::Leave(game))])
        }
        let ending = if walks_away { Ending::Time(Mark::X) } else { Ending::Forfeit(Mark::X) };
        assert_eq!(lobby.result(o), (Status::Won(Mark::O), Some(ending)));
        let tally = lobby.view().standings(Some(1)).unwrap()[1].player.tally;
        assert_eq!(tally, Tally { lost: 1, ..Tally::default() });
        lobby.wait(20);
        assert!(lobby.live_game(&clients).is_none() && lobby.tournament().standings[1].paused);
        lobby.handle([Input::Request(x.connection, Request::JoinTournament)]);
        lobby.wait(1);
        assert_eq!(lobby.live_game(&clients).unwrap().0[0].id, o.id);
    }
}

#[test]
fn a_killed_server_resumes_it_and_the_last_game_finishes_after_time_is_up() {
    let (mut lobby, mut clients) = TestLobby::with_tournament(["Ann", "Bo"]);
    let (sides, game) = lobby.live_game(&clients).unwrap();
    lobby.play(sides, game, &X_WINS);
    let mut lobby = lobby.restart();
    clients.iter_mut().for_each(|client| drop(lobby.resume(client, None)));
    assert_eq!(
        (lobby.tournament().standings[0].player.id, lobby.tournament().time_left.as_secs()),
        (sides[0].id, 119)
    );
    lobby.ask(clients[0], Request::PauseTournament);
    lobby.wait(110);
    lobby.ask(clients[0], Request::JoinTournament);
    lobby.wait(10);
    assert_eq!(lobby.tournament().phase, Phase::Finishing);
    assert_eq!(
        lobby.host(HostRequest::NewSeason(b"marks".into())),
        Err(RequestError::TournamentRunning)
    );

    let (sides, game) = lobby.live_game(&clients).unwrap();
    lobby.play(sides, game, &X_WINS);
    lobby.wait(10);
    assert_heard!(lobby.heard(sides[0]), [.., News::Tournament(Some(view))] if view.phase == Phase::Over);
    assert!(lobby.live_game(&clients).is_none());
    lobby.host(HostRequest::PutTournamentAway).unwrap();
    assert_heard!(lobby.heard(sides[0]), [News::Tournament(None)]);
    let standings = lobby.restart().view().standings(Some(1)).unwrap();
    assert!(standings.iter().all(|standing| (
        standing.player.rank,
        standing.player.tally.won,
        standing.tie_break
    ) == (1, 1, 1)));
}

#[test]
fn if_neither_player_returns_after_a_restart_nobody_scores() {
    let (lobby, _) = TestLobby::with_tournament(["Ann", "Bo"]);
    let mut lobby = lobby.restart();
    lobby.wait(40);
    assert!(lobby.log().ends_with("# Game1, ended=stopped, by=X, format=2\n"));
    assert!(lobby.tournament().standings.iter().all(|row| row.player.tally == Tally::default()));
}

#[test]
fn pairing_takes_an_entrant_out_of_practice() {
    let (mut lobby, [ann]) = TestLobby::with_tournament(["Ann"]);
    lobby.ask(ann, Request::PlayComputer(Mark::O, logic::Level::Easy, Rules::CLASSIC));
    let bo = lobby.sign_in("Bo");
    lobby.handle([Input::Request(bo.connection, Request::JoinTournament)]);
    lobby.wait(0);
    let late = lobby.searches.remove(0).run();
    lobby.handle([Input::Searched(late)]);
    assert_heard!(
        lobby.heard(ann),
        [News::GameOver(practice), News::Game(paired)]
            if practice.session.record().ending == Some(Ending::Stopped(Mark::X))
                && paired.session.record().tournament == Some(1)
    );
    // If the write were cut short, Ann would not be in both games.
    assert!(lobby.log().contains("ended=stopped, by=X, format=2\n# Game2, started="));
}

#[test]
fn setting_the_computers_clock_moves_no_deadline_even_over_a_restart() {
    for minutes in [-30, 30] {
        let (mut lobby, clients) = TestLobby::with_tournament(["Ann", "Bo"]);
        lobby.clock.set_wall(TimeDelta::minutes(minutes));
        lobby.wait(29);
        assert!(lobby.live_game(&clients).is_some());
        lobby.wait(1);
        assert_eq!(lobby.result(clients[0]).1, Some(Ending::Time(Mark::X)));
        let mut lobby = lobby.restart();
        assert_eq!(lobby.tournament().time_left.as_secs(), 89);

        lobby.wait(89);
        lobby.clock.set_wall(TimeDelta::minutes(-30));
        assert_eq!(lobby.restart().tournament().phase, Phase::Over);
    }
}
