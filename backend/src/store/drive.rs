//! Tells the user, once, that a drive cannot lock or cannot sync.

use std::path::Path;

use crate::disk::Synced;

/// What the user has been warned of.
#[derive(Debug, Default)]
pub(super) struct DriveWarnings {
    no_locks: bool,
    no_sync: bool,
}

impl DriveWarnings {
    /// The warning for a write, unless the user has had it already.
    pub(super) fn warning(&mut self, path: &Path, locked: bool, synced: Synced) -> Option<String> {
        let mut lacks = Vec::new();
        if !locked && !self.no_locks {
            self.no_locks = true;
            lacks.push("cannot lock files, so only one program at a time should save there");
        }
        if synced == Synced::No && !self.no_sync {
            self.no_sync = true;
            lacks.push("cannot sync files, so a power cut may lose the last moves");
        }
        if lacks.is_empty() {
            return None;
        }
        Some(format!("{} is saved, but its drive {}", path.display(), lacks.join(", and ")))
    }
}
