//! How many nodes the judge spends on what. It reads no clock, so its verdicts always repeat.

use crate::{Budget, Rules};

/// Boards of up to this many cells are solved at the first look.
const SOLVED_CELLS: usize = 25;

/// From this length of line on, a node takes several times as long, so fewer are spent.
const LONG_LINE: u8 = 7;

/// Leaves 2 MiB for the search's table, which is most of what a review holds between steps.
const MEMORY: usize = 16 << 20;

/// Below these estimates a move is in some danger of losing by force, and in great danger.
const UNEASY: f32 = -0.3;
const RISKY: f32 = -0.6;

#[derive(Clone, Copy, Debug)]
pub(super) struct Effort {
    /// For the first look at each position.
    pub(super) look: u64,
    /// The most for one step of an inquiry.
    pub(super) step: u64,
    /// The shortest test that a recommended move must survive. Other tests are multiples of it.
    pub(super) test: u64,
    /// For all the inquiries of a review.
    pub(super) review: u64,
    /// For the inquiry of a hint.
    pub(super) hint: u64,
}

impl Effort {
    pub(super) fn for_rules(rules: Rules) -> Effort {
        let effort = Effort::in_units_of(if rules.win() >= LONG_LINE { 2_000 } else { 10_000 });
        if rules.area() <= SOLVED_CELLS { Effort { look: 300_000, ..effort } } else { effort }
    }

    pub(super) fn in_units_of(unit: u64) -> Effort {
        Effort {
            look: 3 * unit,
            step: 15 * unit,
            test: 10 * unit,
            review: 900 * unit,
            hint: 80 * unit,
        }
    }

    /// The test that a move with this estimate deserves. The worse it looks, the likelier a longer
    /// search is to beat it.
    pub(super) fn test_for(self, estimate: f32, is_turning_point: bool) -> u64 {
        let tests = match estimate {
            ..RISKY => 36,
            _ if is_turning_point => 12,
            ..UNEASY => 6,
            _ => 1,
        };
        tests * self.test
    }
}

pub(super) fn budget(nodes: u64) -> Budget {
    Budget::nodes(nodes).within_memory(MEMORY)
}
