//! All that the host's page shows.

use lobby::{GameList, Lobby, Profile};
use serde::Serialize;

use crate::live::{decode, encode};
use lobby::protocol::{Game, HostState, List, Listing, Member};

const STANDINGS: usize = 100;
const LIVE_GAMES: usize = 100;

/// The lobby does not know which class it serves.
#[derive(Serialize)]
pub(super) struct WithClass<'a> {
    pub(super) class: Option<&'a str>,
    #[serde(flatten)]
    pub(super) lobby: HostState,
}

pub(super) fn read(
    lobby: &Lobby,
    players: Listing,
    live_offset: Option<usize>,
    games_offset: Option<usize>,
) -> Option<HostState> {
    let overview = lobby.overview(STANDINGS, 0)?;
    let players = lobby.everyone(decode::query(players))?;
    let (room, shown) = (lobby.room()?, lobby.shown_game());
    Some(HostState {
        online: overview.online,
        closed: overview.closed,
        paused: overview.paused,
        held: room.held,
        listed_only: room.listed_only,
        listed: overview.listed,
        shown: shown.as_ref().map(|shown| encode::game(&shown.game)),
        shown_at: shown.and_then(|shown| shown.at),
        log_nearly_full: overview.log_nearly_full,
        limits: encode::LIMITS,
        players: List {
            offset: players.offset,
            total: players.total,
            rows: players.players.iter().map(member).collect(),
        },
        live: games(lobby.live_games(live_offset.unwrap_or(0), LIVE_GAMES)?),
        finished: games(lobby.finished_games(games_offset.unwrap_or(0))?),
        tournament: overview.tournament.as_deref().map(encode::tournament),
        tournaments: overview.tournaments,
    })
}

pub(super) fn member(profile: &Profile) -> Member {
    Member {
        score: encode::score(profile),
        online: profile.online,
        removed: profile.removed,
        listed: profile.listed,
        has_code: profile.has_code,
        game: profile.game.map(|game| game.number()),
    }
}

fn games(list: GameList) -> List<Game> {
    List {
        offset: list.offset,
        total: list.total,
        rows: list.games.iter().map(encode::game).collect(),
    }
}
