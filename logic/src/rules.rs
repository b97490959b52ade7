//! The board's size, and how many in a row win.

use std::fmt;
use std::str::FromStr;

use crate::Cell;

/// The four ways a line can run, as (row, column) steps.
pub const DIRECTIONS: [(i8, i8); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// Why a size or a line length cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    /// The text is neither one number nor two joined by `x`.
    #[error("a board is one number, or rows x columns: 4 or 4x6")]
    NotASize,
    /// A side is too short or too long.
    #[error("a board's sides are from {} to {}", Size::MIN_SIDE, Size::MAX_SIDE)]
    Side,
    /// The line is too short, or fits nowhere on the board.
    #[error("on {size} the line to make is from {} to {}", Rules::MIN_WIN, size.longer_side())]
    Line {
        /// The board that was asked for.
        size: Size,
    },
}

/// A board's rows and columns, each from 3 to 25. Parses from `4` or `4x6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u8,
    columns: u8,
}

impl Size {
    /// The fewest rows, or columns, that a board can have.
    pub const MIN_SIDE: u8 = 3;

    /// The most rows, or columns, that a board can have.
    pub const MAX_SIDE: u8 = 25;

    /// Checks both sides.
    pub fn new(rows: u8, columns: u8) -> Result<Size, RulesError> {
        let sides = Size::MIN_SIDE..=Size::MAX_SIDE;
        if sides.contains(&rows) && sides.contains(&columns) {
            Ok(Size { rows, columns })
        } else {
            Err(RulesError::Side)
        }
    }

    /// How many rows the board has.
    pub fn rows(self) -> u8 {
        self.rows
    }

    /// How many columns the board has.
    pub fn columns(self) -> u8 {
        self.columns
    }

    fn longer_side(self) -> u8 {
        self.rows.max(self.columns)
    }
}

impl Default for Size {
    fn default() -> Size {
        Rules::CLASSIC.size
    }
}

impl FromStr for Size {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Size, RulesError> {
        // One number means a square board.
        let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        Size::new(parse_side(rows)?, parse_side(columns)?)
    }
}

fn parse_side(text: &str) -> Result<u8, RulesError> {
    let text = text.trim();
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(RulesError::NotASize);
    }
    text.parse().map_err(|_| RulesError::Side)
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

/// A board and the length of the line that wins on it. A longer line wins too.
///
/// It displays as the rule: `3 in a row wins`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    size: Size,
    win: u8,
}

impl Rules {
    /// Three in a row on 3x3.
    pub const CLASSIC: Rules = Rules { size: Size { rows: 3, columns: 3 }, win: 3 };

    /// The shortest line that can be asked for. The longest is the board's longer side.
    pub const MIN_WIN: u8 = 3;

    /// The longest line that [`Rules::new`] chooses when none is asked for.
    pub const MAX_DEFAULT_WIN: u8 = 5;

    /// Checks that the line fits. Without `win` it is the shorter side, at most 5.
    pub fn new(size: Size, win: Option<u8>) -> Result<Rules, RulesError> {
        let win = win.unwrap_or(size.rows.min(size.columns).min(Rules::MAX_DEFAULT_WIN));
        if (Rules::MIN_WIN..=size.longer_side()).contains(&win) {
            Ok(Rules { size, win })
        } else {
            Err(RulesError::Line { size })
        }
    }

    /// The rows and columns together.
    pub fn size(self) -> Size {
        self.size
    }

    /// How many rows the board has.
    pub fn rows(self) -> u8 {
        self.size.rows
    }

    /// How many columns the board has.
    pub fn columns(self) -> u8 {
        self.size.columns
    }

    /// How many in a row win.
    pub fn win(self) -> u8 {
        self.win
    }

    /// Whether the cell is on the board.
    pub fn contains(self, cell: Cell) -> bool {
        cell.row() < self.rows() && cell.column() < self.columns()
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows()).flat_map(move |row| (0..self.columns()).map(move |c| Cell::new(row, c)))
    }

    /// How many cells the board has.
    pub fn area(self) -> usize {
        usize::from(self.rows()) * usize::from(self.columns())
    }

    /// The cell's place in the order of [`Rules::cells`].
    pub fn index(self, cell: Cell) -> usize {
        usize::from(cell.row()) * usize::from(self.columns()) + usize::from(cell.column())
    }

    /// The cells beyond `from` in one direction, up to the edge.
    pub fn ray(self, from: Cell, direction: (i8, i8)) -> impl Iterator<Item = Cell> {
        let first = self.neighbour(from, direction);
        std::iter::successors(first, move |&cell| self.neighbour(cell, direction))
    }

    /// The next cell in one direction, or `None` at the edge.
    fn neighbour(self, cell: Cell, (down, right): (i8, i8)) -> Option<Cell> {
        let row = cell.row().checked_add_signed(down)?;
        let column = cell.column().checked_add_signed(right)?;
        let next = Cell::new(row, column);
        if self.contains(next) { Some(next) } else { None }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in a row wins", self.win)
    }
}
