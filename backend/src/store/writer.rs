//! Changing game.txt: a `Writer` gathers new lines under the lock, and `commit` puts them on disk.

use std::io;
use std::path::PathBuf;

use super::drive::Lack;
use super::{Store, append_note, rewrite};
use crate::disk::{self, Lock, Synced};
use crate::log::{NewLines, NextMove, Tail};
use crate::{Ending, Entry, Error, GameId, Log, Reading, Record, Step, files, record};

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

    /// For the user to hear: what this writer had to repair, and what the drive cannot promise.
    pub fn notices(&self) -> &[String] {
        &self.notices
    }

    /// Adds a whole game, and returns it as stored. It keeps its id if no other game has that,
    /// and otherwise remembers it in [`Record::original_id`].
    pub fn add(&mut self, record: &Record) -> Result<Record, Error> {
        let id = self.add_game(record)?;
        self.record(id)
    }

    /// Makes sure that the log holds this game just as it is here, and returns its id. A game that
    /// the log lacks is added; one that it holds with other moves is an error.
    pub fn find_or_add(&mut self, record: &Record) -> Result<GameId, Error> {
        let Some((id, entry)) = self.find(record) else { return self.add_game(record) };
        let stored = &entry.record;
        let same = (&stored.steps, stored.ending) == (&record.steps, record.ending);
        if !same || entry.problem.is_some() || stored.rules != record.rules {
            return Err(Error::Changed(id));
        }
        if entry.assumed && record.rules != Reading::USUAL.rules {
            self.append(|lines| lines.header(id, record))?;
        }
        Ok(id)
    }

    /// Checks that a game goes on, and has this many moves. They are counted and not read back,
    /// which is enough for a log's only writer.
    pub fn expect_moves(&self, id: GameId, moves: usize) -> Result<(), Error> {
        if self.log().moves_in_open_game(id) == Some(moves) {
            Ok(())
        } else {
            Err(Error::Changed(id))
        }
    }

    /// Adds moves to the end of a game.
    pub fn add_moves(&mut self, id: GameId, steps: &[Step]) -> Result<(), Error> {
        let next = self.log().next_move(id).ok_or(Error::Changed(id))?;
        if next.number + steps.len() as u64 > u64::from(u32::MAX) + 1 {
            let why = format!(
                "{id} has reached the highest move number, {}; number its moves from 1",
                u32::MAX
            );
            return Err(Error::writing(&self.store.path)(io::Error::other(why)));
        }
        self.append(|lines| lines.moves(id, next, steps))
    }

    /// Removes a game's last moves. That rewrites the file, so it is committed at once.
    pub fn take_back(&mut self, id: GameId, moves: usize) -> Result<(), Error> {
        self.repair()?;
        let entry = self.log().game(id, Reading::USUAL).ok_or(Error::Changed(id))?;
        // A typed game may be known only by these lines: a `#` line keeps its id and seats.
        let mut header = NewLines::new(false);
        if entry.assumed {
            header.header(id, &entry.record);
        }
        let last = entry.record.steps.iter().rev().take(moves);
        let unwanted: Vec<u32> = last.filter_map(|step| step.line).collect();
        self.rewrite(|old| [rewrite::without(old, &unwanted), header.into_bytes()].concat())
    }

    /// Takes back a game's last moves by adding a line that says so. Unlike
    /// [`take_back`](Writer::take_back), it takes no longer in a long log.
    pub fn append_undo(&mut self, id: GameId, moves: usize) -> Result<(), Error> {
        if self.log().moves_in_open_game(id).is_none_or(|played| played < moves) {
            return Err(Error::Changed(id));
        }
        self.append(|lines| lines.undone(id, moves))
    }

    /// Ends a game off the board.
    pub fn end(&mut self, id: GameId, ending: Ending) -> Result<(), Error> {
        self.log().next_move(id).ok_or(Error::Changed(id))?;
        self.append(|lines| lines.ending(id, ending))
    }

    /// A game as it is now stored.
    pub fn record(&self, id: GameId) -> Result<Record, Error> {
        let entry = self.log().game(id, Reading::USUAL).filter(|entry| entry.problem.is_none());
        entry.map(|entry| entry.record).ok_or(Error::Changed(id))
    }

    /// Writes and syncs the changes. If it fails, the file is as it was: drop the writer.
    pub fn commit(&mut self) -> Result<(), Error> {
        if self.unsaved.is_empty() {
            return Ok(());
        }
        let path = &self.store.path;
        let synced = disk::append(path, &self.unsaved).map_err(Error::writing(path))?;
        let length = self.store.size() + self.unsaved.len() as u64;
        self.unsaved.clear();
        self.note_own_write(length, synced);
        Ok(())
    }

    /// Checks that the file could take more lines now, and leaves it as it was.
    pub fn check_free_space(&self) -> Result<(), Error> {
        disk::check_free_space(&self.store.path).map_err(Error::writing(&self.store.path))
    }

    /// Renames `game.txt` to the first free `game.label-N.txt`, which it returns. The log is then empty.
    ///
    /// Uncommitted changes follow it there, so if the renaming fails, the log is as it was.
    pub fn set_aside(mut self, label: &str) -> Result<PathBuf, Error> {
        if self.store.size() == 0 {
            self.commit()?;
        }
        let aside = files::unused_name(&self.store.path, label)?;
        disk::rename(&self.store.path, &aside).map_err(Error::writing(&aside))?;
        self.store.log = Log::default();
        self.store.seen = None;
        if !self.unsaved.is_empty() {
            disk::append(&aside, &self.unsaved).map_err(Error::writing(&aside))?;
        }
        Ok(aside)
    }

    /// The stored game with this record's id and start.
    pub(crate) fn find(&self, record: &Record) -> Option<(GameId, Entry)> {
        let id = record.id?;
        let entry = self.log().game(id, Reading::new(record.rules, false))?;
        // A damaged `#` line may have lost its `started`; that is still the same game.
        (entry.record.started == record.started || entry.problem.is_some()).then_some((id, entry))
    }

    fn add_game(&mut self, record: &Record) -> Result<GameId, Error> {
        let id = self.log().free_id(record.id);
        let players = record::player_ids(record.players.each_ref().map(|player| player.id));
        let mut record = record.clone();
        record.original_id = record.first_id().filter(|&first| first != id);
        for (player, id) in record.players.iter_mut().zip(players) {
            player.id = Some(id);
        }
        self.append(|lines| {
            lines.header(id, &record);
            lines.moves(id, NextMove { number: 1, players, time: 0 }, &record.steps);
            if let Some(ending) = record.ending {
                lines.ending(id, ending);
            }
        })?;
        Ok(id)
    }

    /// Adds lines to the log in memory, and to those that `commit` will write.
    fn append(&mut self, write: impl FnOnce(&mut NewLines)) -> Result<(), Error> {
        self.repair()?;
        let mut lines = NewLines::new(self.log().is_empty());
        write(&mut lines);
        let lines = lines.into_bytes();
        if lines.is_empty() {
            return Ok(());
        }
        if self.log().tail() == Tail::Open {
            self.unsaved.push(b'\n');
        }
        self.store.log.extend(&lines);
        self.unsaved.extend(lines);
        Ok(())
    }

    /// Makes the file fit to append to.
    fn repair(&mut self) -> Result<(), Error> {
        let (tail, path) = (self.log().tail(), self.store.path.display());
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
        let new_ids = self.log().new_ids();
        if !new_ids.is_empty() {
            notices.push(format!("{path}: games that shared an id now each have their own"));
        }
        if !notices.is_empty() {
            self.rewrite(|old| rewrite::renumbered(rewrite::repaired(old, tail), &new_ids))?;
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
        let path = &self.store.path;
        let synced = disk::replace(path, &new).map_err(Error::writing(path)).inspect_err(|_| {
            // The rename may have gone through before the folder failed to sync.
            if disk::stamp(path).ok() != seen {
                let _ = disk::replace(path, &old);
            }
        })?;
        self.store.log = Log::parse(&new);
        self.store.base = None;
        self.note_own_write(new.len() as u64, synced);
        Ok(())
    }

    fn bytes(&self) -> Result<Vec<u8>, Error> {
        self.store.bytes_from(0).map_err(Error::reading(&self.store.path))
    }

    /// If the file's length is not the one that it should now have, somebody wrote to it without
    /// the lock, and the next use reads it afresh.
    fn note_own_write(&mut self, length: u64, synced: Synced) {
        let lacks = [
            (!self.lock.excludes()).then_some(Lack::Locks),
            (synced == Synced::No).then_some(Lack::Sync),
        ];
        self.notices.extend(self.store.warnings.warn(&self.store.path, &lacks));
        self.store.seen = disk::stamp(&self.store.path).ok().filter(|now| now.length == length);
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
