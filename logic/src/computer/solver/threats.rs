//! Threats, which leave the other side few moves worth trying.
//!
//! A *threat* is a line that lacks one mark. A *fork* is a move that makes threats on two
//! different cells at once, so that only one of them can be blocked.

use super::position::{Position, Side};
use crate::computer::cell_set::CellSet;

impl<const WORDS: usize> Position<WORDS> {
    /// The cells on which the side would complete a line.
    pub(super) fn winning_cells(&self, side: Side) -> CellSet<WORDS> {
        union(self.lines_missing(side, 1))
    }

    /// If the attacker has a fork ready, the only moves of the defender that do not lose to it:
    /// those that spoil every fork, and those that gain time with a threat.
    pub(super) fn fork_defences(&self) -> Option<CellSet<WORDS>> {
        let spoilers = self.forks().reduce(|a, b| a & b)?;
        Some(spoilers | union(self.lines_missing(Side::Defender, 2)))
    }

    pub(super) fn attacker_can_fork(&self) -> bool {
        self.forks().next().is_some()
    }

    /// The attacker's moves that make a threat, or may get a fork ready.
    pub(super) fn forcing_moves(&self) -> CellSet<WORDS> {
        let threats = union(self.lines_missing(Side::Attacker, 2));
        let threes = || self.lines_missing(Side::Attacker, 3);
        threats | crossings(threes()) | union(threes().filter(|&line| !(line & threats).is_empty()))
    }

    /// For each of the attacker's forks, the cells on which the defender would spoil it.
    fn forks(&self) -> impl Iterator<Item = CellSet<WORDS>> {
        let pairs = || self.lines_missing(Side::Attacker, 2);
        crossings(pairs()).iter().filter_map(move |fork| {
            let cells = union(pairs().filter(|pair| pair.contains(fork)));
            match cells.without(fork).len() {
                // Overlapping lines can lack the same two cells.
                1 => None,
                2 => Some(cells),
                _ => Some(CellSet::EMPTY.with(fork)),
            }
        })
    }
}

fn union<const WORDS: usize>(lines: impl Iterator<Item = CellSet<WORDS>>) -> CellSet<WORDS> {
    lines.fold(CellSet::EMPTY, |all, line| all | line)
}

/// The cells that are on two or more of the lines.
fn crossings<const WORDS: usize>(lines: impl Iterator<Item = CellSet<WORDS>>) -> CellSet<WORDS> {
    let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
    for line in lines {
        twice |= once & line;
        once |= line;
    }
    twice
}
