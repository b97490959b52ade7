//! All that the database holds beside the accounts, as a list of facts.

use backend::{Name, PlayerId};
use chrono::{DateTime, Utc};
use logic::{Rules, Size};
use rusqlite::{Connection, Row};

use super::Cause;
use crate::accounts::TokenHash;

/// One thing that the database says. Storing it replaces what it contradicts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    /// A player has another name. It is read back as part of the account.
    Name(PlayerId, Name),
    /// Whether the host has removed a player.
    Removed(PlayerId, bool),
    /// A player's personal code.
    Code(PlayerId, TokenHash),
    /// A further token, got with a code, and whose it is.
    Token(TokenHash, PlayerId),
    /// Such a token has ended.
    RevokeToken(TokenHash),
    /// Whether new players are turned away.
    Closed(bool),
    /// A season has begun, after the game with this number. It has no tournaments yet.
    Season(u64),
    /// A tournament of this season.
    Tournament(TournamentTerms),
    /// A player has joined a tournament, and whether they have paused.
    Entrant(u32, PlayerId, bool),
    /// The tournaments up to this one have ended, whatever the clock says, and their ids are used.
    TournamentEnded(u32),
    /// The log is about to be set aside, after the game with this number. If it has no games, that
    /// has happened, and the stored tournaments are those of the season before.
    SeasonEnding(u64),
    /// A player is on the class list.
    Listed(PlayerId),
    /// Whether only the players on the class list get in.
    ListedOnly(bool),
    /// Since when the host has paused the room, if it is paused.
    HostPaused(Option<DateTime<Utc>>),
    /// The latest tournament that is played with no help.
    WithoutHelp(u32),
    /// All of a player's tokens end, and this one takes the place of their first. It is read back
    /// as part of the account.
    OnlyToken(PlayerId, TokenHash),
    /// The token of the device on which a player last chose to sign in.
    LatestToken(PlayerId, TokenHash),
}

/// What the host has decided about a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TournamentTerms {
    /// Its number, from 1.
    pub(crate) id: u32,
    /// The board and the line to make.
    pub(crate) rules: Rules,
    /// The time for each move.
    pub(crate) move_seconds: u16,
    /// When the last games are paired.
    pub(crate) ends: DateTime<Utc>,
    /// Whether the pages show it, or the host has put it away.
    pub(crate) shown: bool,
}

pub(super) fn select(database: &Connection) -> Result<Vec<Fact>, Cause> {
    let mut facts = Vec::new();
    let mut read = |query: &str, fact: fn(&Row) -> Result<Fact, Cause>| -> Result<(), Cause> {
        for found in database.prepare(query)?.query_and_then([], fact)? {
            facts.push(found?);
        }
        Ok(())
    };
    read("SELECT closed FROM lobby", |row| Ok(Fact::Closed(row.get(0)?)))?;
    read("SELECT last_game FROM lobby", |row| Ok(Fact::Season(number(row)?)))?;
    read("SELECT last_game FROM lobby WHERE season_ending", |row| {
        Ok(Fact::SeasonEnding(number(row)?))
    })?;
    read("SELECT last_ended FROM lobby WHERE last_ended", |row| {
        Ok(Fact::TournamentEnded(row.get(0)?))
    })?;
    read("SELECT listed_only FROM lobby", |row| Ok(Fact::ListedOnly(row.get(0)?)))?;
    read("SELECT held_since FROM lobby WHERE held_since NOT NULL", |row| {
        Ok(Fact::HostPaused(DateTime::from_timestamp_millis(row.get(0)?)))
    })?;
    read("SELECT without_help FROM lobby WHERE without_help NOT NULL", |row| {
        Ok(Fact::WithoutHelp(row.get(0)?))
    })?;
    read("SELECT id FROM players WHERE listed", |row| Ok(Fact::Listed(player(row)?)))?;
    read("SELECT id, latest_token_hash FROM players WHERE latest_token_hash NOT NULL", |row| {
        Ok(Fact::LatestToken(player(row)?, TokenHash(row.get(1)?)))
    })?;
    read("SELECT id FROM players WHERE removed", |row| Ok(Fact::Removed(player(row)?, true)))?;
    read("SELECT id, code_hash FROM players WHERE code_hash NOT NULL", |row| {
        Ok(Fact::Code(player(row)?, TokenHash(row.get(1)?)))
    })?;
    read("SELECT player, token_hash FROM tokens ORDER BY rowid", |row| {
        Ok(Fact::Token(TokenHash(row.get(1)?), player(row)?))
    })?;
    read(
        "SELECT id, rows, columns, win, move_seconds, ends, shown FROM tournaments ORDER BY id",
        |row| {
            Ok(Fact::Tournament(TournamentTerms {
                id: row.get(0)?,
                rules: Rules::new(Size::new(row.get(1)?, row.get(2)?)?, Some(row.get(3)?))?,
                move_seconds: row.get(4)?,
                ends: DateTime::from_timestamp_millis(row.get(5)?)
                    .ok_or("a tournament's end is no time")?,
                shown: row.get(6)?,
            }))
        },
    )?;
    read("SELECT player, tournament, paused FROM entrants", |row| {
        Ok(Fact::Entrant(row.get(1)?, player(row)?, row.get(2)?))
    })?;
    Ok(facts)
}

fn player(row: &Row) -> Result<PlayerId, Cause> {
    number(row).map(PlayerId::new)
}

fn number(row: &Row) -> Result<u64, Cause> {
    Ok(row.get::<_, i64>(0)?.try_into()?)
}

pub(super) fn store(database: &Connection, fact: &Fact) -> Result<(), Cause> {
    let number = |id: &PlayerId| i64::try_from(id.number());
    match fact {
        Fact::Name(id, name) => database
            .execute("UPDATE players SET name = ? WHERE id = ?", (name.as_str(), number(id)?)),
        Fact::Removed(id, removed) => {
            database.execute("UPDATE players SET removed = ? WHERE id = ?", (removed, number(id)?))
        }
        Fact::Code(id, code) => {
            database.execute("UPDATE players SET code_hash = ? WHERE id = ?", (code.0, number(id)?))
        }
        Fact::Token(token, id) => {
            database.execute("INSERT INTO tokens VALUES (?, ?)", (token.0, number(id)?))
        }
        Fact::RevokeToken(token) => {
            database.execute("DELETE FROM tokens WHERE token_hash = ?", [token.0])
        }
        Fact::OnlyToken(id, token) => {
            database.execute("DELETE FROM tokens WHERE player = ?", [number(id)?])?;
            database
                .execute("UPDATE players SET token_hash = ? WHERE id = ?", (token.0, number(id)?))
        }
        Fact::LatestToken(id, token) => database.execute(
            "UPDATE players SET latest_token_hash = ? WHERE id = ?",
            (token.0, number(id)?),
        ),
        Fact::Listed(id) => {
            database.execute("UPDATE players SET listed = 1 WHERE id = ?", [number(id)?])
        }
        Fact::ListedOnly(only) => database.execute("UPDATE lobby SET listed_only = ?", [only]),
        Fact::HostPaused(since) => database
            .execute("UPDATE lobby SET held_since = ?", [since.map(|at| at.timestamp_millis())]),
        Fact::WithoutHelp(id) => database.execute("UPDATE lobby SET without_help = ?", [id]),
        Fact::Closed(closed) => database.execute("UPDATE lobby SET closed = ?", [closed]),
        Fact::Season(last_game) => {
            database.execute_batch("DELETE FROM entrants; DELETE FROM tournaments")?;
            database.execute(
                "UPDATE lobby SET last_game = ?, season_ending = 0",
                [i64::try_from(*last_game)?],
            )
        }
        Fact::SeasonEnding(last_game) => database.execute(
            "UPDATE lobby SET last_game = ?, season_ending = 1",
            [i64::try_from(*last_game)?],
        ),
        Fact::TournamentEnded(id) => database.execute("UPDATE lobby SET last_ended = ?", [id]),
        Fact::Tournament(TournamentTerms { id, rules, move_seconds, ends, shown }) => database
            .execute(
                "REPLACE INTO tournaments VALUES (?, ?, ?, ?, ?, ?, ?)",
                (
                    id,
                    rules.rows(),
                    rules.columns(),
                    rules.win(),
                    move_seconds,
                    ends.timestamp_millis(),
                    shown,
                ),
            ),
        Fact::Entrant(tournament, id, paused) => database
            .execute("REPLACE INTO entrants VALUES (?, ?, ?)", (tournament, number(id)?, paused)),
    }?;
    Ok(())
}
