//! The only module that touches the file system. It knows bytes and paths, and nothing of the game.
//!
//! A program that keeps files of its own beside the log can use the same means:
//!
//! - [`read`] reads a file, up to a limit.
//! - [`replace`] changes one so that a crash leaves the old content or the new.
//! - [`Lock`] keeps other programs out, and [`hidden_beside`] names a file to lock.
//! - [`create_private`], [`make_private`], [`make_folder_private`] and [`is_private`] are for secrets.
//! - [`stamp`] tells whether a file has changed, and [`remove`] deletes one.
//! - [`folders_in`] lists a folder's folders.
#![expect(clippy::disallowed_methods, clippy::disallowed_types)]

mod fault;
mod lock;
mod private;
mod retry;
mod sync;
mod write;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

#[cfg(test)]
pub(crate) use fault::{FAIL_AFTER, SYNC_AND_LOCK_ERROR};
pub use lock::Lock;
pub use private::{create_private, is_private, make_folder_private, make_private};
pub use sync::Synced;
pub(crate) use write::{append, check_free_space, create_folder, remove_temporary_files, rename};
pub use write::{remove, replace};

/// How many bytes are read at a time.
pub(crate) const CHUNK: usize = 64 * 1024;

/// Changes whenever a file's content does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileStamp {
    /// Its length in bytes.
    pub length: u64,
    /// When it was last changed, in nanoseconds since 1970.
    pub changed: u64,
    /// Tells it from another file that has taken its name.
    pub(crate) identity: u64,
}

/// The stamp of a file that does not exist.
pub(crate) const NO_FILE: FileStamp = FileStamp { length: 0, changed: 0, identity: 0 };

/// A file's stamp. That of a missing file is all zeros.
pub fn stamp(path: &Path) -> io::Result<FileStamp> {
    let Some(metadata) = if_found(fs::metadata(path))? else { return Ok(NO_FILE) };
    let changed = metadata.modified()?.duration_since(UNIX_EPOCH).unwrap_or_default();
    #[cfg(unix)]
    let identity = std::os::unix::fs::MetadataExt::ino(&metadata);
    #[cfg(not(unix))]
    let identity = 1;
    Ok(FileStamp { length: metadata.len(), changed: changed.as_nanos() as u64, identity })
}

/// The file's bytes from `offset` on, or `None` if there is no such file.
pub fn read(path: &Path, offset: u64, limit: u64) -> io::Result<Option<Vec<u8>>> {
    read_in_chunks(path, offset, limit, |_| {})
}

/// The same, but `consume` sees the bytes as they gather, and may drain those that it is done with.
pub(crate) fn read_in_chunks(
    path: &Path,
    offset: u64,
    limit: u64,
    mut consume: impl FnMut(&mut Vec<u8>),
) -> io::Result<Option<Vec<u8>>> {
    const KIB: u64 = 1024;
    const MIB: u64 = 1024 * KIB;
    let too_large = || {
        let (size, unit) = if limit >= MIB { (limit / MIB, "MiB") } else { (limit / KIB, "KiB") };
        io::Error::other(format!("it is larger than the limit of {size} {unit}"))
    };
    let Some(mut file) = if_found(File::open(path))? else { return Ok(None) };
    if file.metadata()?.len() > limit {
        return Err(too_large());
    }
    if offset > 0 {
        file.seek(SeekFrom::Start(offset))?;
    }
    let (mut bytes, mut total) = (Vec::new(), offset);
    // A pipe or a device has no length to check beforehand.
    while total <= limit {
        match (&mut file).take(CHUNK as u64).read_to_end(&mut bytes)? {
            0 => return Ok(Some(bytes)),
            length => total += length as u64,
        }
        consume(&mut bytes);
    }
    Err(too_large())
}

/// The names of the folders in one that may not exist.
pub fn folders_in(parent: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in if_found(fs::read_dir(parent))?.into_iter().flatten() {
        let entry = entry?;
        if entry.path().is_dir() {
            names.extend(entry.file_name().into_string());
        }
    }
    Ok(names)
}

/// The file that a symbolic link leads to, so that replacing it keeps the link.
pub(crate) fn resolve(path: &Path) -> PathBuf {
    fs::canonicalize(path).ok().filter(|target| target.is_file()).unwrap_or_else(|| path.to_owned())
}

/// `.NAME.suffix`, in the same folder.
pub fn hidden_beside(path: &Path, suffix: &str) -> PathBuf {
    path.with_file_name(format!(".{}.{suffix}", path.file_name().unwrap_or_default().display()))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn if_found<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

/// Whether a drive has answered that it has no such operation, as network shares do, rather than
/// that the operation failed.
fn is_not_offered(error: &io::Error) -> bool {
    #[cfg(unix)]
    let codes = {
        use rustix::io::Errno;
        [Errno::NOTSUP, Errno::NOLCK, Errno::NOTTY].map(Errno::raw_os_error)
    };
    // ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
    #[cfg(not(unix))]
    let codes = [1, 50];
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
        || error.raw_os_error().is_some_and(|code| codes.contains(&code))
}
