use backend::{Name, NameError};
use logic::RulesError;

/// Why the lobby refused a request.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The text cannot be a name.
    #[error(transparent)]
    BadName(#[from] NameError),
    /// The board cannot be played.
    #[error(transparent)]
    BadBoard(#[from] RulesError),
    /// Too many new players have come from one place.
    #[error("too many new players have come from here; try again later")]
    TooManySignIns,
    /// The connection is not yet a player.
    #[error("sign in first")]
    NotSignedIn,
    /// The connection is a player already.
    #[error("you are already signed in")]
    AlreadySignedIn,
    /// No player has the token.
    #[error("this server does not know you, so please sign in again")]
    UnknownToken,
    /// The lobby has as many players as it can keep.
    #[error("this lobby has no room for new players")]
    Full,
    /// The id is nobody's, or the asker's own.
    #[error("there is no such opponent")]
    NoPlayer,
    /// The asker is in a game.
    #[error("finish or leave your game first")]
    Playing,
    /// The asker's challenge to this player is still open.
    #[error("you have already challenged {0}")]
    AlreadyChallenged(Name),
    /// The asker has too many challenges open.
    #[error("you have too many requests open; withdraw one first")]
    TooManySent,
    /// The asker has sent too many challenges that led to no game.
    #[error("you have sent too many requests; wait a minute")]
    TooOften,
    /// This player has too many challenges to answer.
    #[error("{0} has too many requests to answer; try again soon")]
    TooManyReceived(Name),
    /// The challenge has closed, or is not the asker's to answer.
    #[error("that request is no longer open")]
    NoChallenge,
    /// The game is unknown, over, or not the asker's.
    #[error("that game is over, or is not yours")]
    NoGame,
    /// The move was meant for another position.
    #[error("that move was for another position")]
    WrongNumber,
    /// The rules forbid the move.
    #[error(transparent)]
    Refused(#[from] crate::Refusal),
    /// The computer is in as many games as it can keep up with.
    #[error("the computer is playing too many games; try again soon")]
    ComputerBusy,
}
