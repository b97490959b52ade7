//! The static evaluation: a very small neural network, updated incrementally as in NNUE.
//!
//! Every pattern on the board adds to each of a few hidden units. The board keeps those sums up
//! to date, so all that is left here is to clamp them at zero (ReLU) and weigh them. The clamp is
//! what a linear sum lacks: it lets an attack count for much when there is time for it, and for
//! little when the opponent's comes first.

use super::board::Board;
use super::model::HIDDEN;
use super::potential;
use super::score::{MAX_EVALUATION, Score};

/// A hidden unit's activation of 1, as an integer.
pub(super) const HIDDEN_SCALE: i32 = 512;

/// How good the position looks for the side to move.
pub(super) fn evaluate(board: &Board) -> Score {
    if potential::guides(board.rules()) {
        return 0;
    }
    let weights = board.weights();
    let own = board.accumulator(board.to_move()).as_own;
    let opposing = board.accumulator(board.to_move().opponent()).as_opposing;
    let output = |unit: usize| {
        let input =
            own[unit].saturating_add(opposing[unit]).saturating_add(weights.hidden_bias[unit]);
        i32::from(input.max(0)) * i32::from(weights.output[unit])
    };
    let sum: i32 = (0..HIDDEN).map(output).sum();
    (sum / HIDDEN_SCALE + Score::from(weights.output_bias[0]))
        .clamp(-MAX_EVALUATION, MAX_EVALUATION)
}
