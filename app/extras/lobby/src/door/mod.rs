//! Where the public types, which can only be added to, meet the inside's.
//!
//! Inputs of every kind are flattened here into requests. For a caller that uses the `older`
//! methods, outputs are nested again on their way out.
#![expect(clippy::wildcard_enum_match_arm, reason = "whatever is newer has no released form")]

mod older;
mod refusals;

use std::time::Duration;

use super::request::{Incoming, Request};
use super::{AccountRequest, Event, Input, LearnRequest, TournamentRequest, released};

#[derive(Default)]
pub(crate) struct Batch {
    /// How long the server stood still before it.
    pub(crate) stalled: Duration,
    pub(crate) incoming: Vec<Incoming>,
}

pub(crate) fn admit(inputs: impl IntoIterator<Item = Input>) -> Batch {
    let mut batch = Batch::default();
    for input in inputs {
        batch.incoming.push(match input {
            Input::Event(Event::Request(from, asked)) => Incoming::Request(from, request(asked)),
            Input::Account(from, asked) => Incoming::Request(from, account(asked)),
            Input::TimedChallenge(from, other, rules, time) => {
                let move_seconds = Some(time.seconds());
                Incoming::Request(from, Request::Challenge { other, rules, move_seconds })
            }
            Input::Tournament(from, asked) => Incoming::Request(from, tournament(asked)),
            Input::Learn(from, asked) => Incoming::Request(from, learn(asked)),
            Input::Event(Event::Refused(from, why)) => Incoming::Refused(from, why.flattened()),
            Input::Refused(from, why) => Incoming::Refused(from, why.flattened()),
            Input::Event(Event::Disconnected(from)) => Incoming::Disconnected(from),
            Input::Event(Event::Answered(game, command)) => Incoming::ComputerMoved(game, command),
            Input::Analyzed(analyzed) => Incoming::Analyzed(analyzed),
            Input::Event(Event::Tick) => Incoming::Tick,
            Input::Stalled(time) => {
                batch.stalled = batch.stalled.saturating_add(time);
                continue;
            }
        });
    }
    batch
}

fn request(asked: released::Request) -> Request {
    use released::Request as Asked;
    match asked {
        Asked::SignIn(name, token) => Request::SignIn { name, token, attempt: None },
        Asked::Resume(token, game) => Request::Resume { token, game, is_automatic: false },
        Asked::Recognize(tokens) => Request::Recognize { tokens, name: None },
        Asked::SignOut => Request::SignOut,
        Asked::Ping => Request::Ping,
        Asked::ListPlayers(query) => Request::ListPlayers(query),
        Asked::ListScores(query) => Request::ListScores(query),
        Asked::Challenge(other, rules) => Request::Challenge { other, rules, move_seconds: None },
        Asked::Rematch(game) => Request::Rematch(game),
        Asked::Accept(challenge) => Request::Accept(challenge),
        Asked::Reject(challenge) => Request::Reject(challenge),
        Asked::Withdraw(challenge) => Request::Withdraw(challenge),
        Asked::PlayComputer(mark, level, rules) => Request::PlayComputer { mark, level, rules },
        Asked::Move(game, number, cell) => Request::Move { game, number, cell },
        Asked::Leave(game) => Request::Leave(game),
        Asked::Watch(game) => Request::Watch(game),
        Asked::Unwatch => Request::Unwatch,
    }
}

fn account(asked: AccountRequest) -> Request {
    match asked {
        AccountRequest::Reconnect(token, game) => {
            Request::Resume { token, game, is_automatic: true }
        }
        AccountRequest::Recognize(tokens, name) => Request::Recognize { tokens, name: Some(name) },
        AccountRequest::UseCode(code, token) => Request::UseCode { code, token },
        AccountRequest::NewCode(token, code) => Request::NewCode { token, code, everywhere: false },
        AccountRequest::NewCodeEverywhere(token, code) => {
            Request::NewCode { token, code, everywhere: true }
        }
        AccountRequest::SignIn { name, token, attempt } => {
            Request::SignIn { name, token, attempt: Some(attempt) }
        }
    }
}

fn tournament(asked: TournamentRequest) -> Request {
    match asked {
        TournamentRequest::Show => Request::ShowTournament,
        TournamentRequest::Join => Request::JoinTournament,
        TournamentRequest::Pause => Request::PauseTournament,
    }
}

fn learn(asked: LearnRequest) -> Request {
    match asked {
        LearnRequest::ListGames(offset) => Request::ListGames { offset },
        LearnRequest::Review(game, at) => Request::Review { game, at },
        LearnRequest::EndReview => Request::EndReview,
        LearnRequest::Hint(game) => Request::Hint(game),
        LearnRequest::Undo(game, moves) => Request::Undo { game, moves },
        LearnRequest::TryAgain { game, at, mark, level } => {
            Request::TryAgain { game, at, mark, level }
        }
    }
}
