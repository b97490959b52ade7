//! Between the closed list of refusals and the open one.

use crate::{Refusal, RequestError};

impl Refusal {
    pub(crate) fn flattened(self) -> RequestError {
        match self {
            Refusal::BadName(why) => RequestError::BadName(why),
            Refusal::BadBoard(why) => RequestError::BadBoard(why),
            Refusal::TooManySignIns => RequestError::TooManySignIns,
            Refusal::NotSignedIn => RequestError::NotSignedIn,
            Refusal::AlreadySignedIn => RequestError::AlreadySignedIn,
            Refusal::UnknownToken => RequestError::UnknownToken,
            Refusal::Full => RequestError::Full,
            Refusal::NoPlayer => RequestError::NoPlayer,
            Refusal::Playing => RequestError::Playing,
            Refusal::AlreadyChallenged(name) => RequestError::AlreadyChallenged(name),
            Refusal::TooManySent => RequestError::TooManySent,
            Refusal::TooOften => RequestError::TooOften,
            Refusal::TooManyReceived(name) => RequestError::TooManyReceived(name),
            Refusal::NoChallenge => RequestError::NoChallenge,
            Refusal::NoGame => RequestError::NoGame,
            Refusal::WrongNumber => RequestError::WrongNumber,
            Refusal::Refused(why) => RequestError::IllegalMove(why),
            Refusal::ComputerBusy => RequestError::ComputerBusy,
        }
    }
}

impl RequestError {
    pub(super) fn flattened(self) -> RequestError {
        if let RequestError::Refusal(refusal) = self { refusal.flattened() } else { self }
    }

    /// The error as a [`Refusal`], if it can be one.
    pub(super) fn nested(self) -> RequestError {
        RequestError::Refusal(match self {
            RequestError::BadName(why) => Refusal::BadName(why),
            RequestError::BadBoard(why) => Refusal::BadBoard(why),
            RequestError::TooManySignIns => Refusal::TooManySignIns,
            RequestError::NotSignedIn => Refusal::NotSignedIn,
            RequestError::AlreadySignedIn => Refusal::AlreadySignedIn,
            RequestError::UnknownToken => Refusal::UnknownToken,
            RequestError::Full => Refusal::Full,
            RequestError::NoPlayer | RequestError::OpponentRemoved => Refusal::NoPlayer,
            RequestError::Playing | RequestError::ReviewWhilePlaying => Refusal::Playing,
            RequestError::AlreadyChallenged(name) => Refusal::AlreadyChallenged(name),
            RequestError::TooManySent => Refusal::TooManySent,
            RequestError::TooOften => Refusal::TooOften,
            RequestError::TooManyReceived(name) => Refusal::TooManyReceived(name),
            RequestError::NoChallenge => Refusal::NoChallenge,
            RequestError::NoGame | RequestError::NothingToReview => Refusal::NoGame,
            RequestError::WrongNumber => Refusal::WrongNumber,
            RequestError::IllegalMove(why) => Refusal::Refused(why),
            RequestError::ComputerBusy | RequestError::TooManyReviews => Refusal::ComputerBusy,
            newer => return newer,
        })
    }
}
