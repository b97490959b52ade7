//! Puts one game's lines together into a record.

use logic::{Cell, Rules};

use super::index::{IndexedGame, IndexedMove};
use crate::{Problem, Record, RecordBuilder, WrittenStep};

/// How to read a game whose file does not say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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

/// One game of a file: all that could be read, and the first thing that was wrong with it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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

    /// `moves` are the game's moves, in order of their numbers.
    pub(super) fn assemble(game: &IndexedGame, moves: &[&IndexedMove], reading: Reading) -> Entry {
        let header = game.header.as_deref().cloned().unwrap_or_default();
        let reading = header.rules.map_or(reading, |rules| Reading::new(rules, false));
        let mut record = Record::new(reading.rules, header.players);
        (record.id, record.started) = (Some(game.id), header.started);
        record.original_id = header.original_id;
        (record.move_seconds, record.tournament) = (header.move_seconds, header.tournament);
        record.cause = header.cause;
        record.unknown_keys = header.unknown_keys;
        record.steps.reserve_exact(moves.len());
        header.ending.into_iter().for_each(|ending| record.end(ending));

        // A game with a start is one that we began, so its moves count from 1.
        let mut builder = RecordBuilder::new(record, "move")
            .counting_from_one(header.started.is_some())
            .with_stated_seats(header.seat_is_stated);
        let mut off_board = None;
        for &&IndexedMove { step, line, .. } in moves {
            let cell = reading.cell(step.cell, Some(line)).unwrap_or_else(|problem| {
                off_board.get_or_insert(problem.in_game(Some(game.id)));
                step.cell
            });
            let (player, mark) = (Some(step.player), Some(step.mark));
            let (number, time, seat) = (step.number, step.time, step.seat);
            builder.add(&WrittenStep { number, line, cell, time, player, seat, mark });
        }
        let (record, misfit) = builder.finish();
        let problem = game.problem.as_deref().cloned().or(misfit).or(off_board);
        Entry { record, problem, assumed: header.rules.is_none() }
    }
}
