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
        sheet: Option<Sheet>,
        format: Option<Format>,
        /// How far the host's clock is ahead of UTC, for the dates of the marks.
        utc_offset_minutes: Option<i16>,
    },
    CheckPlayers {
        names: Vec<String>,
    },
    AddPlayers {
        names: Vec<String>,
        adopt: Option<Vec<String>>,
    },
    /// A new code for every listed pupil.
    NewCodes,
    QrCodes {
        texts: Vec<String>,
    },
    SignOut {
        player: u64,
    },
    Hold {
        held: bool,
    },
    ShowGame {
        game: Option<u64>,
        at: Option<usize>,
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
        everywhere: Option<bool>,
    },
    StopGame {
        game: u64,
    },
    Close {
        closed: bool,
        listed_only: Option<bool>,
    },
    StartTournament {
        #[serde(flatten)]
        board: Board,
        move_seconds: i64,
        minutes: i64,
        help: Option<bool>,
    },
    EndTournament,
    PutTournamentAway,
    NewSeason,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Sheet {
    Scores,
    Marks,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Format {
    Csv,
    Xlsx,
    Json,
}

/// A sheet as the host's page shows it. Each row is a name, and then its numbers.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct MarksSheet {
    pub(crate) headings: Vec<String>,
    pub(crate) rows: Vec<(String, Vec<Option<u32>>)>,
}

/// What goes on a pupil's slip of paper. `code` is null if they keep the one that they have.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct CodeSlip {
    pub(crate) id: u64,
    pub(crate) name: String,
    pub(crate) code: Option<String>,
}

/// What adding one name of a class list would do.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "status", rename_all = "snake_case")]
pub(crate) enum NameCheck {
    New,
    Listed,
    Held { holder: Member },
    Refused { message: String },
}

/// A QR code of `size` squares a side, with its dark ones as an SVG path.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct QrPicture {
    pub(crate) size: usize,
    pub(crate) path: String,
}

/// All that the host's page shows.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct HostState {
    pub(crate) online: usize,
    pub(crate) closed: bool,
    pub(crate) paused: bool,
    pub(crate) held: bool,
    pub(crate) listed_only: bool,
    /// How many pupils are on the class list.
    pub(crate) listed: usize,
    pub(crate) shown: Option<Game>,
    pub(crate) shown_at: Option<usize>,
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
    pub(crate) listed: bool,
    pub(crate) has_code: bool,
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
    pub(crate) held: bool,
    pub(crate) listed_only: bool,
    /// The game that the host has chosen, and how many of its moves to show if not all.
    pub(crate) shown: Option<Game>,
    pub(crate) shown_at: Option<usize>,
}
