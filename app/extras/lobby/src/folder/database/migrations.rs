//! The schema, and how each older one is upgraded.

use chrono::{DateTime, Utc};
use rusqlite::Connection;

use super::Cause;

/// Each entry takes the schema to the next version. A released entry never changes.
pub(super) const MIGRATIONS: &[&str] = &[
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
    // In version 3, a tournament's end was a time of day, `listed` was 0 or 1, and `listed_only` set
    // `closed` too. The server was last up when it last wrote to the log.
    "ALTER TABLE lobby ADD COLUMN last_up INTEGER NOT NULL DEFAULT 0;
ALTER TABLE lobby ADD COLUMN last_long_gap INTEGER NOT NULL DEFAULT 0;
ALTER TABLE lobby ADD COLUMN last_game_of_lesson INTEGER NOT NULL DEFAULT 0;
ALTER TABLE lobby ADD COLUMN host_paused INTEGER NOT NULL DEFAULT 0;
ALTER TABLE lobby ADD COLUMN tournament_ms INTEGER NOT NULL DEFAULT 0;
ALTER TABLE lobby ADD COLUMN friendly_games INTEGER NOT NULL DEFAULT 0;
UPDATE lobby SET
    last_up = :log_written,
    host_paused = held_since NOT NULL,
    tournament_ms = coalesce((
        SELECT max(0, ends - coalesce(held_since, :log_written)) FROM tournaments
        WHERE id > last_ended ORDER BY id DESC LIMIT 1
    ), 0),
    closed = closed AND NOT listed_only,
    listed_only = listed_only OR EXISTS (SELECT * FROM players WHERE listed AND NOT removed);
ALTER TABLE lobby DROP COLUMN held_since;
ALTER TABLE lobby RENAME COLUMN last_ended TO last_tournament;
ALTER TABLE tournaments RENAME COLUMN ends TO date;
ALTER TABLE tournaments ADD COLUMN games INTEGER;
ALTER TABLE tokens ADD COLUMN own_device INTEGER NOT NULL DEFAULT 1;
ALTER TABLE players ADD COLUMN missed_game INTEGER;
ALTER TABLE players ADD COLUMN from_log INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN listed_as TEXT;
UPDATE players SET listed = id WHERE listed",
];

/// Fails, and changes nothing, if the schema is newer than this program.
pub(super) fn due(database: &Connection) -> Result<&'static [&'static str], Cause> {
    let version: u32 = database.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let newer = || format!("its schema is version {version}, which needs a newer tictactoe");
    Ok(MIGRATIONS.get(version as usize..).ok_or_else(newer)?)
}

/// Runs them all, or else none.
pub(super) fn run(
    database: &mut Connection,
    due: &[&str],
    log_written: DateTime<Utc>,
) -> Result<(), Cause> {
    let transaction = database.transaction()?;
    for migration in due {
        let time = log_written.timestamp_millis().to_string();
        transaction.execute_batch(&migration.replace(":log_written", &time))?;
    }
    transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
    Ok(transaction.commit()?)
}
