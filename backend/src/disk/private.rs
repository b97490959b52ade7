//! Files that hold a secret.

use std::fs::OpenOptions;
use std::io;
use std::path::Path;

use super::folder_of;
use super::write::create_folder;

/// Makes sure that a file and its folder exist, and that only their owner can look inside.
/// [`replace`](super::replace) then keeps it so.
pub fn make_private(path: &Path) -> io::Result<()> {
    make_folder_private(folder_of(path))?;
    create_private(path)
}

/// Makes sure that a folder exists, and that only its owner can look inside if the drive allows.
pub fn make_folder_private(folder: &Path) -> io::Result<()> {
    create_folder(folder)?;
    restrict(folder, 0o700)
}

/// Makes sure that a file exists, and that only its owner can read it if the drive allows.
pub fn create_private(path: &Path) -> io::Result<()> {
    OpenOptions::new().create(true).append(true).open(path)?;
    restrict(path, 0o600)
}

/// Whether other users are known to be kept out.
#[cfg(unix)]
pub fn is_private(path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    path.metadata().is_ok_and(|file| file.mode() & 0o077 == 0)
}

/// Windows keeps other users out of a user's own folder. Elsewhere it promises nothing.
#[cfg(not(unix))]
pub fn is_private(path: &Path) -> bool {
    let home = std::env::home_dir().and_then(|home| home.canonicalize().ok());
    home.zip(path.canonicalize().ok()).is_some_and(|(home, path)| path.starts_with(home))
}

#[cfg(unix)]
fn restrict(path: &Path, mode: u32) -> io::Result<()> {
    let private = std::os::unix::fs::PermissionsExt::from_mode(mode);
    super::write::if_modes_are_offered(std::fs::set_permissions(path, private))
}

#[cfg(not(unix))]
fn restrict(_: &Path, _mode: u32) -> io::Result<()> {
    Ok(())
}
