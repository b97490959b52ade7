//! The lobby's own ids, and the counter that numbers players and games.

use std::collections::HashSet;

/// Tells one client's link from another. The caller numbers them, and never reuses a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ConnectionId(pub u64);

/// Tells one challenge from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ChallengeId(pub u64);

/// Counts on from the highest number in use.
#[derive(Debug, Default)]
pub(crate) struct Ids {
    last: u64,
    /// Numbers that only a hand can have typed. Counting on from one of these could pass the
    /// largest that a log can hold, so they are stepped over instead.
    huge: HashSet<u64>,
}

impl Ids {
    pub(crate) fn note_used(&mut self, number: u64) {
        if number > u64::from(u32::MAX) {
            self.huge.insert(number);
        } else {
            self.last = self.last.max(number);
        }
    }

    pub(crate) fn last(&self) -> u64 {
        self.last
    }

    pub(crate) fn take(&mut self) -> u64 {
        self.last += 1;
        while self.huge.contains(&self.last) {
            self.last += 1;
        }
        self.last
    }
}
