use logic::Mark;

use crate::Status;

/// The results of a run of games between the same two players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    wins: [u32; 2],
    draws: u32,
}

impl Score {
    /// The games that this side has won.
    pub fn wins(self, mark: Mark) -> u32 {
        self.wins[mark.index()]
    }

    /// The games that were drawn.
    pub fn draws(self) -> u32 {
        self.draws
    }

    /// The same results, for players who have changed marks.
    pub(super) fn swapped(mut self) -> Score {
        self.wins.reverse();
        self
    }

    pub(super) fn with(mut self, status: Status) -> Score {
        match status {
            Status::Won(mark) => self.wins[mark.index()] += 1,
            Status::Draw => self.draws += 1,
            Status::Unfinished | Status::Left(_) | Status::Stopped | Status::Invalid => {}
        }
        self
    }
}
