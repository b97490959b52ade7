//! What the index keeps of each game and each move.

use super::header::Header;
use super::move_line::Move;
use crate::{GameId, Problem};

/// A move, linked to the one that stands before it in its game. All games share one vector of
/// these, so interleaved games cost no allocation each.
#[derive(Debug)]
pub(super) struct IndexedMove {
    pub(super) step: Move,
    pub(super) line: u32,
    pub(super) previous: u32,
}

/// What is known of one game.
#[derive(Debug)]
pub(super) struct IndexedGame {
    pub(super) id: GameId,
    pub(super) header: Option<Box<Header>>,
    /// The first thing that was wrong with its lines.
    pub(super) problem: Option<Box<Problem>>,
    pub(super) last_line: u32,
    /// Whether an earlier game in the file has the id that this one is written with.
    pub(super) shares_id: bool,
    pub(super) moves: u32,
    pub(super) last_move: u32,
}
