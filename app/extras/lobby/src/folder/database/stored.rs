//! All that the database holds.

use std::num::NonZeroU32;
use std::time::Duration;

use backend::{GameId, Name, PlayerId};
use chrono::{DateTime, Utc};
use logic::{Rules, Size};
use rusqlite::{Connection, Row};

use super::{Account, Cause, TournamentTerms};
use crate::accounts::TokenHash;

#[derive(Debug)]
pub(crate) struct Stored {
    pub(crate) room: StoredRoom,
    /// The oldest first, as in each of these lists.
    pub(crate) players: Vec<StoredPlayer>,
    /// Those that were got with a code, and whether each is on its player's own device.
    pub(crate) tokens: Vec<(PlayerId, TokenHash, bool)>,
    /// Each with the number of its games that count, unless an older schema stored it.
    pub(crate) tournaments: Vec<(TournamentTerms, Option<u32>)>,
    /// A tournament, a player who has joined it, and whether they have paused.
    pub(crate) entrants: Vec<(u32, PlayerId, bool)>,
}

/// Each field is what the [`Fact`](super::Fact) of that name has stored.
#[derive(Debug)]
pub(crate) struct StoredRoom {
    pub(crate) closed: bool,
    pub(crate) listed_only: bool,
    pub(crate) host_paused: bool,
    pub(crate) without_help: Option<u32>,
    pub(crate) last_up: DateTime<Utc>,
    pub(crate) last_long_gap: i64,
    pub(crate) last_game: u64,
    pub(crate) last_game_of_lesson: u64,
    pub(crate) friendly_games: u32,
    pub(crate) last_tournament: u32,
    pub(crate) tournament_left: Duration,
    pub(crate) season_ending: bool,
}

#[derive(Debug)]
pub(crate) struct StoredPlayer {
    pub(crate) account: Account,
    pub(crate) code: Option<TokenHash>,
    pub(crate) latest_token: Option<TokenHash>,
    pub(crate) place: Option<NonZeroU32>,
    pub(crate) listed_as: Option<Name>,
    pub(crate) removed: bool,
    pub(crate) from_log: bool,
    pub(crate) missed_game: Option<GameId>,
}

pub(super) fn read(database: &Connection) -> Result<Stored, Cause> {
    Ok(Stored {
        room: select(database, "lobby", room)?.pop().ok_or("its table `lobby` is empty")?,
        players: select(database, "players", player)?,
        tokens: select(database, "tokens", |row| {
            Ok((
                PlayerId::new(number(row, "player")?),
                TokenHash(row.get("token_hash")?),
                row.get("own_device")?,
            ))
        })?,
        tournaments: select(database, "tournaments", |row| Ok((terms(row)?, row.get("games")?)))?,
        entrants: select(database, "entrants", |row| {
            Ok((row.get("tournament")?, PlayerId::new(number(row, "player")?), row.get("paused")?))
        })?,
    })
}

fn select<T>(
    database: &Connection,
    table: &str,
    read: fn(&Row) -> Result<T, Cause>,
) -> Result<Vec<T>, Cause> {
    database
        .prepare(&format!("SELECT * FROM {table} ORDER BY rowid"))?
        .query_and_then([], read)?
        .collect()
}

fn room(row: &Row) -> Result<StoredRoom, Cause> {
    Ok(StoredRoom {
        closed: row.get("closed")?,
        listed_only: row.get("listed_only")?,
        host_paused: row.get("host_paused")?,
        without_help: row.get("without_help")?,
        last_up: time(row, "last_up")?,
        last_long_gap: row.get("last_long_gap")?,
        last_game: number(row, "last_game")?,
        last_game_of_lesson: number(row, "last_game_of_lesson")?,
        friendly_games: row.get("friendly_games")?,
        last_tournament: row.get("last_tournament")?,
        tournament_left: Duration::from_millis(number(row, "tournament_ms")?),
        season_ending: row.get("season_ending")?,
    })
}

fn player(row: &Row) -> Result<StoredPlayer, Cause> {
    let id = number(row, "id")?;
    let name =
        row.get::<_, String>("name")?.parse().map_err(|why| format!("player {id}: {why}"))?;
    let hash = |column| row.get::<_, Option<_>>(column).map(|bytes| bytes.map(TokenHash));
    let missed_game = row.get::<_, Option<i64>>("missed_game")?.map(u64::try_from).transpose()?;
    Ok(StoredPlayer {
        account: Account { id: PlayerId::new(id), name, token: TokenHash(row.get("token_hash")?) },
        code: hash("code_hash")?,
        latest_token: hash("latest_token_hash")?,
        place: NonZeroU32::new(row.get("listed")?),
        listed_as: row
            .get::<_, Option<String>>("listed_as")?
            .map(|name| name.parse())
            .transpose()?,
        removed: row.get("removed")?,
        from_log: row.get("from_log")?,
        missed_game: missed_game.map(GameId::new),
    })
}

fn terms(row: &Row) -> Result<TournamentTerms, Cause> {
    Ok(TournamentTerms {
        id: row.get("id")?,
        rules: Rules::new(
            Size::new(row.get("rows")?, row.get("columns")?)?,
            Some(row.get("win")?),
        )?,
        move_seconds: row.get("move_seconds")?,
        date: time(row, "date")?,
        shown: row.get("shown")?,
    })
}

fn number(row: &Row, column: &str) -> Result<u64, Cause> {
    Ok(row.get::<_, i64>(column)?.try_into()?)
}

fn time(row: &Row, column: &str) -> Result<DateTime<Utc>, Cause> {
    Ok(DateTime::from_timestamp_millis(row.get(column)?).ok_or(format!("`{column}` is no time"))?)
}
