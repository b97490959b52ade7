//! Released methods that the other crates no longer use, written over the ones that they do.

use crate::{Error, Record, Writer};

impl Writer<'_> {
    /// Changes a game's moves, or ends it, and returns it as stored. If the log holds anything but
    /// `before` for that game, nothing changes. If it does not hold the game at all, it is added.
    ///
    /// Taking moves back rewrites the file, so that is committed at once.
    pub fn update(&mut self, before: &Record, after: &Record) -> Result<Record, Error> {
        if self.find(before).is_none() {
            return self.add(after);
        }
        let id = self.find_or_add(before)?;
        let kept = before.steps.iter().zip(&after.steps).take_while(|(a, b)| a == b).count();
        if kept < before.steps.len() {
            self.take_back(id, before.steps.len() - kept)?;
        }
        self.add_moves(id, &after.steps[kept..])?;
        if let (None, Some(ending)) = (before.ending, after.ending) {
            self.end(id, ending)?;
        }
        self.record(id)
    }

    /// Adds the last of a record's moves to the game that [`Writer::add`] stored under `id`.
    pub fn add_last_move(&mut self, id: crate::GameId, record: &Record) -> Result<(), Error> {
        let (last, earlier) = record.steps.split_last().ok_or(Error::Changed(id))?;
        self.expect_moves(id, earlier.len())?;
        self.add_moves(id, &[*last])
    }
}
