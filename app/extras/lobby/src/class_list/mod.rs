//! A class list, and the term's marks, as the host gives and gets them.

use crate::database::Code;
use backend::{Name, PlayerId};
use chrono::{DateTime, Utc};

use super::Profile;

/// The most names that can be added at once.
pub const MAX_PUPILS: usize = 500;

/// One name of a class list.
#[derive(Clone, Debug)]
pub struct Pupil {
    /// What they will be called.
    pub name: Name,
    /// A fresh code, which is theirs unless they are listed already.
    pub code: Code,
    /// Whether they take over a self-named or removed player who has this name.
    pub adopts: bool,
}

impl Pupil {
    /// A pupil to be listed.
    pub fn new(name: Name, code: Code, adopts: bool) -> Pupil {
        Pupil { name, code, adopts }
    }
}

/// What stands in the way of listing a name, if anything does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NameCheck {
    /// Nobody has it.
    Free,
    /// This pupil is on the class list already.
    Listed(Profile),
    /// A self-named or removed player has it.
    Held(Profile),
    /// It is earlier in the same list.
    Twice,
    /// It is the computer's.
    Reserved,
}

/// What goes on a listed pupil's slip of paper.
#[derive(Clone, Debug)]
pub struct CodeSlip {
    /// Who.
    pub id: PlayerId,
    /// Their name.
    pub name: Name,
    /// Their new code. `None` if they keep the one that they have.
    pub code: Option<Code>,
}

/// Each player's points in each of the season's tournaments.
#[derive(Clone, Debug)]
pub struct Marks {
    /// Each tournament's number, and when it ended. The oldest comes first.
    pub tournaments: Vec<(u32, DateTime<Utc>)>,
    /// Every player by name: the listed first, then the others, and the removed last.
    pub rows: Vec<MarksRow>,
}

/// One player's marks.
#[derive(Clone, Debug)]
pub struct MarksRow {
    /// Who.
    pub player: Profile,
    /// Their points in each tournament. `None` if they had no game in it.
    pub points: Vec<Option<u32>>,
}
