//! What the host can do, and what the host and the projector see. Whether someone is the host is
//! for the caller to check.

use crate::database::Code;
use backend::{GameId, Name, PlayerId};
use logic::Rules;

use super::{GameView, MoveTime, Profile, Pupil, TournamentView};

/// What the host can ask for.
#[derive(Clone, Debug)]
pub enum HostRequest {
    /// To give a player another name.
    Rename(PlayerId, Name),
    /// To sign a player out and take them off every list.
    Remove(PlayerId),
    /// To undo that.
    Restore(PlayerId),
    /// To give a player this fresh code.
    NewCode(PlayerId, Code),
    /// To end a game, for and against nobody.
    StopGame(GameId),
    /// To turn new players away, or to let them in again.
    Close(bool),
    /// To start a tournament of this many minutes.
    StartTournament(Rules, MoveTime, u32),
    /// To pair no more games in it.
    EndTournament,
    /// To take a tournament that is over off the pages.
    PutTournamentAway,
    /// To stop all games, set the log aside, and start every score from nothing.
    NewSeason,
    /// To put these pupils on the class list. It gives [`Output::Slips`](super::Output::Slips).
    AddPupils(Vec<Pupil>),
    /// To give each of these players a fresh code, end all their tokens and stop their games. It
    /// gives slips too.
    ReplaceCodes(Vec<(PlayerId, Code)>),
    /// To end a player's tokens and their connection. Their code stays good.
    SignOut(PlayerId),
    /// To turn away all who are not on the class list, until the next [`HostRequest::Close`].
    CloseToUnlisted,
    /// To stop all play and every clock, or to let them go on.
    Hold(bool),
    /// To put a game on the projector, after so many moves or else as it stands.
    ShowGame(GameId, Option<usize>),
    /// To take it off again.
    HideGame,
    /// As [`HostRequest::StartTournament`]. Until its last game ends, there is no practice, hint or review.
    StartTournamentWithoutHelp(Rules, MoveTime, u32),
}

/// What the host has decided for the whole room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Room {
    /// Whether new players are turned away.
    pub closed: bool,
    /// Whether only the pupils on the class list get in.
    pub listed_only: bool,
    /// Whether all play waits.
    pub held: bool,
    /// Whether a tournament is being played with no help.
    pub without_help: bool,
}

/// The game on the projector.
#[derive(Clone, Debug)]
pub struct ShownGame {
    /// The whole game.
    pub game: Box<GameView>,
    /// How many of its moves are shown. With `None`, all are.
    pub at: Option<usize>,
}

/// The lobby at one moment, for anyone to see.
#[derive(Clone, Debug)]
pub struct Overview {
    /// How many players are connected.
    pub online: usize,
    /// Whether new players are turned away.
    pub closed: bool,
    /// Whether games wait because the disk fails.
    pub paused: bool,
    /// Whether the log is so long that it is time for a new season.
    pub log_nearly_full: bool,
    /// How many pupils are on the class list.
    pub listed: usize,
    /// The top of the season's scoreboard.
    pub scores: Vec<Profile>,
    /// The tournament, if there is one to show.
    pub tournament: Option<Box<TournamentView>>,
    /// The numbers of this season's tournaments.
    pub tournaments: Vec<u32>,
    /// How many games are in progress.
    pub live: usize,
    /// How many of them are against the computer.
    pub practice: usize,
    /// The oldest of them, those between two people first.
    pub games: Vec<GameView>,
}
