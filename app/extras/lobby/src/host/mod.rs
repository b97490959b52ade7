//! What the host can do. Whether someone is the host is for the caller to check.

mod handlers;
mod projector;
mod room;

use backend::{GameId, Name, PlayerId};
pub(crate) use projector::Shown;
pub use room::Room;

use crate::{Code, CodeSlip, Pupil, TournamentPlan};

/// What the host can ask for.
#[derive(Clone, Debug)]
pub enum HostRequest {
    /// To put these pupils on the class list. The answer is their slips.
    AddPupils(Vec<Pupil>),
    /// A new slip for these players, or else for every listed pupil. Their tokens all end.
    NewSlips(Option<Vec<PlayerId>>),
    /// A new code for one player.
    NewCode {
        /// Who.
        player: PlayerId,
        /// Whether all their tokens end.
        everywhere: bool,
    },
    /// To end a player's tokens, their connection and their game. Their code stays good.
    SignOut(PlayerId),
    /// To give a player another name.
    Rename(PlayerId, Name),
    /// To sign a player out and take them off every list, or to undo that.
    SetRemoved(PlayerId, bool),
    /// To say who gets in. What is not given stays as it is.
    Close {
        /// Whether new players are turned away.
        closed: Option<bool>,
        /// Whether everyone who is not on the class list is.
        listed_only: Option<bool>,
    },
    /// To stop all play and every clock, or to let them go on.
    Pause(bool),
    /// To end a game, for and against nobody.
    StopGame(GameId),
    /// To put a game on the projector, after so many moves or else as it stands; or to take it off.
    ShowGame(Option<(GameId, Option<usize>)>),
    /// To show a finished game with no names, after so many moves, where a side could win or had to block.
    AskClass(GameId, usize),
    /// To start a tournament.
    StartTournament(TournamentPlan),
    /// To pair no more games in it.
    EndTournament,
    /// To take a tournament that is over off the pages.
    PutTournamentAway,
    /// To stop all games and the tournament, and to sign out whoever is on a shared device.
    EndLesson,
    /// To keep this workbook of the marks, set the log aside, and start every score from nothing.
    NewSeason(Vec<u8>),
}

/// What the host gets for a request that was carried out.
#[derive(Clone, Debug)]
pub enum HostAnswer {
    /// Nothing more.
    Done,
    /// One player's new code.
    Code(Code),
    /// Slips to print.
    Slips(Vec<CodeSlip>),
}
