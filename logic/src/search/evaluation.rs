//! A guess at a position's value, without looking ahead.

use super::board::Board;
use super::pattern::{Tally, Threat};
use super::score::{SUREST_GUESS, Score};
use super::{potential, weights};

/// Weights are this many times finer than scores, as hundreds of them are added up.
pub(super) const FINENESS: i32 = 8;

/// The threats that are counted. With a five on the board there is nothing to guess.
pub(super) const COUNTED: [Threat; 5] =
    [Threat::Three, Threat::DoubleThree, Threat::Four, Threat::FourThree, Threat::OpenFour];

/// Counts are told apart below this. The first threat in hand matters more than the tenth.
pub(super) const COUNTS: usize = 8;

/// The worth of what each side could make on every empty cell, and of the threats it has in hand.
pub(super) fn evaluate(board: &Board) -> Score {
    if potential::guides(board.rules()) {
        return 0;
    }
    let (own, opposing) = (board.tally(board.to_move()), board.tally(board.to_move().opponent()));
    let in_hand = |tally: &Tally, weights: &[[i16; COUNTS]; COUNTED.len()]| -> i32 {
        counts(tally).iter().zip(weights).map(|(&count, row)| i32::from(row[count])).sum()
    };
    let sum = own.worth_as_own()
        + opposing.worth_as_opposing()
        + in_hand(own, &weights::IN_HAND[0])
        + in_hand(opposing, &weights::IN_HAND[1]);
    (sum / FINENESS).clamp(-SUREST_GUESS, SUREST_GUESS)
}

/// How many cells make each of the [`COUNTED`] threats.
pub(super) fn counts(tally: &Tally) -> [usize; COUNTED.len()] {
    COUNTED.map(|threat| (tally.count(threat) as usize).min(COUNTS - 1))
}
