//! Each change to the database, besides a new account.

use std::num::NonZeroU32;
use std::time::Duration;

use backend::{GameId, Name, PlayerId};
use chrono::{DateTime, Utc};
use logic::Rules;
use rusqlite::Connection;

use super::Cause;
use crate::accounts::TokenHash;

/// One thing for the database to say. Storing it replaces what it contradicts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    /// A player has another name. The one that they were listed with is kept.
    Name(PlayerId, Name),
    /// Whether the host has removed a player.
    Removed(PlayerId, bool),
    /// The database had lost a player, who is known only from the log.
    FromLog(PlayerId),
    /// A player has this place on the class list.
    Listed(PlayerId, NonZeroU32),
    /// The game that ended while a player had no connection, until they have been told.
    Missed(PlayerId, Option<GameId>),
    /// A player's personal code.
    Code(PlayerId, TokenHash),
    /// A further token, got with a code.
    Token { hash: TokenHash, player: PlayerId, own_device: bool },
    /// Such a token has ended.
    RevokeToken(TokenHash),
    /// All of a player's tokens end, and this one takes the place of their first.
    OnlyToken(PlayerId, TokenHash),
    /// The token of the device on which a player last chose to sign in.
    LatestToken(PlayerId, TokenHash),
    /// Who gets in.
    Door { closed: bool, listed_only: bool },
    /// Whether the host has paused the room.
    HostPaused(bool),
    /// A tournament of this season.
    Tournament(TournamentTerms),
    /// A player has joined a tournament, and whether they have paused.
    Entrant(u32, PlayerId, bool),
    /// For how long the last tournament still pairs players.
    TournamentLeft(Duration),
    /// How many games that count a tournament has had.
    TournamentGames(u32, u32),
    /// The latest tournament that is played with no help.
    WithoutHelp(u32),
    /// The tournaments' ids up to this one are used.
    LastTournament(u32),
    /// The server was up at this time, and the season had had so many games outside its tournaments.
    /// No season was ending.
    Up { at: DateTime<Utc>, last_game: u64, friendly_games: u32 },
    /// A lesson has ended, after the game with this number.
    LessonEnded(u64),
    /// A long gap has ended a lesson, at this many milliseconds since 1970.
    LongGap(i64),
    /// The log is about to be set aside, after the game with this number. If it has no games, that
    /// has happened, and the stored tournaments are those of the season before.
    SeasonEnding(u64),
    /// A season has begun. It has no games or tournaments yet.
    NewSeason,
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
    /// When it was held.
    pub(crate) date: DateTime<Utc>,
    /// Whether the pages show it, or the host has put it away.
    pub(crate) shown: bool,
}

pub(super) fn store(database: &Connection, fact: &Fact) -> Result<(), Cause> {
    let number = |id: &PlayerId| i64::try_from(id.number());
    match fact {
        Fact::Name(id, name) => database.execute(
            "UPDATE players SET name = ?, listed_as = coalesce(listed_as, iif(listed, name, NULL))
             WHERE id = ?",
            (name.as_str(), number(id)?),
        ),
        Fact::Removed(id, removed) => database.execute(
            "UPDATE players SET removed = ?, from_log = 0 WHERE id = ?",
            (removed, number(id)?),
        ),
        Fact::FromLog(id) => database
            .execute("UPDATE players SET removed = 1, from_log = 1 WHERE id = ?", [number(id)?]),
        Fact::Listed(id, place) => database
            .execute("UPDATE players SET listed = ? WHERE id = ?", (place.get(), number(id)?)),
        Fact::Missed(id, game) => {
            let game = game.map(|game| i64::try_from(game.number())).transpose()?;
            database.execute("UPDATE players SET missed_game = ? WHERE id = ?", (game, number(id)?))
        }
        Fact::Code(id, code) => {
            database.execute("UPDATE players SET code_hash = ? WHERE id = ?", (code.0, number(id)?))
        }
        Fact::Token { hash, player, own_device } => database
            .execute("INSERT INTO tokens VALUES (?, ?, ?)", (hash.0, number(player)?, own_device)),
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
        Fact::Door { closed, listed_only } => {
            database.execute("UPDATE lobby SET closed = ?, listed_only = ?", [closed, listed_only])
        }
        Fact::HostPaused(paused) => database.execute("UPDATE lobby SET host_paused = ?", [paused]),
        Fact::Tournament(TournamentTerms { id, rules, move_seconds, date, shown }) => {
            let (rows, columns, win) = (rules.rows(), rules.columns(), rules.win());
            database.execute(
                "INSERT INTO tournaments VALUES (?, ?, ?, ?, ?, ?, ?, 0)
                 ON CONFLICT (id) DO UPDATE SET shown = excluded.shown",
                (id, rows, columns, win, move_seconds, date.timestamp_millis(), shown),
            )
        }
        Fact::Entrant(tournament, id, paused) => database
            .execute("REPLACE INTO entrants VALUES (?, ?, ?)", (tournament, number(id)?, paused)),
        Fact::TournamentLeft(left) => database
            .execute("UPDATE lobby SET tournament_ms = ?", [i64::try_from(left.as_millis())?]),
        Fact::TournamentGames(id, games) => {
            database.execute("UPDATE tournaments SET games = ? WHERE id = ?", [games, id])
        }
        Fact::WithoutHelp(id) => database.execute("UPDATE lobby SET without_help = ?", [id]),
        Fact::LastTournament(id) => database.execute("UPDATE lobby SET last_tournament = ?", [id]),
        Fact::Up { at, last_game, friendly_games } => database.execute(
            "UPDATE lobby SET last_up = ?, last_game = ?, friendly_games = ?, season_ending = 0",
            (at.timestamp_millis(), i64::try_from(*last_game)?, friendly_games),
        ),
        Fact::LessonEnded(last_game) => database
            .execute("UPDATE lobby SET last_game_of_lesson = ?", [i64::try_from(*last_game)?]),
        Fact::LongGap(at) => database.execute("UPDATE lobby SET last_long_gap = ?", [at]),
        Fact::SeasonEnding(last_game) => database.execute(
            "UPDATE lobby SET last_game = ?, season_ending = 1",
            [i64::try_from(*last_game)?],
        ),
        Fact::NewSeason => {
            database.execute_batch("DELETE FROM entrants; DELETE FROM tournaments")?;
            database.execute("UPDATE lobby SET friendly_games = 0, season_ending = 0", [])
        }
    }?;
    Ok(())
}
