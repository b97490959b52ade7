//! Tells the user, once, which promise a drive cannot keep.

use std::path::Path;

/// What a drive may lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lack {
    Locks,
    Sync,
}

/// What the user has been warned of.
#[derive(Debug, Default)]
pub(super) struct DriveWarnings(Vec<Lack>);

impl DriveWarnings {
    /// One warning for all of `found` that is news.
    pub(super) fn warn(&mut self, path: &Path, found: &[Option<Lack>]) -> Option<String> {
        let known = self.0.len();
        for lack in found.iter().flatten() {
            if !self.0.contains(lack) {
                self.0.push(*lack);
            }
        }
        let effects = self.0[known..].iter().map(|lack| match lack {
            Lack::Locks => "cannot lock files, so only one program at a time should save there",
            Lack::Sync => "cannot sync files, so a power cut may lose the last moves",
        });
        let effects = effects.collect::<Vec<_>>().join(", and ");
        (!effects.is_empty())
            .then(|| format!("{} is saved, but its drive {effects}", path.display()))
    }
}
