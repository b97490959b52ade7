use super::{Store, append_note, rewrite};
use crate::disk::{self, Lock};
use crate::log::{NewLines, Tail};
use crate::{Entry, Error, GameId, Log, Reading, Record, files};

/// The right to change a log. Changes gather in memory, and [`Writer::commit`] makes them all
/// safe with one sync; a writer that is dropped first loses them.
#[derive(Debug)]
pub struct Writer<'a> {
    store: &'a mut Store,
    lock: Lock,
    /// Lines that the store's log already shows, and its file does not.
    unsaved: Vec<u8>,
    notices: Vec<String>,
}

impl<'a> Writer<'a> {
    pub(super) fn new(store: &'a mut Store, lock: Lock) -> Writer<'a> {
        Writer { store, lock, unsaved: Vec::new(), notices: Vec::new() }
    }

    /// The log, with the changes made so far.
    pub fn log(&self) -> &Log {
        &self.store.log
    }

    /// What this writer had to repair before it could write, for the user to hear.
    pub fn notices(&self) -> &[String] {
        &self.notices
    }

    /// Adds a whole game, and returns it as stored. It keeps its id if no other game has that.
    pub fn add(&mut self, record: &Record) -> Result<Record, Error> {
        self.repair()?;
        let id = self.log().free_id(record.id);
        let mut record = record.clone();
        for mark in logic::Mark::BOTH {
            record.players[mark.index()].id = Some(record.player_id(mark));
        }
        let mut draft = NewLines::new(self.log().is_empty());
        draft.header(id, &record);
        draft.moves(id, &record, 0, 1);
        if let Some(by) = record.abandoned_by {
            draft.abandoned(id, by);
        }
        self.stage(draft.into_bytes());
        self.stored(id)
    }

    /// Changes a game's moves, or ends it, and returns it as stored. If the log holds anything but
    /// `before` for that game, nothing changes. If it does not hold the game at all, it is added.
    ///
    /// Taking moves back rewrites the file, so that is committed at once.
    pub fn update(&mut self, before: &Record, after: &Record) -> Result<Record, Error> {
        let Some((id, entry)) = self.find(before) else { return self.add(after) };
        let stored = &entry.record;
        let same = (&stored.steps, stored.abandoned_by) == (&before.steps, before.abandoned_by);
        if !same || entry.problem.is_some() || stored.rules != before.rules {
            return Err(Error::Changed(id));
        }
        self.repair()?;
        let kept =
            stored.steps.iter().zip(&after.steps).take_while(|(old, new)| old == new).count();
        let mut draft = NewLines::new(false);
        if kept < stored.steps.len() {
            // A typed game may be known only by these lines: a `#` line keeps its id and seats.
            let mut header = NewLines::new(false);
            if entry.assumed {
                header.header(id, before);
            }
            let unwanted: Vec<u32> = stored.steps[kept..].iter().filter_map(|s| s.line).collect();
            self.rewrite(|old| [rewrite::without(old, &unwanted), header.into_bytes()].concat())?;
        } else if entry.assumed && before.rules != Reading::USUAL.rules {
            draft.header(id, before);
        }
        draft.moves(id, after, kept, self.log().next_move_number(id));
        if let (None, Some(by)) = (before.abandoned_by, after.abandoned_by) {
            draft.abandoned(id, by);
        }
        self.stage(draft.into_bytes());
        self.stored(id)
    }

    /// Adds the last of a record's moves to the game that [`Writer::add`] stored under `id`. The
    /// earlier moves are counted and not read back, which is enough for a log's only writer.
    #[cfg(feature = "lobby")]
    pub fn add_last_move(&mut self, id: GameId, record: &Record) -> Result<(), Error> {
        let stored = self.log().moves_in(id).filter(|stored| stored + 1 == record.steps.len());
        let stored = stored.ok_or(Error::Changed(id))?;
        self.repair()?;
        let mut draft = NewLines::new(false);
        draft.moves(id, record, stored, stored as u64 + 1);
        self.stage(draft.into_bytes());
        Ok(())
    }

    /// Writes and syncs the changes. If it fails, the file is as it was: drop the writer.
    pub fn commit(&mut self) -> Result<(), Error> {
        if self.unsaved.is_empty() {
            return Ok(());
        }
        disk::append(&self.store.path, &self.unsaved).map_err(Error::writing(&self.store.path))?;
        self.unsaved.clear();
        self.note_own_write();
        Ok(())
    }

    /// The stored game with this record's id and start.
    fn find(&self, record: &Record) -> Option<(GameId, Entry)> {
        let id = record.id?;
        let entry = self.log().game(id, Reading::new(record.rules, false))?;
        // A damaged `#` line may have lost its `started`; that is still the same game.
        (entry.record.started == record.started || entry.problem.is_some()).then_some((id, entry))
    }

    fn stored(&self, id: GameId) -> Result<Record, Error> {
        let entry = self.log().game(id, Reading::USUAL).filter(|entry| entry.problem.is_none());
        entry.map(|entry| entry.record).ok_or(Error::Changed(id))
    }

    fn stage(&mut self, lines: Vec<u8>) {
        if lines.is_empty() {
            return;
        }
        if self.log().tail() == Tail::Open {
            self.unsaved.push(b'\n');
        }
        self.store.log.extend(&lines);
        self.unsaved.extend(lines);
    }

    /// Makes the file fit to append to. No line changes its number.
    fn repair(&mut self) -> Result<(), Error> {
        let (tail, path) = (self.log().tail(), self.store.path.display().to_string());
        let mut notices = Vec::new();
        if self.log().needs_utf_8() {
            let backup = files::unused_name(&self.store.path, "backup")?;
            files::replace_file(&backup, &self.bytes()?)?;
            notices
                .push(format!("{path} is now UTF-8; the original is kept as {}", backup.display()));
        }
        if let Tail::Torn(_) = tail {
            notices.push(format!("{path}: the last line was torn, and is now a comment"));
        }
        if !notices.is_empty() {
            self.rewrite(|old| rewrite::repaired(old, tail))?;
            self.notices.extend(notices);
        }
        Ok(())
    }

    fn rewrite(&mut self, change: impl FnOnce(&[u8]) -> Vec<u8>) -> Result<(), Error> {
        self.commit()?;
        let old = self.bytes()?;
        let open = self.log().tail() == Tail::Open && !self.log().needs_utf_8();
        let new = if open { change(&[&old[..], b"\n"].concat()) } else { change(&old) };
        let seen = self.store.seen.take();
        if let Err(error) = files::replace_file(&self.store.path, &new) {
            // The rename may have gone through before the folder failed to sync.
            if disk::stamp(&self.store.path).ok() != seen {
                let _ = disk::replace(&self.store.path, &old);
            }
            return Err(error);
        }
        self.store.log = Log::parse(&new);
        self.store.base = None;
        self.note_own_write();
        Ok(())
    }

    fn bytes(&self) -> Result<Vec<u8>, Error> {
        self.store.bytes_from(0).map_err(Error::reading(&self.store.path))
    }

    fn note_own_write(&mut self) {
        self.store.seen = disk::stamp(&self.store.path).ok();
        if let Some(now) = self.store.seen {
            append_note::write(*self.store.base.get_or_insert(now), now, &mut self.lock);
        }
    }
}

impl Drop for Writer<'_> {
    fn drop(&mut self) {
        if !self.unsaved.is_empty() {
            // The log in memory is ahead of the file, so the next use must read the file afresh.
            self.store.seen = None;
        }
    }
}
