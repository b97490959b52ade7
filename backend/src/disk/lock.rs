//! Keeps other programs out of a file, where the drive can.

use std::fs::{File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use super::write::create_folder;
use super::{fault, folder_of, is_not_offered};

/// A holder keeps a lock for milliseconds, so one that keeps it this long is stuck or suspended.
const TIMEOUT: Duration = Duration::from_secs(20);

/// An advisory lock, freed when it is dropped or its process dies. It can carry a short note
/// from one holder to the next.
#[derive(Debug)]
pub struct Lock {
    file: File,
    excludes: bool,
}

impl Lock {
    /// Waits to be the only holder. Creates the file, and its folder.
    pub fn exclusive(path: &Path) -> io::Result<Lock> {
        Lock::take(create(path)?, File::try_lock, TIMEOUT)
    }

    /// Like [`Lock::exclusive`], but `None` at once if somebody holds it.
    pub fn if_free(path: &Path) -> io::Result<Option<Lock>> {
        match Lock::take(create(path)?, File::try_lock, Duration::ZERO) {
            Err(error) if error.kind() == ErrorKind::TimedOut => Ok(None),
            taken => taken.map(Some),
        }
    }

    /// Waits until nobody holds it exclusively. Creates nothing, so `None` if it cannot be had.
    pub(crate) fn shared(path: &Path) -> Option<Lock> {
        Lock::take(File::open(path).ok()?, File::try_lock_shared, TIMEOUT).ok()
    }

    /// False on a drive that has no locks. There, everyone who asks gets the lock.
    pub fn excludes(&self) -> bool {
        self.excludes
    }

    /// Whether the drive that the lock is on can sync.
    pub fn drive_can_sync(&self) -> bool {
        !matches!(super::sync::file(&self.file), Ok(super::Synced::No))
    }

    pub(crate) fn read_note(&mut self, note: &mut [u8]) -> io::Result<()> {
        self.file.rewind()?;
        self.file.read_exact(note)
    }

    pub(crate) fn write_note(&mut self, note: &[u8]) -> io::Result<()> {
        self.file.rewind()?;
        self.file.write_all(note)
    }

    fn take(
        file: File,
        try_lock: fn(&File) -> Result<(), TryLockError>,
        timeout: Duration,
    ) -> io::Result<Lock> {
        let since = Instant::now();
        loop {
            let tried = fault::in_sync_or_lock().map_err(TryLockError::Error);
            match tried.and_then(|()| try_lock(&file)) {
                Ok(()) => return Ok(Lock { file, excludes: true }),
                Err(TryLockError::Error(error)) if is_not_offered(&error) => {
                    return Ok(Lock { file, excludes: false });
                }
                Err(TryLockError::Error(error)) if needs_write_access(&error) => {
                    let why = "its hidden .lock file is another user's, and this drive locks only \
                        what you may write. Ask its owner to delete it, or to let you write to it";
                    return Err(io::Error::new(ErrorKind::PermissionDenied, why));
                }
                Err(TryLockError::Error(error)) => return Err(error),
                Err(TryLockError::WouldBlock) if since.elapsed() >= timeout => {
                    let why = "another program keeps it locked";
                    return Err(io::Error::new(ErrorKind::TimedOut, why));
                }
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
            }
        }
    }
}

/// NFS refuses an exclusive lock on a file that is open only for reading, as a bad descriptor.
#[cfg(unix)]
fn needs_write_access(error: &io::Error) -> bool {
    error.raw_os_error() == Some(rustix::io::Errno::BADF.raw_os_error())
}

#[cfg(not(unix))]
fn needs_write_access(_: &io::Error) -> bool {
    false
}

fn create(path: &Path) -> io::Result<File> {
    create_folder(folder_of(path))?;
    let own = OpenOptions::new().read(true).write(true).create(true).truncate(false).open(path);
    // On most drives another user's lock file can still be locked; only the note is lost.
    match own {
        Err(error) if error.kind() == ErrorKind::PermissionDenied => {
            File::open(path).or(Err(error))
        }
        own => own,
    }
}
