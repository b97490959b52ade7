//! A game.txt on disk, shared with other processes.

mod append_note;
mod drive;
#[cfg(test)]
mod fault_tests;
mod rewrite;
mod writer;

use std::io;
use std::path::{Path, PathBuf};

use drive::DriveWarnings;
pub use writer::Writer;

use crate::disk::{self, FileStamp, Lock};
use crate::log::Tail;
use crate::{Contents, Error, Log};

/// A log file and what this process knows of it. A file that does not exist is an empty log.
#[derive(Debug)]
pub struct Store {
    path: PathBuf,
    log: Log,
    /// The state of the file that `log` mirrors; `None` if it may mirror none.
    seen: Option<FileStamp>,
    /// The state from which the file grew to `seen` by appends alone, if that is known.
    base: Option<FileStamp>,
    /// Whether the temporary files of killed writers have been cleared away.
    tidied: bool,
    warnings: DriveWarnings,
}

impl Store {
    /// Touches nothing until it is read or locked.
    pub fn new(path: impl Into<PathBuf>) -> Store {
        Store {
            path: path.into(),
            log: Log::default(),
            seen: None,
            base: None,
            tidied: false,
            warnings: DriveWarnings::default(),
        }
    }

    /// Where the log is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The log as it is now. Reading creates and changes no file.
    pub fn read(&mut self) -> Result<&Log, Error> {
        let mut lock = Lock::shared(&self.lock_path());
        self.catch_up(lock.as_mut()).map_err(Error::reading(&self.path))?;
        Ok(&self.log)
    }

    /// The log as it was when last read or written, with no look at the file.
    pub fn last_read(&self) -> &Log {
        &self.log
    }

    /// The file's length in bytes when it was last read or written.
    pub fn size(&self) -> u64 {
        self.seen.map_or(0, |seen| seen.length)
    }

    /// Waits for other writers, catches up with what they did, and keeps them out until the
    /// [`Writer`] is dropped.
    pub fn lock(&mut self) -> Result<Writer<'_>, Error> {
        let mut lock = Lock::exclusive(&self.lock_path()).map_err(Error::writing(&self.path))?;
        self.catch_up(Some(&mut lock)).map_err(Error::reading(&self.path))?;
        if lock.excludes() && !self.tidied {
            disk::remove_temporary_files(&self.path);
            self.tidied = true;
        }
        Ok(Writer::new(self, lock))
    }

    /// Renaming over a file would bypass a lock on it, so the lock is a file of its own.
    fn lock_path(&self) -> PathBuf {
        disk::hidden_beside(&disk::resolve(&self.path), "lock")
    }

    fn catch_up(&mut self, lock: Option<&mut Lock>) -> io::Result<()> {
        let now = disk::stamp(&self.path)?;
        // Where two can write at once, the note vouches for nothing.
        let lock = lock.filter(|lock| lock.excludes());
        let base = lock.and_then(|lock| append_note::read_base(now, lock));
        let only_grown = base.is_some() && base == self.base && self.log.tail() == Tail::Complete;
        match self.seen.take() {
            Some(seen) if seen == now => {}
            Some(seen) if only_grown => self.log.extend(&self.bytes_from(seen.length)?),
            // A device has no length either, and may have no end.
            _ if now.length == 0 => self.log = Log::default(),
            _ => self.reread()?,
        }
        self.seen = Some(now);
        self.base = base;
        Ok(())
    }

    fn reread(&mut self) -> io::Result<()> {
        // The old index goes first, so that two never take up memory together.
        self.log = Log::default();
        match Contents::read_from(&self.path)? {
            Some(Contents::Log(log)) => self.log = *log,
            Some(Contents::Markup(_)) => return Err(io::Error::other("it holds XML, not a log")),
            None => {}
        }
        Ok(())
    }

    fn bytes_from(&self, offset: u64) -> io::Result<Vec<u8>> {
        Ok(disk::read(&self.path, offset, Log::LARGEST)?.unwrap_or_default())
    }
}
