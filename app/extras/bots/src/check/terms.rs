//! How a report names cells, so that a function's author reads them as the function returns them.

use std::collections::HashMap;

use logic::{Cell, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Terms {
    /// `row 1, column 2`, as everywhere else in this program.
    Words,
    /// `(0, 1)`.
    Pairs,
    /// Whatever a function of another shape returns for each cell.
    Own(HashMap<Cell, String>),
}

impl Terms {
    /// The terms of a function, from what it returned for each legal move.
    pub(super) fn of(returns: &[(Cell, String)], rules: Rules) -> Terms {
        let is_pair = |(cell, returned): &(Cell, String)| {
            returned.get(1..returned.len().saturating_sub(1))
                == Some(&format!("{}, {}", cell.row(), cell.column()))
        };
        let own: HashMap<Cell, String> = returns.iter().cloned().collect();
        let is_steady = returns.iter().all(|(cell, returned)| own[cell] == *returned);
        if returns.iter().all(is_pair) {
            Terms::Pairs
        } else if is_steady && rules.cells().all(|cell| own.contains_key(&cell)) {
            Terms::Own(own)
        } else {
            Terms::Words
        }
    }

    pub(super) fn name(&self, cell: Cell) -> String {
        match self {
            Terms::Words => cell.to_string(),
            Terms::Pairs => format!("({}, {})", cell.row(), cell.column()),
            Terms::Own(names) => names[&cell].clone(),
        }
    }

    /// The number of a board's first row and column, if they are to be numbered.
    pub(super) fn first_number(&self) -> Option<u8> {
        match self {
            Terms::Words => Some(1),
            Terms::Pairs => Some(0),
            Terms::Own(_) => None,
        }
    }
}
