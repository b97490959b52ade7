//! A place on the board.

use std::fmt;

/// A place on a board: row, then column, from 0 at the top left.
///
/// It displays as people count, from 1: `row 1, column 3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell as files count, from 0.
    pub const fn new(row: u8, column: u8) -> Cell {
        Cell { row, column }
    }

    /// The cell as people count, from 1; `None` if no board could have it.
    pub fn from_one(row: i64, column: i64) -> Option<Cell> {
        let row = u8::try_from(row).ok()?;
        let column = u8::try_from(column).ok()?;
        if row == 0 || column == 0 {
            return None;
        }
        Some(Cell::new(row - 1, column - 1))
    }

    /// The row, from 0.
    pub fn row(self) -> u8 {
        self.row
    }

    /// The column, from 0.
    pub fn column(self) -> u8 {
        self.column
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", u16::from(self.row) + 1, u16::from(self.column) + 1)
    }
}
