//! Cells as the search holds them: one number each.

use crate::computer::cell_set::{CellSet, MAX_WORDS};

/// A cell's index in the order of [`Rules::cells`](crate::Rules::cells).
pub(super) type Point = usize;

/// A set of cells on a board of any size.
pub(super) type Points = CellSet<MAX_WORDS>;

/// Every point is below this.
pub(super) const POINTS: usize = 64 * MAX_WORDS;
