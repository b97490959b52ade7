//! The temporary folder that holds the copies of a class's work.

use std::io;
use std::path::{Path, PathBuf};

use super::resolved;

/// Only its user can look into it. Dropping this deletes it.
#[derive(Debug)]
pub(super) struct PrivateFolder(pub(super) PathBuf);

impl PrivateFolder {
    pub(super) fn new() -> io::Result<PrivateFolder> {
        let made = tempfile::Builder::new().prefix(".tictactoe-").tempdir()?.keep();
        let folder = PrivateFolder(resolved(&made).unwrap_or(made));
        give_to_owner(&folder.0)?;
        Ok(folder)
    }
}

impl Drop for PrivateFolder {
    fn drop(&mut self) {
        // A bot may have made a folder read-only, which would stop the deletion halfway.
        let mut waiting = vec![self.0.clone()];
        while let Some(folder) = waiting.pop() {
            give_to_owner(&folder).ok();
            let children = folder.read_dir().into_iter().flatten().flatten();
            let folders = children.filter(|child| child.file_type().is_ok_and(|it| it.is_dir()));
            waiting.extend(folders.map(|child| child.path()));
        }
        std::fs::remove_dir_all(&self.0).ok();
    }
}

/// Lets the owner read, write and run it, and nobody else.
#[cfg(unix)]
pub(super) fn give_to_owner(path: &Path) -> io::Result<()> {
    std::fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o700))
}

#[cfg(windows)]
pub(super) fn give_to_owner(_: &Path) -> io::Result<()> {
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    #[test]
    fn it_is_closed_to_others_and_goes_even_if_a_bot_has_locked_a_part() {
        let folder = PrivateFolder::new().unwrap();
        let top = folder.0.clone();
        assert_eq!(top.metadata().unwrap().permissions().mode() & 0o077, 0);
        fs::create_dir_all(top.join("locked/inner")).unwrap();
        fs::set_permissions(top.join("locked"), Permissions::from_mode(0o000)).unwrap();
        drop(folder);
        assert!(!top.exists());
    }
}
