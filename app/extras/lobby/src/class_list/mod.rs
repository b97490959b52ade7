//! A class list, and the term's marks, as the host gives and gets them.

mod handlers;
mod marks;
mod missing;

use backend::{Name, PlayerId};
pub use marks::{Marks, MarksColumn, MarksRow};

use crate::{Code, Profile};

/// The most names that can be added at once.
pub const MAX_PUPILS: usize = 500;

/// One name of a class list.
#[derive(Clone, Debug)]
pub struct Pupil {
    /// What they will be called.
    pub name: Name,
    /// Whether they take over a self-named or removed player who has this name.
    pub adopts: bool,
}

/// What stands in the way of listing a name, if anything does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NameCheck {
    /// Nobody has it, though this pupil may be meant.
    Free(Option<Profile>),
    /// This pupil is on the class list already.
    Listed(Profile),
    /// A self-named or removed player has it.
    Taken(Profile),
    /// It is earlier in the same list.
    Twice,
    /// It is the computer's.
    Reserved,
    /// It would give a personal code away.
    Code,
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
