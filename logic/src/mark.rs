//! The two players, X and O.

use std::fmt;

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// Moves first.
    X,
    /// Moves second.
    O,
}

impl Mark {
    /// Both sides, in the order in which they move.
    pub const BOTH: [Mark; 2] = [Mark::X, Mark::O];

    /// The other side.
    pub fn opponent(self) -> Mark {
        match self {
            Mark::X => Mark::O,
            Mark::O => Mark::X,
        }
    }

    /// 0 for X and 1 for O, to index a pair.
    pub fn index(self) -> usize {
        self as usize
    }

    /// The side whose turn it is once this many moves have been played.
    pub fn after(moves: usize) -> Mark {
        if moves.is_multiple_of(2) { Mark::X } else { Mark::O }
    }

    /// `"X"` or `"O"`.
    pub fn as_str(self) -> &'static str {
        match self {
            Mark::X => "X",
            Mark::O => "O",
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
