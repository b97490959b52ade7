//! What the host's page and the projector ask for over HTTP, and what they are told.

use serde::{Deserialize, Serialize};

use super::{Board, Game, Limits, Listing, Score, Tournament};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum HostMessage {
    State {
        #[serde(flatten)]
        players: Listing,
        live_offset: Option<usize>,
        games_offset: Option<usize>,
    },
    Export {
        tournament: Option<u32>,
    },
    NewKey,
    Rename {
        player: u64,
        name: String,
    },
    Remove {
        player: u64,
    },
    Restore {
        player: u64,
    },
    NewCode {
        player: u64,
    },
    StopGame {
        game: u64,
    },
    Close {
        closed: bool,
    },
    StartTournament {
        #[serde(flatten)]
        board: Board,
        move_seconds: i64,
        minutes: i64,
    },
    EndTournament,
    PutTournamentAway,
    NewSeason,
}

/// All that the host's page shows.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct HostState {
    pub(crate) online: usize,
    pub(crate) closed: bool,
    pub(crate) paused: bool,
    /// Whether game.txt is so long that it is time for a new season.
    pub(crate) log_nearly_full: bool,
    pub(crate) limits: Limits,
    pub(crate) players: List<Member>,
    pub(crate) live: List<Game>,
    pub(crate) finished: List<Game>,
    pub(crate) tournament: Option<Tournament>,
    pub(crate) tournaments: Vec<u32>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct List<T> {
    pub(crate) offset: usize,
    pub(crate) total: usize,
    pub(crate) rows: Vec<T>,
}

/// A player as the host sees them.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Member {
    #[serde(flatten)]
    pub(crate) score: Score,
    pub(crate) online: bool,
    pub(crate) removed: bool,
    pub(crate) game: Option<u64>,
}

/// All that the projector shows.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ScreenState {
    pub(crate) address: String,
    pub(crate) online: usize,
    pub(crate) closed: bool,
    pub(crate) paused: bool,
    pub(crate) scores: Vec<Score>,
    pub(crate) tournament: Option<Tournament>,
    pub(crate) live: usize,
    pub(crate) games: Vec<Game>,
}
