//! Mirror images and rotations of a position have the same answer.

use crate::computer::cell_set::CellSet;
use crate::{Cell, Rules};

/// One way to lay the board on itself: where each cell goes.
pub(super) struct Symmetry(Vec<usize>);

impl Symmetry {
    /// Every way but leaving the board as it is: three for an oblong, seven for a square.
    pub(super) fn all(rules: Rules) -> Vec<Symmetry> {
        let ways = if rules.rows() == rules.columns() { 8 } else { 4 };
        let image = |way: u8, cell: Cell| {
            let flip = |bit: u8, at: u8, side: u8| if way & bit == 0 { at } else { side - 1 - at };
            let row = flip(1, cell.row(), rules.rows());
            let column = flip(2, cell.column(), rules.columns());
            rules.index(if way & 4 == 0 { Cell::new(row, column) } else { Cell::new(column, row) })
        };
        (1..ways)
            .map(|way| Symmetry(rules.cells().map(|cell| image(way, cell)).collect()))
            .collect()
    }

    pub(super) fn apply<const WORDS: usize>(&self, cells: CellSet<WORDS>) -> CellSet<WORDS> {
        cells.iter().map(|cell| self.0[cell]).collect()
    }

    pub(super) fn undo<const WORDS: usize>(&self, cells: CellSet<WORDS>) -> CellSet<WORDS> {
        (0..self.0.len()).filter(|&cell| cells.contains(self.0[cell])).collect()
    }
}
