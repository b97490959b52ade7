use clap::Args;
use logic::{Rules, Size};

use crate::failure::Failure;

/// The board, for every command that takes one.
#[derive(Debug, Args)]
pub(crate) struct BoardArgs {
    /// The board: 4, or rows x columns as in 4x6; each side from 3 to 25 [default: 3]
    #[arg(long, value_name = "SIZE")]
    pub(crate) board: Option<Size>,
    /// How many in a row win [default: the shorter side, at most 5]
    #[arg(long, value_name = "K")]
    pub(crate) win: Option<u8>,
}

impl BoardArgs {
    pub(crate) fn rules(&self) -> Result<Rules, Failure> {
        Rules::new(self.board.unwrap_or_default(), self.win).map_err(Failure::usage)
    }
}
