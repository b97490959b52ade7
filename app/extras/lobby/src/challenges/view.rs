//! A challenge, as its two players are told of it.

use backend::PlayerId;
use logic::Rules;

use crate::{ChallengeId, Profile};

/// An offer of a game.
#[derive(Clone, Debug)]
pub struct Challenge {
    /// What an answer must quote.
    pub id: ChallengeId,
    /// Who asks.
    pub from: Profile,
    /// Who is asked.
    pub to: Profile,
    /// The board and the line to make.
    pub rules: Rules,
    /// Whether it repeats their last game.
    pub rematch: bool,
    /// Who will be X.
    pub x: PlayerId,
    /// The time for each move, if there is a clock.
    pub move_seconds: Option<u16>,
    /// How long it stays open.
    pub seconds: u32,
}

/// Why a challenge ended with no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closing {
    /// The answer was no.
    Rejected,
    /// Its sender took it back.
    Withdrawn,
    /// One of the two is playing.
    Busy,
    /// One of the two has left the lobby.
    Offline,
    /// No answer came in time.
    Expired,
}
