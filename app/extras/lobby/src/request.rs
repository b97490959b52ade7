//! The one form in which the inside of the lobby knows what has happened.

use crate::database::{Code, Token};
use backend::{GameId, Name, PlayerId};
use logic::{Cell, Level, Mark, Rules};

use super::{Analyzed, ChallengeId, ConnectionId, Query, RequestError};
use middleware::Command;

#[derive(Debug)]
pub(crate) enum Incoming {
    Request(ConnectionId, Request),
    /// The server refused this itself. It passes through, so that a client's answers stay in order.
    Refused(ConnectionId, RequestError),
    Disconnected(ConnectionId),
    ComputerMoved(GameId, Command),
    Analyzed(Analyzed),
    Tick,
}

/// What a client can ask for. The public inputs that these come from say what each one means.
#[derive(Debug)]
pub(crate) enum Request {
    SignIn { name: Name, token: Token, attempt: Option<Token> },
    Resume { token: Token, game: Option<GameId>, is_automatic: bool },
    UseCode { code: Code, token: Token },
    NewCode { token: Token, code: Code, everywhere: bool },
    Recognize { tokens: Vec<Token>, name: Option<String> },
    SignOut,
    Ping,
    ListPlayers(Query),
    ListScores(Query),
    Challenge { other: PlayerId, rules: Rules, move_seconds: Option<u16> },
    Rematch(GameId),
    Accept(ChallengeId),
    Reject(ChallengeId),
    Withdraw(ChallengeId),
    PlayComputer { mark: Mark, level: Level, rules: Rules },
    Move { game: GameId, number: usize, cell: Cell },
    Leave(GameId),
    Watch(GameId),
    Unwatch,
    ShowTournament,
    JoinTournament,
    PauseTournament,
    ListGames { offset: usize },
    Review { game: GameId, at: Option<usize> },
    EndReview,
    Hint(GameId),
    Undo { game: GameId, moves: usize },
    TryAgain { game: GameId, at: usize, mark: Mark, level: Level },
}

/// What the lobby must be able to do, or else it refuses a request.
#[derive(Clone, Copy, Default)]
pub(crate) struct Needs {
    /// To save.
    pub(crate) disk: bool,
    /// To start or change a game, which it cannot while the room is held.
    pub(crate) play: bool,
    /// To let the computer help, which it cannot in a tournament with no help.
    pub(crate) help: bool,
}

impl Request {
    pub(crate) fn needs(&self) -> Needs {
        let nothing = Needs::default();
        match self {
            Request::SignIn { .. }
            | Request::UseCode { .. }
            | Request::NewCode { .. }
            | Request::JoinTournament
            | Request::PauseTournament => Needs { disk: true, ..nothing },
            Request::Challenge { .. }
            | Request::Rematch(_)
            | Request::Accept(_)
            | Request::Move { .. }
            | Request::Leave(_) => Needs { disk: true, play: true, help: false },
            Request::PlayComputer { .. } | Request::TryAgain { .. } | Request::Undo { .. } => {
                Needs { disk: true, play: true, help: true }
            }
            Request::Review { .. } | Request::Hint(_) => Needs { help: true, ..nothing },
            Request::Resume { .. }
            | Request::Recognize { .. }
            | Request::SignOut
            | Request::Ping
            | Request::ListPlayers(_)
            | Request::ListScores(_)
            | Request::Reject(_)
            | Request::Withdraw(_)
            | Request::Watch(_)
            | Request::Unwatch
            | Request::ShowTournament
            | Request::ListGames { .. }
            | Request::EndReview => nothing,
        }
    }
}
