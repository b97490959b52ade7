//! How many nodes the judge spends on what. It reads no clock, so its verdicts always repeat.

use crate::{Budget, Rules};

/// Boards of up to this many cells are solved at the first look.
const SOLVED_CELLS: usize = 25;

/// From this length of line on, a node takes several times as long, so fewer are spent.
const LONG_LINE: u8 = 7;

/// A game with more positions than this gets no more nodes for its first looks, only shorter looks.
const FULL_LOOKS: u64 = 60;

/// Leaves 2 MiB for the search's table, which is most of what a review holds between steps.
const MEMORY: usize = 16 << 20;

/// Below these estimates a move is in some danger of losing by force, and in great danger.
pub(super) const UNEASY: f32 = -0.3;
const RISKY: f32 = -0.6;

/// Below this one it may well lose, and only the longest test can clear it.
pub(super) const DESPERATE: f32 = -0.8;

/// Below this one it often does lose, and must survive a second long test too.
const HOPELESS: f32 = -0.95;

/// Each test of a move is this many times as long as those before it together.
const TEST_GROWTH: u64 = 6;

#[derive(Clone, Copy, Debug)]
pub(super) struct Effort {
    /// For the first look at each position.
    pub(super) look: u64,
    /// The most for one step of an inquiry.
    pub(super) step: u64,
    /// For testing a move that is to be recommended.
    pub(super) shortest_test: u64,
    longest_test: u64,
    /// For all the inquiries of a review.
    pub(super) review: u64,
    /// For testing the [`fallback`](super::fallback), on top of that.
    pub(super) fallback: u64,
    /// For the inquiry of a hint.
    pub(super) hint: u64,
}

impl Effort {
    pub(super) fn for_rules(rules: Rules) -> Effort {
        let effort = Effort::in_units_of(if rules.win() >= LONG_LINE { 2_000 } else { 10_000 });
        if rules.area() <= SOLVED_CELLS { Effort { look: 300_000, ..effort } } else { effort }
    }

    /// The same for a game with so many positions.
    pub(super) fn for_game(rules: Rules, positions: usize) -> Effort {
        let effort = Effort::for_rules(rules);
        Effort { look: effort.look * FULL_LOOKS / FULL_LOOKS.max(positions as u64), ..effort }
    }

    pub(super) fn in_units_of(unit: u64) -> Effort {
        Effort {
            look: 3 * unit,
            step: 15 * unit,
            shortest_test: 10 * unit,
            longest_test: 240 * unit,
            review: 750 * unit,
            fallback: 60 * unit,
            hint: 80 * unit,
        }
    }

    /// The test that a move with this estimate must survive to be recommended.
    pub(super) fn least_test(self, estimate: f32) -> u64 {
        if estimate < DESPERATE { self.longest_test } else { self.shortest_test }
    }

    /// What all the tests of a move with this estimate must come to, for it to be recommended.
    pub(super) fn least_together(self, estimate: f32) -> u64 {
        if estimate < HOPELESS { self.longest_test * 7 / 4 } else { 0 }
    }

    /// A further test for a move whose tests so far took `tested` nodes, if it deserves one. The
    /// worse a move looks, the likelier a longer search is to beat it.
    pub(super) fn further_test(
        self,
        estimate: f32,
        is_turning_point: bool,
        tested: u64,
    ) -> Option<u64> {
        let deserved = match estimate {
            ..HOPELESS => 2 * self.longest_test,
            ..DESPERATE => self.longest_test,
            ..RISKY => self.longest_test / 2,
            ..UNEASY if is_turning_point => self.longest_test / 4,
            _ if is_turning_point => self.longest_test / 8,
            _ => 0,
        };
        // Tests that come close to what it deserves are not worth starting over.
        if tested >= deserved * 2 / 3 && tested >= self.least_together(estimate) {
            return None;
        }
        Some((tested * TEST_GROWTH).min(deserved).min(self.longest_test))
    }
}

pub(super) fn budget(nodes: u64) -> Budget {
    Budget::nodes(nodes).within_memory(MEMORY)
}
