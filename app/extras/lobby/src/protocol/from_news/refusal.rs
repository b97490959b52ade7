//! Each reason for a refusal has a code.

use crate::RequestError as Why;
use crate::protocol::ErrorCode;

impl From<&Why> for ErrorCode {
    fn from(why: &Why) -> ErrorCode {
        match why {
            Why::BadName(_)
            | Why::NotAName(..)
            | Why::NameTaken(_)
            | Why::NameTwice(_)
            | Why::NameHeld(_) => ErrorCode::BadName,
            Why::BadBoard(_) => ErrorCode::BadBoard,
            Why::BadClock | Why::BadLength(_) => ErrorCode::BadClock,
            Why::NotSignedIn => ErrorCode::NotSignedIn,
            Why::AlreadySignedIn => ErrorCode::AlreadySignedIn,
            // Every client goes back to its sign-in on this code.
            Why::UnknownToken
            | Why::Removed
            | Why::NotListed
            | Why::SignedOutEverywhere
            | Why::SignedOutWithNoCode
            | Why::LessonEnded => ErrorCode::UnknownToken,
            Why::TooManySignIns | Why::Full | Why::TooManyPupils => ErrorCode::TooManySignIns,
            Why::UseSlip => ErrorCode::UseSlip,
            Why::NameIsCode => ErrorCode::NameIsCode,
            Why::Closed | Why::CodeNeeded => ErrorCode::RoomClosed,
            Why::WrongCode | Why::CodeLength(_) | Why::CodeCharacter(_) => ErrorCode::WrongCode,
            Why::TooManyGuesses => ErrorCode::TooManyGuesses,
            Why::NoPlayer | Why::UnknownPlayer | Why::OpponentRemoved => ErrorCode::NoPlayer,
            Why::Playing | Why::ReviewWhilePlaying => ErrorCode::Playing,
            Why::AlreadyChallenged(_) => ErrorCode::AlreadyChallenged,
            Why::TooManySent | Why::TooOften | Why::TooManyReceived(_) => {
                ErrorCode::TooManyChallenges
            }
            Why::NoChallenge => ErrorCode::NoChallenge,
            Why::NoGame
            | Why::UnknownGame
            | Why::NothingToReview
            | Why::NothingToTryAgain
            | Why::NothingToAsk
            | Why::PrivateGame => ErrorCode::NoGame,
            Why::WrongNumber | Why::IllegalMove(_) => ErrorCode::IllegalMove,
            Why::ComputerBusy | Why::TooManyReviews | Why::ComputerFailed => {
                ErrorCode::ComputerBusy
            }
            Why::NotPractice => ErrorCode::NotPractice,
            Why::NoTournament => ErrorCode::NoTournament,
            Why::TournamentRunning => ErrorCode::TournamentRunning,
            Why::HostPaused => ErrorCode::Held,
            Why::NoHelp => ErrorCode::NoHelp,
            Why::CodeIsHosts => ErrorCode::Listed,
            Why::DiskFailing | Why::Waking => ErrorCode::NotSaved,
        }
    }
}
