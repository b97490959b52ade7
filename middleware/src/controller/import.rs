//! Takes a game from another file into the log.

use std::cmp::Ordering;
use std::path::Path;

use backend::{Record, Writer};
use chrono::{DateTime, Utc};

use crate::LOG_FILE;
use crate::saved_files::Held;

pub(super) struct Imported {
    pub(super) stored: Record,
    /// What was done, if anything was.
    pub(super) notice: Option<String>,
}

/// Makes the log hold `found` as it is. `held` is what the log has of that game so far.
pub(super) fn import(
    writer: &mut Writer,
    found: &Record,
    held: Option<Held>,
    from: &Path,
    now: DateTime<Utc>,
) -> Result<Imported, backend::Error> {
    let mut new = found.clone();
    new.id = None;
    new.original_id = found.first_id();
    new.started.get_or_insert(now);
    let from = from.display();
    let (stored, what) = match held {
        Some(Held { stored, copy_is: Ordering::Equal }) => {
            return Ok(Imported { stored, notice: None });
        }
        Some(held @ Held { copy_is: Ordering::Greater, .. }) => {
            let id = held.catch_up(found, writer)?;
            let what = format!("{from} is further on than {LOG_FILE}, so its moves were added to");
            (writer.record(id)?, what)
        }
        Some(Held { copy_is: Ordering::Less, .. }) => {
            // It is a game of its own from here on, and no copy of the one that it came from.
            new.original_id = None;
            let what =
                format!("{from} is an earlier position of a stored game, so it was added as");
            (writer.add(&new)?, what)
        }
        None => {
            let what = format!("the game in {from} was added to {LOG_FILE} as");
            (writer.add(&new)?, what)
        }
    };
    Ok(Imported { notice: stored.id.map(|id| format!("{what} {id}")), stored })
}
