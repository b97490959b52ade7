//! The client's side: the tokens that one user holds, in a file that only that user can read.

use std::io;
use std::path::{Path, PathBuf};

use backend::disk::{self, Lock};
use backend::{Error, Name};
use lobby::Token;

const MAX_BYTES: u64 = 1 << 24;

/// What lets a user be one player of one lobby.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    /// The lobby's address.
    pub server: String,
    /// The name that the lobby gave.
    pub name: Name,
    /// The name that the user asked for, which differs if it was taken.
    pub asked: Name,
    /// The secret.
    pub token: Token,
}

/// A file of [`Key`]s, one a line. None is ever dropped: an address that does not know a token
/// today may serve that token's lobby again tomorrow.
#[derive(Clone, Debug)]
pub struct Keyring {
    path: PathBuf,
}

impl Keyring {
    /// The keyring in a folder of its own, which is made private when the first key is kept.
    pub fn in_folder(folder: &Path) -> Keyring {
        Keyring { path: folder.join("tokens.txt") }
    }

    /// The keys to one lobby, the last used first.
    pub fn keys(&self, server: &str) -> Result<Vec<Key>, Error> {
        let text = self.text().map_err(Error::reading(&self.path))?;
        Ok(text.lines().rev().filter_map(parse).filter(|key| key.server == server).collect())
    }

    /// Adds a key, or marks it as the last used. Other clients may be doing the same.
    pub fn keep(&self, key: &Key) -> Result<(), Error> {
        self.rewrite_with(key).map_err(Error::writing(&self.path))
    }

    fn rewrite_with(&self, Key { server, name, asked, token }: &Key) -> io::Result<()> {
        let line = format!("{server}\t{name}\t{asked}\t{}", token.reveal());
        if line.contains(['\n', '\r']) || parse(&line).is_none() {
            return Err(io::Error::other("the token is not one that can be stored"));
        }
        let _lock = Lock::exclusive(&disk::hidden_beside(&self.path, "lock"))?;
        disk::make_private(&self.path)?;
        let text = self.text()?;
        let lines: Vec<&str> =
            text.lines().filter(|old| *old != line).chain([&*line, ""]).collect();
        disk::replace(&self.path, lines.join("\n").as_bytes()).map(drop)
    }

    fn text(&self) -> io::Result<String> {
        let bytes = disk::read(&self.path, 0, MAX_BYTES)?.unwrap_or_default();
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}

/// A name holds no control characters, so a tab can separate the fields.
fn parse(line: &str) -> Option<Key> {
    let [server, name, asked, token] = line.split('\t').collect::<Vec<_>>()[..] else {
        return None;
    };
    let (name, asked) = (name.parse().ok()?, asked.parse().ok()?);
    Some(Key { server: server.to_owned(), name, asked, token: token.to_owned().into() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_keyring_keeps_each_lobbys_keys_once_with_the_last_used_first() {
        let folder = tempfile::tempdir().unwrap();
        let keyring = Keyring::in_folder(&folder.path().join("new"));
        let key = |server: &str, name: &str, secret: u8| Key {
            server: server.to_owned(),
            name: name.parse().unwrap(),
            asked: "Lee, Jo".parse().unwrap(),
            token: Token::from(format!("secret {secret}")),
        };
        assert_eq!(keyring.keys("here").unwrap(), []);
        let [ann, bo, elsewhere] =
            [key("here", "Ann", 1), key("here", "Bo", 2), key("there", "Ann", 3)];
        for key in [&ann, &bo, &elsewhere, &ann] {
            keyring.keep(key).unwrap();
        }
        assert!(
            keyring.keep(&Key { token: "two\nlines".to_owned().into(), ..bo.clone() }).is_err()
        );
        assert_eq!(keyring.keys("here").unwrap(), [ann, bo]);
    }
}
