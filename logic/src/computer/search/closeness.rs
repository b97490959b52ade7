//! How much a move appeals because of where it lies from the last two moves.
//!
//! The weights are laid out once on a grid twice the size of the largest board, with the recent
//! move in the middle. Any board is then a window on that grid, and a cell takes one lookup.

use super::model::{DISTANCES, Weights};
use crate::{Cell, Size};

const MIDDLE: u8 = Size::MAX_SIDE - 1;
const SIDE: u8 = 2 * MIDDLE + 1;
const CELLS: usize = (SIDE as usize).pow(2);

/// The weights around the last move, and around the one before.
#[derive(Debug)]
pub(super) struct Closeness([Vec<i16>; 2]);

impl Closeness {
    pub(super) fn new(weights: &Weights) -> Closeness {
        Closeness(weights.policy_offsets.map(|by_offset| {
            let mut grid = Vec::new();
            for row in 0..SIDE {
                for column in 0..SIDE {
                    grid.push(by_offset[offset(Cell::new(row, column), Cell::new(MIDDLE, MIDDLE))]);
                }
            }
            grid
        }))
    }

    /// For the last move and the one before, if they were played, each cell's appeal by [`index`].
    pub(super) fn to(&self, recent: [Option<Cell>; 2]) -> [&[i16]; 2] {
        static NO_APPEAL: [i16; CELLS] = [0; CELLS];
        std::array::from_fn(|ago| match recent[ago] {
            Some(cell) => &self.0[ago][index(Cell::new(MIDDLE, MIDDLE)) - index(cell)..],
            None => &NO_APPEAL[..],
        })
    }
}

/// A cell's place in the grid.
pub(super) fn index(cell: Cell) -> usize {
    usize::from(cell.row()) * usize::from(SIDE) + usize::from(cell.column())
}

/// A number for how two cells lie to each other, the same under every turn and reflection.
pub(super) fn offset(a: Cell, b: Cell) -> usize {
    let apart = |a: u8, b: u8| usize::from(a.abs_diff(b)).min(DISTANCES - 1);
    let (down, across) = (apart(a.row(), b.row()), apart(a.column(), b.column()));
    down.max(across) * DISTANCES + down.min(across)
}
