//! A `Writer` holds the lock on game.txt. It gathers new lines, and `commit` puts them on disk.

use std::path::{Path, PathBuf};

use super::{Store, append_note};
use crate::disk::{self, Lock, Synced};
use crate::log::Tail;
use crate::write::LEGEND;
use crate::{Error, GameId, Log, Reading, Record, files, tolerance};

/// The right to [`write`](crate::write()) to a log and to [`update`](crate::update()) it. New lines
/// gather in memory, and [`Writer::commit`] saves them all with one sync. A writer that is dropped
/// first loses them.
#[derive(Debug)]
pub struct Writer<'a> {
    store: &'a mut Store,
    lock: Lock,
    /// Lines that the store's log already shows, and its file does not.
    unsaved: String,
    pub(crate) notices: Vec<String>,
}

impl<'a> Writer<'a> {
    pub(super) fn new(store: &'a mut Store, lock: Lock) -> Writer<'a> {
        Writer { store, lock, unsaved: String::new(), notices: Vec::new() }
    }

    /// The log, with the changes made so far.
    pub fn log(&self) -> &Log {
        &self.store.log
    }

    /// A game as it is now stored.
    pub fn record(&self, id: GameId) -> Result<Record, Error> {
        match self.log().game(id, Reading::USUAL) {
            Some(entry) if entry.problem.is_none() => Ok(entry.record),
            _ => Err(Error::Changed(id)),
        }
    }

    /// What to tell the user: what this writer had to repair, and what the drive cannot do.
    pub fn notices(&self) -> &[String] {
        &self.notices
    }

    /// Appends the new lines and syncs them. If it fails, the file is as it was: drop the writer.
    pub fn commit(&mut self) -> Result<(), Error> {
        if self.unsaved.is_empty() {
            return Ok(());
        }
        let path = self.path();
        let synced = disk::append(path, self.unsaved.as_bytes()).map_err(Error::writing(path))?;
        let length = self.store.size() + self.unsaved.len() as u64;
        self.unsaved.clear();
        self.note_own_write(length, synced);
        Ok(())
    }

    /// Checks that the file could take more lines now, and leaves it as it was.
    pub fn check_free_space(&self) -> Result<(), Error> {
        disk::check_free_space(self.path()).map_err(Error::writing(self.path()))
    }

    /// Renames `game.txt` to the first free `game.label-N.txt`, which it returns. The log is then empty.
    ///
    /// Uncommitted changes follow it there, so if the renaming fails, the log is as it was.
    pub fn set_aside(mut self, label: &str) -> Result<PathBuf, Error> {
        if self.store.size() == 0 {
            self.commit()?;
        }
        let aside = files::unused_name(self.path(), label)?;
        disk::rename(self.path(), &aside).map_err(Error::writing(&aside))?;
        self.store.log = Log::default();
        self.store.seen = None;
        if !self.unsaved.is_empty() {
            disk::append(&aside, self.unsaved.as_bytes()).map_err(Error::writing(&aside))?;
        }
        Ok(aside)
    }

    pub(crate) fn path(&self) -> &Path {
        &self.store.path
    }

    /// Adds lines to the log in memory, and to those that `commit` will write.
    pub(crate) fn append(&mut self, lines: &str) -> Result<(), Error> {
        if lines.is_empty() {
            return Ok(());
        }
        tolerance::repair(self)?;
        if self.log().tail == Tail::NoLineEnd {
            self.unsaved.push('\n');
        }
        let start = self.unsaved.len();
        if self.log().lines == 0 {
            self.unsaved += &format!("{LEGEND}\n");
        }
        self.unsaved += lines;
        self.store.log.read_lines(&self.unsaved[start..]);
        Ok(())
    }

    /// Replaces the whole file with what `change` makes of it.
    pub(crate) fn rewrite(&mut self, change: impl FnOnce(&[u8]) -> Vec<u8>) -> Result<(), Error> {
        self.commit()?;
        let old = self.store.bytes_from(0)?;
        let new = change(&old);
        // Bytes that are not UTF-8 may be all that is left of a name, so none is ever lost.
        if bytes_not_in_utf_8(&new) < bytes_not_in_utf_8(&old) {
            self.notices.push(files::back_up(self.path(), &old)?);
        }
        let seen = self.store.seen.take();
        let path = self.path();
        let synced = match disk::replace(path, &new) {
            Ok(synced) => synced,
            Err(cause) => {
                // The rename may have gone through before the folder failed to sync.
                if disk::stamp(path).ok() != seen {
                    let _ = disk::replace(path, &old);
                }
                return Err(Error::Write { path: path.to_owned(), cause });
            }
        };
        self.store.log = Log::parse(&new);
        self.store.appended_since = None;
        self.note_own_write(new.len() as u64, synced);
        Ok(())
    }

    /// If the file's length is not the one that it should now have, somebody wrote to it without
    /// the lock, and the next use reads it again.
    fn note_own_write(&mut self, length: u64, synced: Synced) {
        let store = &mut *self.store;
        self.notices.extend(store.drive.warning(&store.path, self.lock.excludes(), synced));
        store.seen = disk::stamp(&store.path).ok().filter(|now| now.length == length);
        if let Some(now) = store.seen {
            append_note::write(*store.appended_since.get_or_insert(now), now, &mut self.lock);
        }
    }
}

impl Drop for Writer<'_> {
    fn drop(&mut self) {
        if !self.unsaved.is_empty() {
            // The log in memory is ahead of the file, so the next use must read the file again.
            self.store.seen = None;
        }
    }
}

fn bytes_not_in_utf_8(file: &[u8]) -> usize {
    match str::from_utf8(file) {
        Ok(_) => 0,
        Err(_) => file.utf8_chunks().map(|chunk| chunk.invalid().len()).sum(),
    }
}
