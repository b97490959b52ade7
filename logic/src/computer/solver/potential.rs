//! Potential: a line that lacks `n` marks weighs 2⁻ⁿ, and a cell weighs as much as its lines.

use std::cmp::Reverse;

use super::position::{Position, Side};
use crate::computer::cell_set::CellSet;

/// The weight of a finished line. Weights are scaled so that all are whole numbers.
const WHOLE: u64 = 1 << 32;

/// In eighths, what the defender's own lines count for beside the attacker's, and what those
/// count for that it can turn into threats. Both were tuned on 8x4 and 8x7.
const OWN_LINE: u64 = 6;
const OWN_THREAT: u64 = 19;

fn weight(missing: u16) -> u64 {
    WHOLE >> missing
}

/// The Erdős–Selfridge test, with the attacker to move. An attacker's move adds its cell's weight
/// to the total and a block takes its cell's weight away, so a defender that always blocks the
/// heaviest cell keeps a total that starts below ½ from ever reaching 1, a finished line.
pub(super) fn is_too_low_to_win<const WORDS: usize>(position: &Position<WORDS>) -> bool {
    position.lines(Side::Attacker).map(|(_, missing)| weight(missing)).sum::<u64>() < WHOLE / 2
}

/// Puts moves in order. It holds only scratch space.
pub(super) struct MoveOrder {
    weights: Vec<u64>,
}

impl MoveOrder {
    pub(super) fn new(area: usize) -> MoveOrder {
        MoveOrder { weights: vec![0; area] }
    }

    /// The `moves`, heaviest first for the side to move.
    pub(super) fn sort<const WORDS: usize>(
        &mut self,
        position: &Position<WORDS>,
        moves: CellSet<WORDS>,
    ) -> Vec<usize> {
        self.weights.fill(0);
        for (cells, missing) in position.lines(Side::Attacker) {
            self.add(cells & moves, weight(missing));
        }
        if position.turn == Side::Defender {
            for (cells, missing) in position.lines(Side::Defender) {
                let eighths = if missing == 2 { OWN_THREAT } else { OWN_LINE };
                self.add(cells & moves, weight(missing) / 8 * eighths);
            }
        }
        let mut order = Vec::with_capacity(moves.len() as usize);
        order.extend(moves.iter());
        order.sort_unstable_by_key(|&cell| (Reverse(self.weights[cell]), cell));
        order
    }

    fn add<const WORDS: usize>(&mut self, cells: CellSet<WORDS>, weight: u64) {
        for cell in cells.iter() {
            self.weights[cell] += weight;
        }
    }
}
