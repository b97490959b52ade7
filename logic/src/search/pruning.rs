//! Where the search saves effort. Each rule is a bet that can lose, and wins far more depth.

use super::alpha_beta::Depth;
use super::ordering::Choice;
use super::score::{Score, is_decided};

const AHEAD_MARGIN: f32 = 60.0;
const AHEAD_BASE: f32 = 0.0;
const BEHIND_MARGIN: f32 = 70.0;
const BEHIND_BASE: f32 = 60.0;
const LATE_BASE: f32 = 3.0;
const LATE_GROWTH: f32 = 1.5;
const DOUBT_BASE: f32 = 2.0;
const DOUBT_GROWTH: f32 = 0.5;
const RANK_REDUCTION: f32 = 0.4;
const DOUBT_REDUCTION: f32 = 0.4;
const PRINCIPAL_RELIEF: f32 = 0.7;
const DEFENCE_COST: f32 = 0.5;
const UNKNOWN_DEPTH: f32 = 4.0;
const UNKNOWN_REDUCTION: f32 = 1.0;

/// Reverse futility: a side this far ahead will not be caught in the few moves that are left.
pub(super) fn is_far_ahead(guess: Score, beta: Score, depth: Depth) -> bool {
    !is_decided(beta) && guess - (AHEAD_BASE + AHEAD_MARGIN * depth) as Score >= beta
}

/// Razoring: a side this far behind is saved by a forced win or not at all.
pub(super) fn is_far_behind(guess: Score, alpha: Score, depth: Depth) -> bool {
    !is_decided(alpha) && guess + (BEHIND_BASE + BEHIND_MARGIN * depth) as Score <= alpha
}

/// Late-move pruning: near the leaves, if the likely moves have failed, so will the rest.
pub(super) fn is_too_late(choice: Choice, rank: usize, depth: Depth) -> bool {
    rank as f32 >= LATE_BASE + LATE_GROWTH * depth
        || choice.doubt > DOUBT_BASE + DOUBT_GROWTH * depth
}

/// Late-move reduction: an unlikely move gets a shallow look first, and a full one only if it
/// surprises. The line that the search expects to be played is treated with more care.
pub(super) fn reduction(choice: Choice, rank: usize, depth: Depth, principal: bool) -> Depth {
    let lateness = ((rank + 1) as f32).ln() * depth.max(1.0).ln();
    let reduction = RANK_REDUCTION * lateness + DOUBT_REDUCTION * choice.doubt;
    if principal { reduction * PRINCIPAL_RELIEF } else { reduction }
}

/// The depth that a move uses up. Defences are few, so attacks can be followed further for the
/// same effort, and that is where games are decided.
pub(super) fn cost(under_threat: bool) -> Depth {
    if under_threat { DEFENCE_COST } else { 1.0 }
}

/// Internal reduction: with no move from the table the order is poor, so a shallower search
/// finds one for the next round.
pub(super) fn without_hint(depth: Depth) -> Depth {
    if depth >= UNKNOWN_DEPTH { depth - UNKNOWN_REDUCTION } else { depth }
}
