//! Makes what was written outlast a power cut, as far as the drive can.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;

use super::{fault, folder_of, is_not_offered};

/// Whether the drive could sync what was written. `No` is the lesser, so `min` joins two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Synced {
    /// It is written, but a power cut may lose it.
    No,
    /// It outlasts a power cut.
    Yes,
}

pub(super) fn file(file: &File) -> io::Result<Synced> {
    sync(file, File::sync_data)
}

/// A new name is safe only once its folder's entry for it is.
pub(super) fn folder_entry(path: &Path) -> io::Result<Synced> {
    // Only Unix can open a folder in order to sync it.
    if cfg!(not(unix)) {
        return Ok(Synced::Yes);
    }
    match File::open(folder_of(path)) {
        Ok(folder) => sync(&folder, File::sync_all),
        // A folder for handing in work may be written to, and not read.
        Err(error) if error.kind() == ErrorKind::PermissionDenied => Ok(Synced::No),
        Err(error) => Err(error),
    }
}

fn sync(file: &File, fully: fn(&File) -> io::Result<()>) -> io::Result<Synced> {
    fault::in_write()?;
    match fault::in_sync_or_lock().and_then(|()| fully(file)) {
        Ok(()) => Ok(Synced::Yes),
        Err(error) if is_not_offered(&error) => match plain_sync(file) {
            Err(error) if !is_not_offered(&error) => Err(error),
            _ => Ok(Synced::No),
        },
        Err(error) => Err(error),
    }
}

/// On macOS, a share that refuses a full sync still takes a plain one, which sends it the bytes.
#[cfg(unix)]
fn plain_sync(file: &File) -> io::Result<()> {
    Ok(rustix::fs::fsync(file)?)
}

#[cfg(not(unix))]
fn plain_sync(_: &File) -> io::Result<()> {
    Ok(())
}
