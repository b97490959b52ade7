//! How the host finds a running lobby, and proves to be its host.

use std::io;
use std::path::{Path, PathBuf};

use backend::Error;
use backend::disk::{self, Lock};

use super::SERVER_LOCK;
use crate::Token;

const MAX_BYTES: u64 = 1 << 20;

/// The small files in a lobby's folder that hold the host's key, the open pages and the
/// server's addresses.
#[derive(Clone, Debug)]
pub struct HostFiles {
    folder: PathBuf,
}

impl HostFiles {
    /// Touches nothing.
    pub fn in_folder(folder: &Path) -> HostFiles {
        HostFiles { folder: folder.to_owned() }
    }

    /// The host's key, if one has been made.
    pub fn key(&self) -> Result<Option<Token>, Error> {
        Ok(self.lines("host.key")?.pop().map(Token::from))
    }

    /// Makes a key and stores it in place of any other, in a file that only its owner can read, if the drive
    /// has such files.
    pub fn renew_key(&self) -> Result<Token, Error> {
        let key = Token::random();
        self.write_private("host.key", &format!("{}\n", key.reveal()))?;
        Ok(key)
    }

    /// What the server has noted of the pages that are open, one a line. It holds no secret.
    pub fn passes(&self) -> Result<Vec<String>, Error> {
        self.lines("passes.txt")
    }

    /// Stores those lines, which have no spaces.
    pub fn set_passes(&self, lines: &[String]) -> Result<(), Error> {
        self.write_private("passes.txt", &(lines.join("\n") + "\n"))
    }

    /// Stores the page that leads a browser to the host's, for its owner alone. Returns where it is.
    pub fn set_opening_page(&self, html: &str) -> Result<PathBuf, Error> {
        self.write_private("opening.html", html)?;
        Ok(self.folder.join("opening.html"))
    }

    /// Clears its addresses, and deletes `host.html`, in which release 1 kept the key.
    pub(super) fn forget_last_server(&self) -> Result<(), Error> {
        self.set_addresses(&[])?;
        let page = self.folder.join("host.html");
        disk::remove(&page).map_err(Error::writing(&page))
    }

    /// What to tell the host if other users of the computer may be able to read the key.
    pub fn key_warning(&self) -> Option<String> {
        let path = self.folder.join("host.key");
        (!disk::is_private(&path)).then(|| {
            format!(
                "other users may be able to read {}, and so act as the host. To prevent that, \
                 keep the lobby in your own home folder, with --dir",
                path.display()
            )
        })
    }

    /// Notes where browsers find the server that has this folder.
    pub fn set_addresses(&self, addresses: &[String]) -> Result<(), Error> {
        backend::replace_file(
            &self.folder.join("addresses.txt"),
            (addresses.join("\n") + "\n").as_bytes(),
        )
    }

    /// Those addresses; none if no server is running.
    pub fn addresses(&self) -> Result<Vec<String>, Error> {
        let addresses = self.lines("addresses.txt")?;
        let is_stopped = || -> io::Result<bool> {
            Ok(Lock::if_free(&self.folder.join(SERVER_LOCK))?.is_some_and(|lock| lock.excludes()))
        };
        if addresses.is_empty() || is_stopped().map_err(Error::reading(&self.folder))? {
            return Ok(Vec::new());
        }
        Ok(addresses)
    }

    fn write_private(&self, name: &str, text: &str) -> Result<(), Error> {
        let path = self.folder.join(name);
        let done = disk::create_private(&path).and_then(|()| disk::replace(&path, text.as_bytes()));
        done.map(drop).map_err(Error::writing(&path))
    }

    fn lines(&self, name: &str) -> Result<Vec<String>, Error> {
        let bytes = backend::read_file(&self.folder.join(name), MAX_BYTES)?.unwrap_or_default();
        Ok(String::from_utf8_lossy(&bytes).split_whitespace().map(String::from).collect())
    }
}
