//! When a game from a file is one that a log already holds.

use backend::{Entry, Log, Player, Reading, Record, Step};

/// Whether `stored` is all that `found` says. What `found` leaves unsaid, storing it filled in.
pub(super) fn is_same(stored: &Record, found: &Record) -> bool {
    stored.steps.len() == found.steps.len()
        && stored.ending() == found.ending()
        && begins_with(stored, found)
}

/// The stored game that is the same as `found`, under its own id or under the one that it got
/// when it was taken in.
pub(crate) fn find_same(log: &Log, found: &Record) -> Option<Record> {
    let mut candidates =
        by_id(log, found).into_iter().chain(log.games_of_length(found.steps.len()));
    let same = candidates.find(|entry| entry.problem.is_none() && is_same(&entry.record, found));
    same.map(|entry| entry.record)
}

/// If `found` is an earlier copy of a stored game: that game, and how many moves it has gained.
pub(crate) fn moves_behind(log: &Log, found: &Record) -> Option<(Record, usize)> {
    let stored = by_id(log, found).filter(|entry| entry.problem.is_none())?.record;
    let gained = stored.steps.len().checked_sub(found.steps.len())?;
    let is_copy = stored.started == found.started && found.ending().is_none();
    (is_copy && begins_with(&stored, found)).then_some((stored, gained))
}

/// Whether the log holds `found` with further moves. Only a start can tell that from another
/// game that opened alike.
pub(super) fn has_later_copy(log: &Log, found: &Record) -> bool {
    found.started.is_some() && moves_behind(log, found).is_some()
}

/// The stored game, if `found` is that game played further.
pub(super) fn earlier_copy(log: &Log, found: &Record) -> Option<Record> {
    let stored = by_id(log, found).filter(|entry| entry.problem.is_none())?.record;
    let goes_on = stored.ending().is_none() && found.steps.starts_with(&stored.steps);
    (stored.started.is_some() && goes_on && begins_with(found, &stored)).then_some(stored)
}

fn by_id(log: &Log, found: &Record) -> Option<Entry> {
    log.game(found.id?, Reading::new(found.rules, false))
}

fn begins_with(stored: &Record, found: &Record) -> bool {
    let same_step = |(stored, found): (&Step, &Step)| {
        (stored.mark, stored.cell) == (found.mark, found.cell) && agrees(stored.time, found.time)
    };
    let same_player = |(stored, found): (&Player, &Player)| {
        (&stored.name, stored.seat, stored.level) == (&found.name, found.seat, found.level)
            && agrees(stored.id, found.id)
    };
    stored.rules == found.rules
        && agrees(stored.started, found.started)
        && stored.players.iter().zip(&found.players).all(same_player)
        && stored.steps.iter().zip(&found.steps).all(same_step)
}

fn agrees<T: PartialEq>(stored: Option<T>, found: Option<T>) -> bool {
    found.is_none() || stored == found
}
