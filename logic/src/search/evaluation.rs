//! A guess at a position's value, without looking ahead: a very small neural network.
//!
//! Every pattern on the board adds to each of a few *signals*. The board keeps those sums up to
//! date, so all that is left here is to cut them off at zero and weigh them. The cut is what a
//! plain sum lacks: it lets an attack count for much when there is time for it, and little when
//! the opponent's comes first.

use super::board::Board;
use super::score::{SUREST_GUESS, Score};
use super::{potential, weights};

/// How many signals there are. Twice as many fit the games hardly better.
pub(super) const SIGNALS: usize = 8;

/// A signal of 1, as a whole number.
pub(super) const SIGNAL_UNIT: i32 = 512;

/// How good the position looks for the side to move.
pub(super) fn evaluate(board: &Board) -> Score {
    if potential::guides(board.rules()) {
        return 0;
    }
    let own = board.tally(board.to_move()).as_own;
    let opposing = board.tally(board.to_move().opponent()).as_opposing;
    let weighed = |index: usize| {
        let signal =
            own[index].saturating_add(opposing[index]).saturating_add(weights::REST[index]);
        i32::from(signal.max(0)) * i32::from(weights::WORTH[index])
    };
    let sum: i32 = (0..SIGNALS).map(weighed).sum();
    (sum / SIGNAL_UNIT + Score::from(weights::TEMPO[0])).clamp(-SUREST_GUESS, SUREST_GUESS)
}
