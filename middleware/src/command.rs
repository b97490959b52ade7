//! What a front end can ask of a game, and why it may be refused.

use backend::Ending;
use logic::{Cell, Mark, MoveError};

use crate::Revision;

/// What a player asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// A person's move for this side.
    Play(Mark, Cell),
    /// The computer's move, in answer to the position at this revision.
    Answer(Revision, Cell),
    /// Takes back a move; against the computer, the person's last move and its answer.
    Undo,
    /// Plays again what the last undo took back.
    Redo,
    /// Ends the game off the board.
    End(Ending),
}

/// Why a command was not carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The rules forbid the move.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// A person tried to move for the computer.
    #[error("the computer plays {0}")]
    ComputersSeat(Mark),
    /// The move or change was worked out for a position that has since changed.
    #[error("the position has changed")]
    Stale,
    /// No move can be taken back.
    #[error("there is no move to take back")]
    NothingToUndo,
    /// No move has been taken back.
    #[error("there is no move to redo")]
    NothingToRedo,
    /// The computer tried to move for a person.
    #[error("a person plays {0}")]
    PersonsSeat(Mark),
}
