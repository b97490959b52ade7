//! The lobby's players, in SQLite. Their scores are not here: those follow from game.txt.

mod keyring;
#[cfg(test)]
mod tests;
mod token;

use std::io;
use std::path::{Path, PathBuf};

pub use keyring::{Key, Keyring};
use rusqlite::{Connection, OpenFlags};
pub use token::{Token, TokenHash};

use crate::disk::Lock;
use crate::{Error, Name, PlayerId};

/// Each entry takes the schema to the next version. A released entry never changes.
const MIGRATIONS: &[&str] = &["CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    token_hash BLOB NOT NULL UNIQUE
) STRICT"];

type Cause = Box<dyn std::error::Error + Send + Sync>;

/// One player of a lobby.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    /// The number on the player's move lines.
    pub id: PlayerId,
    /// What the player is called.
    pub name: Name,
    /// How the player is recognized.
    pub token: TokenHash,
}

/// The database in a lobby's folder. While it is open, no other server can have that folder.
#[derive(Debug)]
pub struct Players {
    path: PathBuf,
    database: Connection,
    _lock: Lock,
}

impl Players {
    /// Locks the folder, and creates or upgrades whatever it needs there.
    pub fn open(folder: &Path) -> Result<Players, Error> {
        let lock = Lock::if_free(&folder.join(".server.lock")).map_err(Error::writing(folder))?;
        let lock = lock.ok_or_else(|| Error::InUse(folder.to_owned()))?;
        let path = folder.join("players.sqlite");
        let database =
            connect(&path, &lock).map_err(io::Error::other).map_err(Error::reading(&path))?;
        Ok(Players { path, database, _lock: lock })
    }

    /// Every player, oldest first.
    pub fn all(&self) -> Result<Vec<Account>, Error> {
        select(&self.database).map_err(io::Error::other).map_err(Error::reading(&self.path))
    }

    /// Stores all of these with one sync, or none of them.
    pub fn add(&mut self, accounts: &[Account]) -> Result<(), Error> {
        let added = insert(&mut self.database, accounts);
        added.map_err(io::Error::other).map_err(Error::writing(&self.path))
    }
}

fn connect(path: &Path, lock: &Lock) -> Result<Connection, Cause> {
    let mut database = open_for_drive(path, lock)?;
    let version: u32 = database.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let due = MIGRATIONS
        .get(version as usize..)
        .ok_or_else(|| format!("its schema is version {version}, which needs a newer tictactoe"))?;
    database.execute_batch("PRAGMA journal_mode = WAL")?;
    for (migration, next) in due.iter().zip(version + 1..) {
        let transaction = database.transaction()?;
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "user_version", next)?;
        transaction.commit()?;
    }
    Ok(database)
}

/// SQLite fails where it cannot lock or sync, so it is asked for only what the drive offers.
fn open_for_drive(path: &Path, lock: &Lock) -> rusqlite::Result<Connection> {
    let database = if lock.excludes() {
        Connection::open(path)?
    } else {
        let without_locks = if cfg!(windows) { "win32-none" } else { "unix-none" };
        let database =
            Connection::open_with_flags_and_vfs(path, OpenFlags::default(), without_locks)?;
        // In this mode, WAL needs no shared memory.
        database.execute_batch("PRAGMA locking_mode = EXCLUSIVE")?;
        database
    };
    database.execute_batch(match lock.drive_can_sync() {
        // On macOS, only `fullfsync` empties the drive's own cache.
        true => "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON",
        false => "PRAGMA synchronous = OFF",
    })?;
    Ok(database)
}

fn select(database: &Connection) -> Result<Vec<Account>, Cause> {
    let mut query = database.prepare("SELECT id, name, token_hash FROM players ORDER BY id")?;
    let accounts = query.query_and_then([], |row| {
        let (id, name): (i64, String) = (row.get(0)?, row.get(1)?);
        let name = name.parse().map_err(|why| format!("player {id}: {why}"))?;
        Ok(Account { id: PlayerId::new(id.try_into()?), name, token: TokenHash(row.get(2)?) })
    })?;
    accounts.collect()
}

fn insert(database: &mut Connection, accounts: &[Account]) -> Result<(), Cause> {
    let transaction = database.transaction()?;
    for Account { id, name, token } in accounts {
        let row = (i64::try_from(id.number())?, name.as_str(), token.0);
        transaction.execute("INSERT INTO players VALUES (?, ?, ?)", row)?;
    }
    Ok(transaction.commit()?)
}
