//! The lobby's players and tournaments, in SQLite. Their scores are not here: those follow from game.txt.

mod facts;
mod migrations;
mod stored;
#[cfg(test)]
mod tests;

use std::io;
use std::path::{Path, PathBuf};

use backend::disk::Lock;
use backend::{Error, Name, PlayerId};
use chrono::{DateTime, Utc};
pub(crate) use facts::{Fact, TournamentTerms};
use rusqlite::{Connection, OpenFlags};
pub(crate) use stored::{Stored, StoredPlayer};

use crate::accounts::TokenHash;

type Cause = Box<dyn std::error::Error + Send + Sync>;

/// One player of a lobby.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Account {
    /// The number on the player's move lines.
    pub(crate) id: PlayerId,
    /// What the player is called.
    pub(crate) name: Name,
    /// How the player is recognized.
    pub(crate) token: TokenHash,
}

/// The database in a lobby's folder. While it is open, no other server can have that folder.
#[derive(Debug)]
pub(crate) struct Database {
    path: PathBuf,
    connection: Connection,
    _lock: Lock,
}

impl Database {
    /// Creates or upgrades it. It keeps the folder's lock for as long as it is open.
    pub(crate) fn open(
        path: &Path,
        lock: Lock,
        log_written: DateTime<Utc>,
    ) -> Result<Database, Error> {
        let connection = connect(path, &lock, log_written);
        let connection = connection.map_err(io::Error::other).map_err(Error::reading(path))?;
        Ok(Database { path: path.to_owned(), connection, _lock: lock })
    }

    pub(crate) fn read(&self) -> Result<Stored, Error> {
        stored::read(&self.connection).map_err(io::Error::other).map_err(Error::reading(&self.path))
    }

    /// Stores the accounts and then the facts with one sync, or none of them.
    pub(crate) fn store(&mut self, accounts: &[Account], facts: &[Fact]) -> Result<(), Error> {
        let stored = insert(&mut self.connection, accounts, facts);
        stored.map_err(io::Error::other).map_err(Error::writing(&self.path))
    }

    /// Checks that the database can be written now, and leaves it as it was.
    pub(crate) fn check_free_space(&mut self) -> Result<(), Error> {
        let unused = TokenHash([0xFF; 32]);
        self.store(
            &[],
            &[
                Fact::Token { hash: unused, player: PlayerId::new(0), own_device: false },
                Fact::RevokeToken(unused),
            ],
        )
    }
}

fn connect(path: &Path, lock: &Lock, log_written: DateTime<Utc>) -> Result<Connection, Cause> {
    let mut database = open_for_drive(path, lock)?;
    let due = migrations::due(&database)?;
    // With a write-ahead log, a copy of the file alone would lack the latest changes after a crash.
    database.execute_batch("PRAGMA journal_mode = TRUNCATE")?;
    if !due.is_empty() {
        migrations::run(&mut database, due, log_written)?;
    }
    Ok(database)
}

/// SQLite fails where it cannot lock or sync, so it is asked for only what the drive offers.
fn open_for_drive(path: &Path, lock: &Lock) -> rusqlite::Result<Connection> {
    let database = if lock.excludes() {
        Connection::open(path)?
    } else {
        let without_locks = if cfg!(windows) { "win32-none" } else { "unix-none" };
        Connection::open_with_flags_and_vfs(path, OpenFlags::default(), without_locks)?
    };
    // There is only one server. In this mode, reading an older schema's write-ahead log needs no
    // shared memory, which a share may lack.
    database.execute_batch("PRAGMA locking_mode = EXCLUSIVE")?;
    database.execute_batch(match lock.drive_can_sync() {
        // On macOS, only `fullfsync` empties the drive's own cache.
        true => "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON",
        false => "PRAGMA synchronous = OFF",
    })?;
    Ok(database)
}

fn insert(database: &mut Connection, accounts: &[Account], facts: &[Fact]) -> Result<(), Cause> {
    let transaction = database.transaction()?;
    for Account { id, name, token } in accounts {
        let row = (i64::try_from(id.number())?, name.as_str(), token.0);
        transaction.execute("INSERT INTO players (id, name, token_hash) VALUES (?, ?, ?)", row)?;
    }
    facts.iter().try_for_each(|fact| facts::store(&transaction, fact))?;
    Ok(transaction.commit()?)
}
