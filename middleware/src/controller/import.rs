//! Takes a game from another file into the log.

use std::path::Path;

use backend::{Record, Writer};
use chrono::{DateTime, Utc};

use crate::LOG_FILE;
use crate::saved_files::{StoredCopy, add_later_moves};

pub(super) struct Imported {
    pub(super) stored: Record,
    /// What was done, if anything was.
    pub(super) notice: Option<String>,
}

/// Makes the log hold `found` as it is. `stored` is what the log has of that game so far.
pub(super) fn import(
    writer: &mut Writer,
    found: &Record,
    stored: Option<StoredCopy>,
    from: &Path,
    now: DateTime<Utc>,
) -> Result<Imported, backend::Error> {
    let mut new = found.clone();
    new.id = None;
    new.original_id = found.first_id();
    new.started.get_or_insert(now);
    let from = from.display();
    let (id, what) = match stored {
        Some(StoredCopy::Same(stored)) => return Ok(Imported { stored, notice: None }),
        Some(StoredCopy::Behind(stored)) => {
            let what = format!("{from} is further on than {LOG_FILE}, so its moves were added to");
            (add_later_moves(writer, &stored, found)?, what)
        }
        Some(StoredCopy::Ahead(_)) => {
            // It is a game of its own from here on, and no copy of the one that it came from.
            new.original_id = None;
            let what =
                format!("{from} is an earlier position of a stored game, so it was added as");
            (backend::write(writer, &new)?, what)
        }
        None => {
            let what = format!("the game in {from} was added to {LOG_FILE} as");
            (backend::write(writer, &new)?, what)
        }
    };
    Ok(Imported { stored: writer.record(id)?, notice: Some(format!("{what} {id}")) })
}
