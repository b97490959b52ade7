//! Puts one game's lines together into a record.

use std::collections::HashMap;

use super::indexed::{IndexedGame, IndexedMove};
use crate::{Name, Problem, Reading, Record, RecordBuilder};

/// One game of a file: all that could be read, and the first thing that was wrong with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// What the file says.
    pub record: Record,
    /// Why the record cannot be trusted.
    pub problem: Option<Problem>,
    /// Whether the file left the board to the [`Reading`].
    pub assumed: bool,
}

impl Entry {
    /// An entry made from some other kind of file.
    pub fn new(record: Record, problem: Option<Problem>, assumed: bool) -> Entry {
        Entry { record, problem, assumed }
    }

    /// `moves` are the game's moves, in order of their numbers. `names` are by line.
    pub(super) fn assemble(
        game: &IndexedGame,
        moves: &[&IndexedMove],
        names: &HashMap<u32, Name>,
        reading: Reading,
    ) -> Entry {
        let header = game.header.as_deref().cloned().unwrap_or_default();
        let reading = header.rules.map_or(reading, |rules| Reading::new(rules, false));
        let mut record = Record::new(reading.rules, header.players);
        record.id = Some(game.id);
        record.started = header.started;
        record.original_id = header.original_id;
        record.opening = header.opening;
        record.cause = header.cause;
        record.move_seconds = header.move_seconds;
        record.tournament = header.tournament;
        record.unknown_keys = header.unknown_keys;
        record.steps.reserve_exact(moves.len());
        if let Some(ending) = header.ending {
            record.ending = Some(ending);
        }

        // A game with a start is one that we began, so its moves count from 1.
        let mut builder = RecordBuilder::new(record, "move")
            .counting_from_one(header.started.is_some())
            .with_stated_seats(header.seat_is_stated);
        let mut off_board = None;
        for indexed in moves {
            let mut step = indexed.step.on_line(indexed.line);
            match reading.cell(step.cell, Some(step.line)) {
                Ok(cell) => step.cell = cell,
                Err(problem) => off_board = off_board.or(Some(problem.in_game(Some(game.id)))),
            }
            builder.add_by(&step, names.get(&step.line));
        }
        let (record, misfit) = builder.finish();
        let problem = game.problem.as_deref().cloned().or(misfit).or(off_board);
        Entry { record, problem, assumed: header.rules.is_none() }
    }
}
