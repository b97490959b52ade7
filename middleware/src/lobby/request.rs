//! The one form in which the inside of the lobby knows what has happened.

use backend::{Code, GameId, Name, PlayerId, Token};
use logic::{Cell, Level, Mark, Rules};

use super::{Analyzed, ChallengeId, ConnectionId, Query, RequestError};
use crate::Command;

#[derive(Debug)]
pub(super) enum Incoming {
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
pub(super) enum Request {
    SignIn { name: Name, token: Token },
    Resume { token: Token, game: Option<GameId>, is_automatic: bool },
    UseCode { code: Code, token: Token },
    NewCode { token: Token, code: Code },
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
}

impl Request {
    /// Whether it is refused while the lobby cannot save.
    pub(super) fn needs_disk(&self) -> bool {
        match self {
            Request::SignIn { .. }
            | Request::UseCode { .. }
            | Request::NewCode { .. }
            | Request::Challenge { .. }
            | Request::Rematch(_)
            | Request::Accept(_)
            | Request::PlayComputer { .. }
            | Request::Move { .. }
            | Request::Leave(_)
            | Request::JoinTournament
            | Request::PauseTournament
            | Request::Undo { .. } => true,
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
            | Request::Review { .. }
            | Request::EndReview
            | Request::Hint(_) => false,
        }
    }
}
