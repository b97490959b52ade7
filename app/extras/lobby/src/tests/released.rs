//! The released methods give the released forms.

use logic::{Level, Mark};

use super::*;

#[test]
fn process_and_host_give_an_effect_or_a_refusal_wherever_one_fits() {
    let mut lobby = TestLobby::new();
    let ann = lobby.sign_in("Ann");
    let (from, game) = (ann.connection, GameId::new(1));
    let outputs = lobby.inner.process([
        Event::Request(from, Request::PlayComputer(Mark::O, Level::Easy, Rules::CLASSIC)).into(),
        Input::Learn(from, LearnRequest::Review(game, None)),
        Input::Learn(from, LearnRequest::Hint(game)),
        Input::Refused(from, Refusal::TooManySignIns.into()),
    ]);
    assert_heard!(
        outputs.unwrap(),
        [
            Output::Effect(Effect::Tell(_, Notice::Game(_))),
            Output::Effect(Effect::Tell(_, Notice::Denied(Refusal::Playing))),
            Output::Tell(_, News::Refused(RequestError::NotPractice)),
            Output::Effect(Effect::Tell(_, Notice::Denied(Refusal::TooManySignIns))),
            Output::Effect(Effect::Think(_)),
        ]
    );
    let (done, _) = lobby.inner.host(HostRequest::StopGame(GameId::new(9))).unwrap();
    assert_eq!(done, Err(RequestError::Refusal(Refusal::NoGame)));
    assert_eq!(Refusal::NoGame.to_string(), "that game is over, or is not yours");
}

#[test]
fn handle_gives_only_effects() {
    let mut lobby = TestLobby::new();
    lobby.host(HostRequest::Close(true)).unwrap();
    let sign_in = Event::Request(ConnectionId(1), Request::SignIn("Bo".parse().unwrap(), token(9)));
    assert_heard!(
        lobby.inner.handle([sign_in]).unwrap(),
        [Effect::Tell(_, Notice::Denied(Refusal::Full))]
    );
}
