//! The only module that touches the file system. It knows bytes and paths, and nothing of the game.
#![expect(clippy::disallowed_methods, clippy::disallowed_types)]

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, UNIX_EPOCH};

/// A holder keeps a lock for milliseconds, so one that keeps it this long is stuck or suspended.
const LOCK_TIMEOUT: Duration = Duration::from_secs(20);

/// Changes whenever a file's content does: its length, time of change and identity.
pub(crate) type FileStamp = [u64; 3];

/// The stamp of a file that does not exist.
pub(crate) const NO_FILE: FileStamp = [0; 3];

pub(crate) fn stamp(path: &Path) -> io::Result<FileStamp> {
    let Some(metadata) = if_found(fs::metadata(path))? else { return Ok(NO_FILE) };
    let changed = metadata.modified()?.duration_since(UNIX_EPOCH).unwrap_or_default();
    #[cfg(unix)]
    let identity = std::os::unix::fs::MetadataExt::ino(&metadata);
    #[cfg(not(unix))]
    let identity = 1;
    Ok([metadata.len(), changed.as_nanos() as u64, identity])
}

/// The file's bytes from `offset` on, or `None` if there is no such file.
pub(crate) fn read(path: &Path, offset: u64, limit: u64) -> io::Result<Option<Vec<u8>>> {
    read_in_chunks(path, offset, limit, |_| {})
}

/// The same, but `consume` sees the bytes as they gather, and may drain those that it is done with.
pub(crate) fn read_in_chunks(
    path: &Path,
    offset: u64,
    limit: u64,
    mut consume: impl FnMut(&mut Vec<u8>),
) -> io::Result<Option<Vec<u8>>> {
    const CHUNK: u64 = 256 << 10;
    let too_large = || {
        let limit = if limit >> 20 > 0 { (limit >> 20, "MiB") } else { (limit >> 10, "KiB") };
        io::Error::other(format!("it is larger than the limit of {} {}", limit.0, limit.1))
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
        match (&mut file).take(CHUNK).read_to_end(&mut bytes)? {
            0 => return Ok(Some(bytes)),
            length => total += length as u64,
        }
        consume(&mut bytes);
    }
    Err(too_large())
}

/// Adds to the end of a file and syncs it. On failure the file is cut back to what it was.
pub(crate) fn append(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = OpenOptions::new().create(true).append(true).open(path)?;
    let length = file.metadata()?.len();
    // A new file is safe only once its folder's entry for it is.
    let done = write_and_sync(&mut file, bytes)
        .and_then(|()| if length == 0 { sync_folder_of(path) } else { Ok(()) });
    if done.is_err() {
        // If even this fails, the next reader reports a torn line.
        let _ = OpenOptions::new().write(true).open(path).and_then(|file| file.set_len(length));
    }
    done
}

/// Swaps a file's content so that a crash leaves the old or the new, never a mix.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = resolve(path);
    let permissions = if_found(fs::metadata(&path))?.map(|metadata| metadata.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let temporary = hidden_beside(&path, &format!("{}.tmp", std::process::id()));
    let done = File::create(&temporary).and_then(|mut file| {
        if let Some(permissions) = permissions {
            file.set_permissions(permissions)?;
        }
        write_and_sync(&mut file, bytes)?;
        rename(&temporary, &path)
    });
    if done.is_err() {
        let _ = fs::remove_file(&temporary);
    }
    done
}

/// Makes sure that a file and its folder exist, and that only their owner can look inside.
/// [`replace`] then keeps it so. On Windows, a user's own folders are private already.
#[cfg(feature = "lobby")]
pub(crate) fn make_private(path: &Path) -> io::Result<()> {
    create_folder_of(path)?;
    OpenOptions::new().create(true).append(true).open(path)?;
    #[cfg(unix)]
    for (path, mode) in [(folder_of(path), 0o700), (path, 0o600)] {
        fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(mode))?;
    }
    Ok(())
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fault_point()?;
    fs::rename(from, to)?;
    sync_folder_of(to)
}

/// The file that a symbolic link leads to, so that replacing it keeps the link.
pub(crate) fn resolve(path: &Path) -> PathBuf {
    fs::canonicalize(path).ok().filter(|target| target.is_file()).unwrap_or_else(|| path.to_owned())
}

/// `.NAME.suffix`, in the same folder.
pub(crate) fn hidden_beside(path: &Path, suffix: &str) -> PathBuf {
    path.with_file_name(format!(".{}.{suffix}", path.file_name().unwrap_or_default().display()))
}

/// An advisory lock, freed when it is dropped or its process dies. It can carry a short note
/// from one holder to the next.
#[derive(Debug)]
pub(crate) struct Lock(File);

impl Lock {
    /// Waits to be the only holder. Creates the file, and its folder.
    pub(crate) fn exclusive(path: &Path) -> io::Result<Lock> {
        let file = Lock::create(path)?;
        wait_for(|| file.try_lock())?;
        Ok(Lock(file))
    }

    /// Like [`Lock::exclusive`], but `None` at once if somebody holds it.
    #[cfg(feature = "lobby")]
    pub(crate) fn if_free(path: &Path) -> io::Result<Option<Lock>> {
        let file = Lock::create(path)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Lock(file))),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    fn create(path: &Path) -> io::Result<File> {
        create_folder_of(path)?;
        let own = OpenOptions::new().read(true).write(true).create(true).truncate(false).open(path);
        // Another user's lock file can still be locked; only the note is lost.
        match own {
            Err(error) if error.kind() == ErrorKind::PermissionDenied => {
                File::open(path).or(Err(error))
            }
            own => own,
        }
    }

    /// Waits until nobody holds it exclusively. Creates nothing, so `None` if it cannot be had.
    pub(crate) fn shared(path: &Path) -> Option<Lock> {
        let file = File::open(path).ok()?;
        wait_for(|| file.try_lock_shared()).ok()?;
        Some(Lock(file))
    }

    pub(crate) fn read_note(&mut self, note: &mut [u8]) -> io::Result<()> {
        self.0.rewind()?;
        self.0.read_exact(note)
    }

    pub(crate) fn write_note(&mut self, note: &[u8]) -> io::Result<()> {
        self.0.rewind()?;
        self.0.write_all(note)
    }
}

fn wait_for(try_lock: impl Fn() -> Result<(), TryLockError>) -> io::Result<()> {
    let since = Instant::now();
    loop {
        match try_lock() {
            Ok(()) => return Ok(()),
            Err(TryLockError::Error(error)) => return Err(error),
            Err(TryLockError::WouldBlock) if since.elapsed() > LOCK_TIMEOUT => {
                return Err(io::Error::new(ErrorKind::TimedOut, "another program keeps it locked"));
            }
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
        }
    }
}

fn create_folder_of(path: &Path) -> io::Result<()> {
    let folder = folder_of(path);
    if folder.is_dir() {
        return Ok(());
    }
    fs::create_dir_all(folder)?;
    sync_folder_of(folder)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn write_and_sync(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    if let Err(fault) = fault_point() {
        // A full disk takes part of a write before it refuses the rest.
        return file.write_all(&bytes[..bytes.len() / 2]).and(Err(fault));
    }
    file.write_all(bytes)?;
    fault_point()?;
    file.sync_data()
}

fn sync_folder_of(path: &Path) -> io::Result<()> {
    fault_point()?;
    // Only Unix can open a folder in order to sync it.
    if cfg!(unix) { File::open(folder_of(path))?.sync_all() } else { Ok(()) }
}

fn if_found<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

#[cfg(test)]
thread_local! {
    /// How many writes, syncs and renames succeed on this thread before one fails.
    pub(crate) static FAIL_AFTER: std::cell::Cell<Option<usize>> = const { std::cell::Cell::new(None) };
}

/// Where a test can make the disk fail. Outside tests it does nothing.
fn fault_point() -> io::Result<()> {
    #[cfg(test)]
    if FAIL_AFTER.replace(FAIL_AFTER.get().and_then(|left| left.checked_sub(1))) == Some(0) {
        return Err(ErrorKind::StorageFull.into());
    }
    Ok(())
}
