//! What a batch has changed.

use backend::{Error, GameId, Record, Writer};
use middleware::{Change, ChangeKind};

use super::{Account, Fact};

/// What the log is told of one game.
#[derive(Debug)]
pub(crate) enum Addition {
    NewGame(Box<Record>),
    Change(Change),
}

/// What must be on disk before any output is released.
#[derive(Debug, Default)]
pub(crate) struct Unsaved {
    pub(crate) accounts: Vec<Account>,
    pub(crate) facts: Vec<Fact>,
    /// In the order in which they happened, so that a write that is cut short leaves a true past.
    pub(crate) log: Vec<(GameId, Addition)>,
    /// The facts that count the log's games, and so are stored only after it.
    pub(crate) counts: Vec<Fact>,
    pub(crate) season_end: Option<SeasonEnd>,
}

#[derive(Debug)]
pub(crate) struct SeasonEnd {
    pub(crate) last_game: u64,
    /// The season's marks, as the bytes of an .xlsx file.
    pub(crate) workbook: Vec<u8>,
}

impl Unsaved {
    pub(super) fn add_lines(&self, writer: &mut Writer) -> Result<(), Error> {
        for &(id, ref addition) in &self.log {
            match addition {
                // Only someone else's edit can make the log give a game another id.
                Addition::NewGame(record) => {
                    if writer.find_or_add(record)? != id {
                        return Err(Error::Changed(id));
                    }
                }
                // Everyone would have to wait for a long log to be rewritten.
                Addition::Change(Change {
                    kind: ChangeKind::TakeBack(moves),
                    moves_before,
                    ..
                }) => {
                    writer.expect_moves(id, *moves_before)?;
                    writer.append_undo(id, *moves)?;
                }
                Addition::Change(change) => change.store(id, writer)?,
            }
        }
        Ok(())
    }
}
