use backend::Name;

use super::{MoveTime, Refusal};

/// Why the lobby refused a request: a [`Refusal`], whose list is closed, or a further reason.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RequestError {
    /// A reason that the first release knew.
    #[error(transparent)]
    Refusal(#[from] Refusal),
    /// The lobby is waiting for its disk.
    #[error("the server cannot save just now, so games are paused")]
    Paused,
    /// The host takes no new players.
    #[error("the host has closed the room to new players; if you have played here, use your code")]
    Closed,
    /// The host has removed the player.
    #[error("the host has removed you from this lobby")]
    Removed,
    /// No player has the code.
    #[error("nobody has that code; check it, or ask the host for a new one")]
    WrongCode,
    /// Codes have been tried too often.
    #[error("too many codes have been tried; wait a few seconds")]
    TooManyGuesses,
    /// The time for a move is out of range.
    #[error("the time for a move is from {} to {} seconds", MoveTime::MIN, MoveTime::MAX)]
    BadClock,
    /// The tournament's length is out of range.
    #[error("a tournament lasts from 1 to {0} minutes")]
    BadLength(u32),
    /// No tournament is pairing players.
    #[error("no tournament is running")]
    NoTournament,
    /// A tournament has not yet ended.
    #[error("a tournament is still going on")]
    TournamentRunning,
    /// Help is for practice only.
    #[error("hints and undo are for your own turn against the computer")]
    NotPractice,
    /// The host named a player who is not there.
    #[error("there is no such player")]
    UnknownPlayer,
    /// The host chose a name that another player has.
    #[error("the name {0} is taken")]
    NameTaken(Name),
}
