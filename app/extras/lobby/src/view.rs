//! A look at the lobby that changes nothing.

use crate::folder::Folder;
use crate::state::State;
use crate::{Marks, Room, Standing};

/// The lobby between two batches, when all that it holds is saved.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    pub(crate) state: &'a State,
    pub(crate) folder: &'a Folder,
}

/// Why there is no [`View`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a save has failed, and the lobby has yet to read its folder again")]
pub struct Unavailable;

impl View<'_> {
    /// What the host has decided for the whole room.
    pub fn room(self) -> Room {
        self.state.room()
    }

    /// The whole scoreboard of a tournament, or else of the season. `None` if there is no such one.
    pub fn standings(self, tournament: Option<u32>) -> Option<Vec<Standing>> {
        self.state.standings(tournament)
    }

    /// The term's marks.
    pub fn marks(self) -> Marks {
        self.state.marks()
    }
}
