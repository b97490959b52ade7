//! The lobby's players, in SQLite. Their scores are not here: those follow from game.txt.

mod facts;
#[cfg(test)]
mod tests;

use std::io;
use std::path::{Path, PathBuf};

use backend::disk::Lock;
use backend::{Error, Name, PlayerId};
pub(crate) use facts::{Fact, TournamentTerms};
use rusqlite::{Connection, OpenFlags};

use super::SERVER_LOCK;
use crate::accounts::TokenHash;

/// Each entry takes the schema to the next version. A released entry never changes.
const MIGRATIONS: &[&str] = &[
    "CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    token_hash BLOB NOT NULL UNIQUE
) STRICT",
    "ALTER TABLE players ADD COLUMN code_hash BLOB;
ALTER TABLE players ADD COLUMN removed INTEGER NOT NULL DEFAULT 0;
CREATE TABLE tokens (token_hash BLOB NOT NULL UNIQUE, player INTEGER NOT NULL) STRICT;
CREATE TABLE lobby (closed INTEGER NOT NULL, last_game INTEGER NOT NULL) STRICT;
INSERT INTO lobby VALUES (0, 0);
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY,
    rows INTEGER NOT NULL,
    columns INTEGER NOT NULL,
    win INTEGER NOT NULL,
    move_seconds INTEGER NOT NULL,
    ends INTEGER NOT NULL,
    shown INTEGER NOT NULL
) STRICT;
CREATE TABLE entrants (
    tournament INTEGER NOT NULL,
    player INTEGER NOT NULL,
    paused INTEGER NOT NULL,
    PRIMARY KEY (tournament, player)
) STRICT",
    "ALTER TABLE lobby ADD COLUMN last_ended INTEGER NOT NULL DEFAULT 0;
ALTER TABLE lobby ADD COLUMN season_ending INTEGER NOT NULL DEFAULT 0;
ALTER TABLE lobby ADD COLUMN listed_only INTEGER NOT NULL DEFAULT 0;
ALTER TABLE lobby ADD COLUMN held_since INTEGER;
ALTER TABLE lobby ADD COLUMN without_help INTEGER;
ALTER TABLE players ADD COLUMN listed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN latest_token_hash BLOB;
CREATE INDEX tokens_by_player ON tokens (player)",
];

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
    /// Locks the folder, and creates or upgrades whatever it needs there.
    pub(crate) fn open(folder: &Path) -> Result<Database, Error> {
        let lock = Lock::if_free(&folder.join(SERVER_LOCK)).map_err(Error::writing(folder))?;
        let lock = lock.ok_or_else(|| Error::InUse(folder.to_owned()))?;
        let path = folder.join("players.sqlite");
        let connection =
            connect(&path, &lock).map_err(io::Error::other).map_err(Error::reading(&path))?;
        Ok(Database { path, connection, _lock: lock })
    }

    /// Every player, oldest first.
    pub(crate) fn accounts(&self) -> Result<Vec<Account>, Error> {
        select(&self.connection).map_err(io::Error::other).map_err(Error::reading(&self.path))
    }

    /// All else that is stored. A tournament comes after its season, and before its entrants.
    pub(crate) fn facts(&self) -> Result<Vec<Fact>, Error> {
        facts::select(&self.connection)
            .map_err(io::Error::other)
            .map_err(Error::reading(&self.path))
    }

    /// Stores the accounts and then the facts with one sync, or none of them.
    pub(crate) fn store(&mut self, accounts: &[Account], facts: &[Fact]) -> Result<(), Error> {
        let stored = insert(&mut self.connection, accounts, facts);
        stored.map_err(io::Error::other).map_err(Error::writing(&self.path))
    }

    /// Checks that the database can be written now, and leaves it as it was.
    pub(crate) fn check_free_space(&mut self) -> Result<(), Error> {
        let unused = TokenHash([0xFF; 32]);
        self.store(&[], &[Fact::Token(unused, PlayerId::new(0)), Fact::RevokeToken(unused)])
    }
}

fn connect(path: &Path, lock: &Lock) -> Result<Connection, Cause> {
    let mut database = open_for_drive(path, lock)?;
    let version: u32 = database.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let due = MIGRATIONS
        .get(version as usize..)
        .ok_or_else(|| format!("its schema is version {version}, which needs a newer tictactoe"))?;
    database.execute_batch("PRAGMA journal_mode = WAL")?;
    if !due.is_empty() {
        let transaction = database.transaction()?;
        due.iter().try_for_each(|migration| transaction.execute_batch(migration))?;
        transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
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
        Connection::open_with_flags_and_vfs(path, OpenFlags::default(), without_locks)?
    };
    // There is only one server. In this mode WAL needs no shared memory, which a share may lack.
    database.execute_batch("PRAGMA locking_mode = EXCLUSIVE")?;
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

fn insert(database: &mut Connection, accounts: &[Account], facts: &[Fact]) -> Result<(), Cause> {
    let transaction = database.transaction()?;
    for Account { id, name, token } in accounts {
        let row = (i64::try_from(id.number())?, name.as_str(), token.0);
        transaction.execute("INSERT INTO players (id, name, token_hash) VALUES (?, ?, ?)", row)?;
    }
    facts.iter().try_for_each(|fact| facts::store(&transaction, fact))?;
    Ok(transaction.commit()?)
}
