use backend::{Name, NameError};
use logic::RulesError;

/// Why the lobby refused a request: the part of [`RequestError`](crate::RequestError) that
/// an [`Effect`](super::Effect) can hold.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.clone().flattened())]
pub enum Refusal {
    /// The text cannot be a name.
    #[error(transparent)]
    BadName(#[from] NameError),
    /// The board cannot be played.
    #[error(transparent)]
    BadBoard(#[from] RulesError),
    /// Too many new players have come from one place.
    TooManySignIns,
    /// The connection is not yet a player.
    NotSignedIn,
    /// The connection is a player already.
    AlreadySignedIn,
    /// No player has the token.
    UnknownToken,
    /// The lobby has as many players as it can keep.
    Full,
    /// The id is nobody's, or the asker's own.
    NoPlayer,
    /// The asker is in a game.
    Playing,
    /// The asker's challenge to this player is still open.
    AlreadyChallenged(Name),
    /// The asker has too many challenges open.
    TooManySent,
    /// The asker has sent too many challenges that led to no game.
    TooOften,
    /// This player has too many challenges to answer.
    TooManyReceived(Name),
    /// The challenge has closed, or is not the asker's to answer.
    NoChallenge,
    /// The game is unknown, over, or not the asker's.
    NoGame,
    /// The move was meant for another position.
    WrongNumber,
    /// The rules forbid the move.
    #[error(transparent)]
    Refused(#[from] middleware::Refusal),
    /// The computer is in as many games as it can keep up with.
    ComputerBusy,
}
