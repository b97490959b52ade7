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
#[error("the lobby has yet to read its folder again, after a failure")]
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

    /// What game.txt or the database lacks, in sentences for the host.
    pub fn missing(self) -> Vec<String> {
        self.state.missing()
    }

    /// Changes whenever a long gap ends a lesson. What was opened before that must be opened anew.
    pub fn last_long_gap(self) -> i64 {
        self.state.last_long_gap
    }

    /// The term's marks.
    pub fn marks(self) -> Marks {
        self.state.marks()
    }
}
