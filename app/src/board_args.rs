use clap::Args;
use logic::{Rules, Size};
use middleware::{GameId, Reading};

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

/// Which game of a file to take, and how to read it.
#[derive(Debug, Args)]
pub(crate) struct ReadingArgs {
    /// One game of the file, as Game3 or 3
    #[arg(long, value_name = "ID")]
    pub(crate) game: Option<GameId>,
    #[command(flatten, next_help_heading = "For a file that does not say")]
    board: BoardArgs,
    /// Its cells count from 1, not from 0
    #[arg(long)]
    from_one: bool,
}

impl ReadingArgs {
    pub(crate) fn reading(&self) -> Result<Reading, Failure> {
        Ok(Reading::new(self.board.rules()?, self.from_one))
    }
}
