//! Changes files so that a crash leaves the old content or the new.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use super::retry::while_held;
use super::{Synced, fault, folder_of, hidden_beside, if_found, is_not_offered, resolve, sync};

/// Adds to the end of a file and syncs it. On failure the file is cut back to what it was.
pub(crate) fn append(path: &Path, bytes: &[u8]) -> io::Result<Synced> {
    let mut file = while_held(|| OpenOptions::new().create(true).append(true).open(path))?;
    let length = file.metadata()?.len();
    let done = write_and_sync(&mut file, bytes).and_then(|synced| match length {
        0 => Ok(synced.min(sync::folder_entry(path)?)),
        _ => Ok(synced),
    });
    if done.is_err() {
        // If even this fails, the next reader reports a torn line.
        let _ = OpenOptions::new().write(true).open(path).and_then(|file| file.set_len(length));
    }
    done
}

/// Appends blank lines, as many as a burst of moves would take, and cuts them off again.
pub(crate) fn check_free_space(path: &Path) -> io::Result<()> {
    let length = if_found(fs::metadata(path))?.map_or(0, |file| file.len());
    append(path, &[b'\n'; 8192])?;
    OpenOptions::new().write(true).open(path)?.set_len(length)
}

/// Swaps a file's content so that a crash leaves the old or the new, never a mix.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<Synced> {
    let path = resolve(path);
    let old = if_found(fs::metadata(&path))?;
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let temporary = hidden_beside(&path, &format!("{}.tmp", std::process::id()));
    let mut options = OpenOptions::new();
    // Nobody may open the new file who could not open the old one.
    #[cfg(unix)]
    if let Some(old) = &old {
        use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
        options.mode(old.mode() & 0o700);
    }
    let done =
        options.write(true).create(true).truncate(true).open(&temporary).and_then(|mut file| {
            if let Some(old) = &old {
                copy_access(old, &file)?;
            }
            let synced = write_and_sync(&mut file, bytes)?;
            drop(file);
            Ok(synced.min(rename(&temporary, &path)?))
        });
    if done.is_err() {
        let _ = fs::remove_file(&temporary);
    }
    done
}

/// Gives a new file the old one's mode, and its group and owner where this user may.
fn copy_access(old: &Metadata, new: &File) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let _ = fchown(new, Some(old.uid()), Some(old.gid()))
            .or_else(|_| fchown(new, None, Some(old.gid())));
    }
    if_modes_are_offered(new.set_permissions(old.permissions()))
}

/// A memory stick or a share may have one fixed mode for all its files.
pub(super) fn if_modes_are_offered(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| {
        let fixed = is_not_offered(&error) || error.kind() == ErrorKind::PermissionDenied;
        if fixed { Ok(()) } else { Err(error) }
    })
}

/// Removes what a [`replace`] of `game.*` left behind when it was killed, given `game.txt`. The
/// caller holds the lock that their writers take.
pub(crate) fn remove_temporary_files(path: &Path) {
    let path = resolve(path);
    let prefix = format!(".{}.", path.file_stem().unwrap_or_default().display());
    let is_temporary = |name: &str| {
        let middle = name.strip_prefix(&prefix).and_then(|rest| rest.strip_suffix(".tmp"));
        let process = middle.and_then(|middle| middle.rsplit_once('.'));
        process.is_some_and(|(_, process)| process.parse::<u32>().is_ok())
    };
    for entry in fs::read_dir(folder_of(&path)).into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(is_temporary) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<Synced> {
    fault::in_write()?;
    while_held(|| fs::rename(from, to))?;
    sync::folder_entry(to)
}

/// Deletes a file. It is no error if there is none.
pub fn remove(path: &Path) -> io::Result<()> {
    if_found(while_held(|| fs::remove_file(path))).map(drop)
}

pub(crate) fn create_folder(folder: &Path) -> io::Result<()> {
    if folder.is_dir() {
        return Ok(());
    }
    fs::create_dir_all(folder)?;
    sync::folder_entry(folder).map(drop)
}

fn write_and_sync(file: &mut File, bytes: &[u8]) -> io::Result<Synced> {
    if let Err(fault) = fault::in_write() {
        // A full disk takes part of a write before it refuses the rest.
        return file.write_all(&bytes[..bytes.len() / 2]).and(Err(fault));
    }
    file.write_all(bytes)?;
    sync::file(file)
}
