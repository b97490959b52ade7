//! All that the host's page shows.

use middleware::lobby::{Lobby, Profile};

use crate::protocol::{HostState, List, Listing, Member};
use crate::web::lobby::{decode, encode};

const STANDINGS: usize = 100;
const LIVE_GAMES: usize = 100;

pub(super) fn read(lobby: &Lobby, players: Listing, games_offset: usize) -> Option<HostState> {
    let overview = lobby.overview(STANDINGS, LIVE_GAMES)?;
    let (players, finished) =
        (lobby.everyone(decode::query(players))?, lobby.finished_games(games_offset)?);
    let player = |profile: &Profile| Member {
        score: encode::score(profile),
        online: profile.online,
        removed: profile.removed,
        game: profile.game.map(|game| game.number()),
    };
    Some(HostState {
        online: overview.online,
        closed: overview.closed,
        paused: overview.paused,
        log_nearly_full: false,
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
