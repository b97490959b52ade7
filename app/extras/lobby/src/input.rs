//! What goes into the lobby. A new kind of input is added here, since [`Event`] is a closed list.

use std::time::Duration;

use crate::database::{Code, Token};
use backend::{GameId, Name, PlayerId};
use logic::{Budget, Level, Mark, Rules};

use super::{AnalysisJob, Analyzed, ConnectionId, Event, MoveTime, RequestError, Search};

/// Anything that can happen to the lobby.
#[derive(Debug)]
pub enum Input {
    /// Coming and going, challenges and moves.
    Event(Event),
    /// A client proves who it is.
    Account(ConnectionId, AccountRequest),
    /// A client asks a player for a game with a clock.
    TimedChallenge(ConnectionId, PlayerId, Rules, MoveTime),
    /// A client takes part in the tournament.
    Tournament(ConnectionId, TournamentRequest),
    /// A client wants help, or a look back.
    Learn(ConnectionId, LearnRequest),
    /// As [`Event::Refused`].
    Refused(ConnectionId, RequestError),
    /// An [`AnalysisJob`] is done.
    Analyzed(Analyzed),
    /// The server has stood still for this long, as when a laptop sleeps. That costs nobody time.
    Stalled(Duration),
}

/// The ways to be a known player.
#[derive(Clone, Debug)]
pub enum AccountRequest {
    /// As [`Request::Resume`](super::Request::Resume), from a client that has lost its link. It
    /// yields to a connection that was opened later, and to a device that was signed in later. The
    /// game may be one that it watched.
    Reconnect(Token, Option<GameId>),
    /// Whose tokens these are, and whom this typed name may mean.
    Recognize(Vec<Token>, String),
    /// To be the code's player, known from now on by this fresh token too.
    UseCode(Code, Token),
    /// To give the token's player this fresh code.
    NewCode(Token, Code),
    /// The same, and to end every other token of that player.
    NewCodeEverywhere(Token, Code),
    /// As [`Request::SignIn`](super::Request::SignIn), but safe to send again.
    SignIn {
        /// The name that is asked for.
        name: Name,
        /// The fresh token of the new player.
        token: Token,
        /// The client's own secret. For two minutes, it gives the same player again.
        attempt: Token,
    },
}

/// What a player can ask of the tournament.
#[derive(Clone, Copy, Debug)]
pub enum TournamentRequest {
    /// To hear how it stands.
    Show,
    /// To be paired, from now on or again.
    Join,
    /// To be paired no more for now.
    Pause,
}

/// The ways to learn from a game.
#[derive(Clone, Copy, Debug)]
pub enum LearnRequest {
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
}

impl Input {
    /// The client that asks for something, if one does.
    pub fn asker(&self) -> Option<ConnectionId> {
        match *self {
            Input::Event(Event::Request(asker, _))
            | Input::Account(asker, _)
            | Input::TimedChallenge(asker, ..)
            | Input::Tournament(asker, _)
            | Input::Learn(asker, _) => Some(asker),
            Input::Event(
                Event::Refused(..) | Event::Disconnected(_) | Event::Answered(..) | Event::Tick,
            )
            | Input::Refused(..)
            | Input::Analyzed(_)
            | Input::Stalled(_) => None,
        }
    }
}

impl From<Event> for Input {
    fn from(event: Event) -> Input {
        Input::Event(event)
    }
}

impl Search {
    /// Thinks for up to a second.
    pub fn run(self) -> Event {
        Event::Answered(self.game, self.turn.answer(&Budget::time(self.time)))
    }
}

impl AnalysisJob {
    /// Thinks for under a second.
    pub fn run(self) -> Input {
        Input::Analyzed(self.analyze())
    }
}
