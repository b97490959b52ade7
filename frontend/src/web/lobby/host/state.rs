//! All that the host's page shows.

use middleware::lobby::{Lobby, Profile};
use serde::Serialize;

use crate::protocol::{Game, Limits, Listing, Score, Tournament};
use crate::web::lobby::{decode, encode};

const STANDINGS: usize = 100;
const LIVE_GAMES: usize = 100;

#[derive(Serialize)]
pub(super) struct HostState {
    online: usize,
    closed: bool,
    paused: bool,
    limits: Limits,
    players: List<Player>,
    live: List<Game>,
    finished: List<Game>,
    tournament: Option<Tournament>,
    tournaments: Vec<u32>,
}

#[derive(Serialize)]
struct List<T> {
    offset: usize,
    total: usize,
    rows: Vec<T>,
}

#[derive(Serialize)]
struct Player {
    #[serde(flatten)]
    score: Score,
    online: bool,
    removed: bool,
    game: Option<u64>,
}

pub(super) fn read(lobby: &Lobby, players: Listing, games_offset: usize) -> Option<HostState> {
    let overview = lobby.overview(STANDINGS, LIVE_GAMES)?;
    let (players, finished) =
        (lobby.everyone(decode::query(players))?, lobby.finished_games(games_offset)?);
    let player = |profile: &Profile| Player {
        score: encode::score(profile),
        online: profile.online,
        removed: profile.removed,
        game: profile.game.map(|game| game.number()),
    };
    Some(HostState {
        online: overview.online,
        closed: overview.closed,
        paused: overview.paused,
        limits: encode::LIMITS,
        players: List {
            offset: players.offset,
            total: players.total,
            rows: players.players.iter().map(player).collect(),
        },
        live: List {
            offset: 0,
            total: overview.live,
            rows: overview.games.iter().map(encode::game).collect(),
        },
        finished: List {
            offset: finished.offset,
            total: finished.total,
            rows: finished.games.iter().map(encode::game).collect(),
        },
        tournament: overview.tournament.as_deref().map(encode::tournament),
        tournaments: overview.tournaments,
    })
}
