use logic::{Cell, Rules};

use crate::Problem;

/// How to read a game whose file does not say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The board and the line to make.
    pub rules: Rules,
    /// Whether its cells count from 1.
    pub from_one: bool,
}

impl Reading {
    /// The format's own assumptions: 3x3, counted from 0.
    pub const USUAL: Reading = Reading::new(Rules::CLASSIC, false);

    /// A reading with other assumptions.
    pub const fn new(rules: Rules, from_one: bool) -> Reading {
        Reading { rules, from_one }
    }

    /// The cell that is meant by the one written on `line`.
    pub fn cell(self, written: Cell, line: Option<u32>) -> Result<Cell, Problem> {
        if !self.from_one {
            return Ok(written);
        }
        let (row, column) = (written.row(), written.column());
        Cell::from_one(row.into(), column.into()).ok_or_else(|| {
            let message = format!(
                "[{row},{column}] holds a 0, so it cannot count from 1; leave out --from-one"
            );
            Problem::new("off_board", line, message)
        })
    }
}
