//! Released methods that the other crates no longer use, written over the ones that they do.

use crate::{Pending, Session};

impl Session {
    /// [`try_commit`](Session::try_commit) with no result: a stale change is dropped.
    pub fn commit(&mut self, pending: Pending) {
        let _ = self.try_commit(pending);
    }
}
