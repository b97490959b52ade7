//! Whose turn it is for the judge.

use logic::Game;

/// A review on a board of up to this many cells is so quick that it goes before the others.
const SMALL_BOARD: usize = 16;

/// A review's place in the line. The lowest goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Turn {
    /// Somebody is waiting for it. Such reviews go in rounds, in each of which a review doubles
    /// the steps that it has had. So a short one is done before a long one has had twice as many.
    Awaited { is_large: bool, round: u32, moves: usize, arrival: u64 },
    /// Nobody has asked yet. These go one after another, so that few hold a search's memory.
    Spare { arrival: u64 },
}

impl Turn {
    pub(super) fn awaited(game: &Game, steps: usize, arrival: u64) -> Turn {
        let rules = game.rules();
        let is_large = usize::from(rules.rows()) * usize::from(rules.columns()) > SMALL_BOARD;
        Turn::Awaited { is_large, round: (steps + 1).ilog2(), moves: game.moves().len(), arrival }
    }
}
