use backend::{Name, NameError};
use logic::RulesError;

use crate::{MAX_PUPILS, MoveTime};

/// Why the lobby refused a request.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RequestError {
    /// The lobby is waiting for its disk.
    #[error("the server cannot save just now, so games are paused")]
    DiskFailing,
    /// The host takes no new players.
    #[error("the host has closed the room to new players; if you have a slip or a code, use that")]
    Closed,
    /// The host has removed the player.
    #[error("the host has removed you from this lobby")]
    Removed,
    /// No player has the code.
    #[error("nobody has that code; check each letter, or ask the host for a new one")]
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
    #[error("you are not signed in here any more, so please sign in again")]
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
    #[error("there are too many requests for {0} to answer; try again soon")]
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
    IllegalMove(#[from] middleware::Refusal),
    /// The computer is in as many games as it can keep up with.
    #[error("the computer is playing too many games; try again soon")]
    ComputerBusy,
    /// The opponent of the game to be repeated has been removed.
    #[error("the host has removed your opponent, so there can be no rematch")]
    OpponentRemoved,
    /// A review could help with the asker's game.
    #[error("you can open a review once your game is over")]
    ReviewWhilePlaying,
    /// The game is unknown, in progress, or of an earlier season.
    #[error("only a finished game of this season can be reviewed")]
    NothingToReview,
    /// As many games are under review as the lobby can keep.
    #[error("too many games are being reviewed; try again soon")]
    TooManyReviews,
    /// The host has paused the room.
    #[error("the host has paused the room; please look up")]
    HostPaused,
    /// A tournament is being played with no help.
    #[error("there is no practice, hint or review until the tournament is over")]
    NoHelp,
    /// Only the pupils on the class list get in.
    #[error("only the pupils on the class list can come in just now; use the code on your slip")]
    NotListed,
    /// The player's tokens have been ended.
    #[error("you have been signed out on this device; use your code to come back")]
    SignedOutEverywhere,
    /// A listed pupil asked for a new code.
    #[error("your code is on your slip, and only the host can give you a new one")]
    CodeIsHosts,
    /// A class list is too long.
    #[error("at most {} names can be added at once", MAX_PUPILS)]
    TooManyPupils,
    /// This text of a class list cannot be a name.
    #[error("{} cannot be added: {why}", backend::quoted(.0), why = .1)]
    NotAName(String, NameError),
    /// A class list has this name twice.
    #[error("the name {0} is in the list twice; add an initial to tell the two apart")]
    NameTwice(Name),
    /// A self-named or removed player has this name of a class list.
    #[error("a player who is not on the class list already has the name {0}; adopt or rename them")]
    NameHeld(Name),
    /// The host named a game that is not there.
    #[error("this season has no such game")]
    UnknownGame,
    /// The position to try again is not one in which a side is to move.
    #[error("practice can start only from an open position of a finished game of this season")]
    NothingToTryAgain,
    /// The position to ask the class about has no plain right answer.
    #[error("no side could win or had to block after that many moves")]
    NothingToAsk,

    /// A typed code has this many letters and digits.
    #[error("a code has 12 letters and digits, and that has {0}; look at it again")]
    CodeLength(usize),
    /// A typed code holds this character, which none has.
    #[error("no code has the character {0} in it; look at that one again")]
    CodeCharacter(char),
    /// The name holds one of this lobby's codes, or nearly.
    #[error("that is a personal code, or very nearly, so it cannot be a name")]
    NameIsCode,
    /// A visitor asked for the name of a listed pupil.
    #[error("that name is on the class list; type the code on your slip instead")]
    UseSlip,
    /// Only the pupils on the class list get in, and this newcomer gave a name.
    #[error("only the pupils on the class list can come in; type the code on your slip")]
    CodeNeeded,
    /// The player's tokens have been ended, and they have no code.
    #[error("the host has signed you out. Ask the host for a code to come back")]
    SignedOutWithNoCode,
    /// The lesson has ended, and the device is not the pupil's own.
    #[error("the lesson is over, so you have been signed out; use your slip next time")]
    LessonEnded,
    /// The host asked for something while the lobby [is waking](crate::Lobby::is_waking).
    #[error("the server has just woken; try again in a few seconds")]
    Waking,
    /// A search has panicked.
    #[error("the computer could not work that out")]
    ComputerFailed,
    /// The game is another player's practice.
    #[error("that is another player's practice game, which is private")]
    PrivateGame,
}
