use logic::{Level, Mark};

use super::*;

impl TestLobby {
    /// Starts a tournament of a minute, at ten seconds a move, and returns these two's game, X first.
    pub(super) fn first_round(
        &mut self,
        has_help: bool,
        two: [Client; 2],
    ) -> ([Client; 2], GameId) {
        self.host(tournament(10, 1, has_help)).unwrap();
        self.handle(two.map(|one| Input::Request(one.connection, Request::JoinTournament)));
        self.wait(0);
        let game = self.state().live_games(0, 1).games.remove(0);
        let is_first_x = game.session.record().players[0].id == Some(two[0].id);
        (if is_first_x { two } else { [two[1], two[0]] }, game.id)
    }
}

#[test]
fn a_paused_room_takes_no_move_and_no_time_even_over_a_restart() {
    let mut lobby = TestLobby::new();
    let two = [lobby.sign_in("Ann"), lobby.sign_in("Bo")];
    let ([mut x, mut o], game) = lobby.first_round(true, two);
    lobby.wait(4);
    lobby.host(HostRequest::Pause(true)).unwrap();
    assert_heard!(lobby.heard(x), [.., News::HostPaused(true)]);
    lobby.wait(600);
    assert_eq!(lobby.refusal(x, Request::Move(game, 0, Cell::new(0, 0))), RequestError::HostPaused);
    lobby.host(HostRequest::Pause(false)).unwrap();
    assert_heard!(lobby.heard(x), [News::HostPaused(false), News::Clock(_, left), ..] if left.as_secs() == 6);

    lobby.host(HostRequest::Pause(true)).unwrap();
    lobby.clock.pass(600);
    let mut lobby = lobby.restart();
    lobby.wait(600);
    lobby.resume(&mut x, None);
    lobby.resume(&mut o, None);
    lobby.host(HostRequest::Pause(false)).unwrap();
    assert_eq!((lobby.state().games.len(), lobby.tournament().time_left.as_secs()), (1, 56));
}

#[test]
fn a_tournament_with_no_help_ends_what_is_open_and_allows_none_until_its_last_game_ends() {
    let mut lobby = TestLobby::new();
    let (two, old) = lobby.pair("Ann", "Bo");
    lobby.play(two, old, &X_WINS);
    let (mut reader, learner) = (lobby.sign_in("Cy"), lobby.sign_in("Dee"));
    let practice = Request::PlayComputer(Mark::X, Level::Easy, Rules::CLASSIC);
    lobby.ask(reader, Request::Review(old, None));
    lobby.ask(learner, practice.clone());
    let (mut sides, game) = lobby.first_round(false, two);
    assert_heard!(lobby.heard(reader), [News::Refused(RequestError::NoHelp), ..]);
    assert_heard!(
        lobby.heard(learner),
        [News::GameOver(_), News::Refused(RequestError::NoHelp), ..]
    );

    lobby.host(HostRequest::EndTournament).unwrap();
    let mut lobby = lobby.restart();
    for client in sides.iter_mut().chain([&mut reader]) {
        lobby.resume(client, None);
    }
    assert_eq!(lobby.refusal(reader, practice.clone()), RequestError::NoHelp);
    assert_heard!(
        lobby.ask(reader, Request::Review(old, None)),
        [News::Refused(RequestError::NoHelp)]
    );
    lobby.play(sides, game, &X_WINS);
    assert_heard!(lobby.ask(reader, practice), [News::Game(_)]);
}

#[test]
fn signing_out_of_a_paused_room_loses_no_game() {
    let mut lobby = TestLobby::new();
    let two = [lobby.sign_in("Ann"), lobby.sign_in("Bo")];
    let ([mut x, o], game) = lobby.first_round(true, two);
    lobby.host(HostRequest::Pause(true)).unwrap();
    assert_heard!(lobby.ask(x, Request::SignOut), [News::SignedOut]);
    assert_heard!(lobby.heard(o), [.., News::Away(_, Mark::X, 40)]);
    lobby.wait(600);
    assert_eq!(lobby.resume(&mut x, None).1.map(|view| view.id), Some(game));
}
