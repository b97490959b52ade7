//! How many games there should be. The database keeps that, so a log that has shrunk is noticed.

use middleware::{Session, Status};

use super::is_scored;

/// The finished games between two people that were not stopped.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct GameCount {
    /// Those in the log.
    pub(crate) found: u32,
    /// Those that were played, and that the log lacks.
    pub(crate) missing: u32,
}

impl GameCount {
    /// Adds a finished game, and says whether it is one that counts.
    pub(crate) fn add(&mut self, game: &Session) -> bool {
        let counts = is_scored(game.record()) && game.status() != Status::Stopped;
        self.found += u32::from(counts);
        counts
    }

    /// Compares the whole log with the number that was stored.
    pub(crate) fn expect(&mut self, stored: u32) {
        self.missing = stored.saturating_sub(self.found);
    }

    pub(crate) fn played(self) -> u32 {
        self.found + self.missing
    }
}
