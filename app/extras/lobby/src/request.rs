//! What goes into the lobby.

use backend::{GameId, Name, PlayerId};
use logic::{Cell, Level, Mark, Rules};

use crate::{ChallengeId, Code, ConnectionId, MoveTime, Query, RequestError, Searched, Token};

/// Something that has happened.
#[derive(Debug)]
pub enum Input {
    /// A client asks for something.
    Request(ConnectionId, Request),
    /// The server refused a message itself. That passes through, so that answers stay in order.
    Refused(ConnectionId, RequestError),
    /// A client's link has ended.
    Disconnected(ConnectionId),
    /// A client has answered the [ping](crate::Output::Ping) with this number.
    Pong(ConnectionId, u64),
    /// A [`Search`](crate::Search) is done.
    Searched(Searched),
    /// Time has passed. Deadlines are looked at only now, so send a few of these a second: after a
    /// second with no input, the server is taken to have stood still.
    Tick,
}

/// What a client can ask for. None of these names a side to act for: that follows from who asks.
#[derive(Clone, Debug)]
pub enum Request {
    /// To become a new player.
    SignIn {
        /// The name that is asked for.
        name: Name,
        /// The client's own secret. For two minutes, it gives the same player again.
        attempt: Option<Token>,
    },
    /// To be a token's player again.
    Resume {
        /// The token.
        token: Token,
        /// A game whose end may have been missed.
        game: Option<GameId>,
        /// Whether the client comes back by itself. It then yields to a connection that was opened
        /// later, and to a device that was signed in later.
        is_automatic: bool,
    },
    /// To be a code's player, with a new token.
    UseCode {
        /// The code.
        code: Code,
        /// Whether the device is the player's own, so that its token outlasts the lesson.
        own_device: bool,
    },
    /// A new code for a token's player.
    NewCode {
        /// The token.
        token: Token,
        /// Whether every other token of theirs ends.
        everywhere: bool,
    },
    /// Who some players are, without signing in.
    Recognize {
        /// Their tokens.
        tokens: Vec<Token>,
        /// A typed name, which may mean one of them.
        name: Option<String>,
    },
    /// To leave the lobby, and any game.
    SignOut,
    /// A sign of life.
    Ping,
    /// The others who are online.
    ListPlayers(Query),
    /// The scoreboard.
    ListScores(Query),
    /// A game with this player, with or without a clock.
    Challenge(PlayerId, Rules, Option<MoveTime>),
    /// This finished game again, with the marks swapped.
    Rematch(GameId),
    /// To say yes to a challenge.
    Accept(ChallengeId),
    /// To say no to a challenge.
    Reject(ChallengeId),
    /// To take back one's own challenge.
    Withdraw(ChallengeId),
    /// A game with this mark against the computer.
    PlayComputer(Mark, Level, Rules),
    /// A game against the computer, from a position of a finished game.
    TryAgain {
        /// The finished game.
        game: GameId,
        /// How many of its moves are kept.
        at: usize,
        /// The player's side.
        mark: Mark,
        /// How well the computer plays.
        level: Level,
    },
    /// To play a cell, after this many earlier moves.
    Move(GameId, usize, Cell),
    /// To abandon a game.
    Leave(GameId),
    /// To follow other people's game.
    Watch(GameId),
    /// To stop following it.
    Unwatch,
    /// How the tournament stands.
    ShowTournament,
    /// To be paired, from now on or again.
    JoinTournament,
    /// To be paired no more for now.
    PauseTournament,
    /// The player's own finished games, the latest first, after skipping this many.
    ListGames(usize),
    /// To look at a finished game after this many moves, and to hear as its analysis grows.
    Review(GameId, Option<usize>),
    /// To hear no more of it.
    EndReview,
    /// A suggestion, in a game against the computer.
    Hint(GameId),
    /// To take back a move and its answer, in a game against the computer that has this many.
    Undo(GameId, usize),
}

/// What the lobby must be able to do, or else it refuses a request.
#[derive(Clone, Copy, Default)]
pub(crate) struct Needs {
    /// To save.
    pub(crate) disk: bool,
    /// To start or change a game, which it cannot while the host has paused the room.
    pub(crate) play: bool,
    /// To let the computer help, which it cannot in a tournament with no help.
    pub(crate) help: bool,
}

impl Request {
    pub(crate) fn works_signed_out(&self) -> bool {
        matches!(
            self,
            Request::SignIn { .. }
                | Request::Resume { .. }
                | Request::UseCode { .. }
                | Request::NewCode { .. }
                | Request::Recognize { .. }
                | Request::Ping
        )
    }

    pub(crate) fn needs(&self) -> Needs {
        let nothing = Needs::default();
        match self {
            Request::SignIn { .. }
            | Request::UseCode { .. }
            | Request::NewCode { .. }
            | Request::JoinTournament
            | Request::PauseTournament => Needs { disk: true, ..nothing },
            Request::Challenge(..)
            | Request::Rematch(_)
            | Request::Accept(_)
            | Request::Move(..)
            | Request::Leave(_) => Needs { disk: true, play: true, help: false },
            Request::PlayComputer(..) | Request::TryAgain { .. } | Request::Undo(..) => {
                Needs { disk: true, play: true, help: true }
            }
            Request::Review(..) | Request::Hint(_) => Needs { help: true, ..nothing },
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
            | Request::ListGames(_)
            | Request::EndReview => nothing,
        }
    }
}
