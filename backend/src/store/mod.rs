//! A game.txt on disk, shared with other processes.

mod append_note;
mod drive;
#[cfg(test)]
mod fault_tests;
mod writer;

use std::path::{Path, PathBuf};

use drive::DriveWarnings;
pub use writer::Writer;

use crate::disk::{self, FileStamp, Lock};
use crate::log::Tail;
use crate::{Contents, Error, Log, Problem, read};

/// A log file and what this process knows of it. A file that does not exist is an empty log.
#[derive(Debug)]
pub struct Store {
    path: PathBuf,
    log: Log,
    /// The file as it was when `log` was read from it; `None` if it must be read again.
    seen: Option<FileStamp>,
    /// The state from which the file grew to `seen` by appends alone, if that is known.
    appended_since: Option<FileStamp>,
    /// Whether the temporary files of killed writers have been cleared away.
    tidied: bool,
    drive: DriveWarnings,
}

impl Store {
    /// Touches nothing until it is read or locked.
    pub fn new(path: impl Into<PathBuf>) -> Store {
        Store {
            path: path.into(),
            log: Log::default(),
            seen: None,
            appended_since: None,
            tidied: false,
            drive: DriveWarnings::default(),
        }
    }

    /// Where the log is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The log as it is now. Reading creates and changes no file.
    pub fn read(&mut self) -> Result<&Log, Error> {
        let mut lock = Lock::shared(&self.lock_path());
        self.catch_up(lock.as_mut())?;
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

    /// Checks that games may be added to the file, as [`Store::lock`] does, but creates no file.
    pub fn check_is_log(&mut self) -> Result<(), Error> {
        self.read()?;
        self.refuse_other_text()
    }

    /// Waits for other writers, catches up with what they did, and keeps them out until the
    /// [`Writer`] is dropped. A file that is no log, such as an essay, is refused.
    pub fn lock(&mut self) -> Result<Writer<'_>, Error> {
        let mut lock = Lock::exclusive(&self.lock_path()).map_err(Error::writing(&self.path))?;
        self.catch_up(Some(&mut lock))?;
        self.refuse_other_text()?;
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

    fn refuse_other_text(&self) -> Result<(), Error> {
        match &self.log.not_a_log {
            Some(problem) => Err(Error::NotALog { path: self.path.clone(), why: problem.clone() }),
            None => Ok(()),
        }
    }

    /// Brings `log` up to date. If other programs have only added lines, only those are read.
    fn catch_up(&mut self, lock: Option<&mut Lock>) -> Result<(), Error> {
        let now = disk::stamp(&self.path).map_err(Error::reading(&self.path))?;
        let appended_since = match lock {
            Some(lock) if lock.excludes() => append_note::read(now, lock),
            // Without locks, read the file again.
            _ => None,
        };
        let has_only_grown = appended_since.is_some()
            && appended_since == self.appended_since
            && self.log.tail == Tail::Complete;
        match self.seen.take() {
            Some(seen) if seen == now => {}
            Some(seen) if has_only_grown => {
                let added = self.bytes_from(seen.length)?;
                self.log.read_lines(&String::from_utf8_lossy(&added));
            }
            // A device has no length either, and reading it might never end.
            _ if now.length == 0 => self.log = Log::default(),
            _ => self.read_again()?,
        }
        self.seen = Some(now);
        self.appended_since = appended_since;
        Ok(())
    }

    fn read_again(&mut self) -> Result<(), Error> {
        // The old log goes first, so that two never take up memory together.
        self.log = Log::default();
        match read(&self.path)? {
            Some(Contents::Log(log)) => self.log = *log,
            Some(Contents::Xml(_)) => {
                let why = Problem::new("unknown_layout", None, "it holds XML, not a log");
                return Err(Error::NotALog { path: self.path.clone(), why });
            }
            None => {}
        }
        Ok(())
    }

    fn bytes_from(&self, offset: u64) -> Result<Vec<u8>, Error> {
        let bytes = disk::read(&self.path, offset, Log::LARGEST);
        Ok(bytes.map_err(Error::reading(&self.path))?.unwrap_or_default())
    }
}
