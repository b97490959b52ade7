//! Where the search saves effort. Each rule is a bet that can lose, and wins far more depth.
//!
//! The numbers were set by self-play, and the strength is flat around them.

use super::alpha_beta::Depth;
use super::board::Board;
use super::ordering::Choice;
use super::point::Point;
use super::score::{Score, is_decided};

/// Reverse futility: a side this far ahead will not be caught in the few moves that are left.
pub(super) fn is_far_ahead(guess: Score, beta: Score, depth: Depth) -> bool {
    let margin = 50.0 * depth;
    !is_decided(beta) && guess - margin as Score >= beta
}

/// Razoring: a side this far behind is saved by a forced win or not at all. The margin is wide,
/// because the side to move is the one that can spring a surprise.
pub(super) fn is_far_behind(guess: Score, alpha: Score, depth: Depth) -> bool {
    let margin = 190.0 + 140.0 * depth;
    !is_decided(alpha) && guess + margin as Score <= alpha
}

/// Late-move pruning: near the leaves, if the likely moves have failed, so will the rest.
pub(super) fn is_too_late(choice: Choice, rank: usize, depth: Depth) -> bool {
    let (most_moves, most_doubt) = (3.0 + 1.5 * depth, 2.7 + 0.6 * depth);
    rank as f32 >= most_moves || choice.doubt > most_doubt
}

/// Late-move reduction: an unlikely move gets a shallow look first, and a full one only if it
/// surprises.
pub(super) fn reduction(choice: Choice, rank: usize, depth: Depth) -> Depth {
    let lateness = ((rank + 1) as f32).ln() * depth.max(1.0).ln();
    0.55 * lateness + 0.8 * choice.doubt
}

/// The depth that a move uses up. A four has one answer, so runs of them can be followed further
/// for the same effort, and that is where games are decided.
pub(super) fn cost(board: &Board, point: Point) -> Depth {
    if board.fours(board.to_move()).contains(point) { 0.5 } else { 1.0 }
}

/// Internal reduction: with no move from the table the order is poor, so a shallower search
/// finds one for the next round.
pub(super) fn without_hint(depth: Depth) -> Depth {
    if depth >= 4.0 { depth - 1.0 } else { depth }
}
