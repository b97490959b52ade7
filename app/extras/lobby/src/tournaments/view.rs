//! A tournament as others see it.

use std::time::Duration;

use logic::Rules;

use crate::Profile;

/// How far a tournament has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Players are being paired.
    Running,
    /// Time is up, and the last games are being played.
    Finishing,
    /// The standings are final.
    Over,
}

/// How a tournament stands.
#[derive(Clone, Debug)]
pub struct TournamentView {
    /// Its number. No two have the same, even in different seasons.
    pub id: u32,
    /// The board and the line to make.
    pub rules: Rules,
    /// The time for each move.
    pub move_seconds: u16,
    /// How far it has come.
    pub phase: Phase,
    /// Whether practice, hints and reviews wait until it is over.
    pub without_help: bool,
    /// How long players are still paired.
    pub time_left: Duration,
    /// How many have joined.
    pub entrants: usize,
    /// The best of them, in order.
    pub standings: Vec<Standing>,
    /// The player who is being told, if they have joined.
    pub you: Option<Standing>,
}

/// One player of a tournament.
#[derive(Clone, Debug)]
pub struct Standing {
    /// The player, with the rank and the results of this tournament alone.
    pub player: Profile,
    /// The points of the opponents whom they beat, added up.
    pub tie_break: u32,
    /// Whether they are left out of the pairing for now.
    pub paused: bool,
}
