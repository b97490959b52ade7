//! Whole files, for the layers above: they decide what the bytes mean.

use std::path::{Path, PathBuf};

use crate::{Error, disk};

/// A file's bytes, or `None` if there is no such file. More than `limit` bytes is an error.
pub fn read_file(path: &Path, limit: u64) -> Result<Option<Vec<u8>>, Error> {
    disk::read(path, 0, limit).map_err(Error::reading(path))
}

/// Creates or replaces a file atomically: write, sync, rename, sync the folder.
pub fn replace_file(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    disk::replace(path, bytes).map(drop).map_err(Error::writing(path))
}

/// Makes sure that a folder exists.
pub fn create_folder(folder: &Path) -> Result<(), Error> {
    disk::create_folder(folder).map_err(Error::writing(folder))
}

/// Renames `game.xml` to the first free `game.unreadable-N.xml`, and returns that path.
pub fn set_aside(path: &Path) -> Result<PathBuf, Error> {
    let aside = unused_name(path, "unreadable")?;
    disk::rename(path, &aside).map_err(Error::writing(&aside))?;
    Ok(aside)
}

/// Keeps `bytes`, which `game.txt` is about to lose, as the first free `game.backup-N.txt`.
/// Returns what to tell the user.
pub fn back_up(path: &Path, bytes: &[u8]) -> Result<String, Error> {
    let backup = unused_name(path, "backup")?;
    replace_file(&backup, bytes)?;
    Ok(format!(
        "{} was not all UTF-8; the original is kept as {}",
        path.display(),
        backup.display()
    ))
}

/// The first `STEM.label-N.EXTENSION` beside `path` that no file has.
pub(crate) fn unused_name(path: &Path, label: &str) -> Result<PathBuf, Error> {
    let extension = path.extension().unwrap_or_default().display();
    let mut number = 1;
    loop {
        let candidate = path.with_extension(format!("{label}-{number}.{extension}"));
        if disk::stamp(&candidate).map_err(Error::reading(&candidate))? == disk::NO_FILE {
            return Ok(candidate);
        }
        number += 1;
    }
}

/// Whether two paths lead to one file.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    disk::resolve(one) == disk::resolve(other)
}
