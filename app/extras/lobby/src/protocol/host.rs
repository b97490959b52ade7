//! What the host's page and the projector ask for over HTTP, and what they are told.

use serde::{Deserialize, Serialize};

use super::{Board, Game, Limits, Listing, Score, Shown, Tournament};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum HostMessage {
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
    SplitRegister {
        text: String,
    },
    CheckPlayers {
        names: Vec<String>,
    },
    QrCodes {
        texts: Vec<String>,
    },
    NewSeason {
        utc_offset_minutes: Option<i16>,
    },
    NewKey,
    NewLink {
        page: GuardedPage,
    },
    /// The page is being closed or reloaded.
    LeavePage,
    #[serde(untagged)]
    Order(Order),
}

/// A message of the host's that changes the lobby.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Order {
    AddPlayers {
        names: Vec<String>,
        adopt: Option<Vec<String>>,
    },
    NewCodes {
        players: Option<Vec<u64>>,
    },
    NewCode {
        player: u64,
        everywhere: Option<bool>,
    },
    SignOut {
        player: u64,
    },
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
    Close {
        closed: Option<bool>,
        listed_only: Option<bool>,
    },
    Hold {
        held: bool,
    },
    StopGame {
        game: u64,
    },
    ShowGame {
        game: Option<u64>,
        at: Option<usize>,
    },
    AskClass {
        game: u64,
        at: usize,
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
    EndLesson,
}

/// A page that needs a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum GuardedPage {
    Host,
    Screen,
}

/// The answer to `check_players`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListPreview {
    pub players: Vec<NameCheck>,
    /// Whether adding them would turn `listed_only` on.
    pub closes_door: bool,
    /// Those who are online and not listed. Closing the door signs them out.
    pub visitors: Vec<Member>,
}

/// The answer to an order.
#[derive(Serialize)]
#[serde(untagged)]
pub enum HostReply {
    Done {},
    Code { code: String },
    Slips { players: Vec<CodeSlip> },
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Sheet {
    Scores,
    Marks,
    Play,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Format {
    Csv,
    Xlsx,
    Json,
}

/// A sheet as the host's page shows it. Each row is a name, and then its numbers.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MarksSheet {
    pub headings: Vec<String>,
    pub rows: Vec<(String, Vec<Option<u32>>)>,
    /// What the lobby's files lack, in sentences.
    pub missing: Vec<String>,
}

/// What the class understood.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlaySheet {
    #[serde(flatten)]
    pub sheet: MarksSheet,
    /// Null if the class has missed no such move.
    pub missed_wins: Option<Misses>,
    pub missed_blocks: Option<Misses>,
}

/// How often the class missed one kind of move, and the latest position in which it did.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Misses {
    pub times: u32,
    pub out_of: u32,
    pub game: u64,
    pub at: usize,
}

/// What goes on a pupil's slip of paper. `code` is null if they keep the one that they have.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CodeSlip {
    pub id: u64,
    pub name: String,
    pub code: Option<String>,
}

/// What adding one name of a class list would do.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "status", rename_all = "snake_case")]
pub enum NameCheck {
    New {
        /// A listed or removed pupil who may be meant.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        like: Option<Member>,
    },
    Listed,
    Held {
        holder: Member,
    },
    Refused {
        message: String,
    },
}

/// A QR code of `size` squares a side, with its dark ones as an SVG path.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct QrPicture {
    pub size: usize,
    pub path: String,
}

/// All that the host's page shows.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HostState {
    /// The name that `lesson` was given.
    pub class: Option<String>,
    pub online: usize,
    pub closed: bool,
    pub paused: bool,
    pub held: bool,
    pub listed_only: bool,
    /// How many pupils are on the class list.
    pub listed: usize,
    #[serde(flatten)]
    pub shown: Shown,
    /// Whether game.txt is so long that it is time for a new season.
    pub log_nearly_full: bool,
    /// What the lobby's files lack, in sentences.
    pub missing: Vec<String>,
    pub limits: Limits,
    pub players: List<Member>,
    pub live: List<Game>,
    pub finished: List<Game>,
    pub tournament: Option<Tournament>,
    pub tournaments: Vec<u32>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct List<T> {
    pub offset: usize,
    pub total: usize,
    pub rows: Vec<T>,
}

/// A player as the host sees them.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Member {
    #[serde(flatten)]
    pub score: Score,
    pub online: bool,
    pub removed: bool,
    pub listed: bool,
    pub has_code: bool,
    pub game: Option<u64>,
}

/// All that the projector shows.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ScreenState {
    pub class: Option<String>,
    pub class_list: bool,
    /// Whether every name, point and game is left out, for want of a pass.
    pub locked: bool,
    pub address: String,
    pub online: usize,
    pub closed: bool,
    pub paused: bool,
    pub scores: Vec<Score>,
    pub tournament: Option<Tournament>,
    pub live: usize,
    pub games: Vec<Game>,
    pub held: bool,
    pub listed_only: bool,
    #[serde(flatten)]
    pub shown: Shown,
}

impl ScreenState {
    /// What is shown of a class to someone with no pass.
    pub fn locked(&self) -> ScreenState {
        ScreenState {
            class: None,
            class_list: self.class_list,
            locked: true,
            address: self.address.clone(),
            online: self.online,
            closed: self.closed,
            paused: self.paused,
            scores: Vec::new(),
            tournament: None,
            live: 0,
            games: Vec::new(),
            held: self.held,
            listed_only: self.listed_only,
            shown: Shown::default(),
        }
    }
}
