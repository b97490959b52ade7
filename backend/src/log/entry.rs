//! Puts one game's lines together into a record.

use super::games::{GameLines, Games, LinkedMove};
use crate::{Problem, Reading, Record, RecordBuilder};

/// One game of a file: all that could be read, and the first thing that was wrong with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// What the file says.
    pub record: Record,
    /// Why the record cannot be trusted.
    pub problem: Option<Problem>,
    /// Whether the file left the board to the [`Reading`].
    pub board_is_assumed: bool,
}

impl Entry {
    pub(super) fn assemble(games: &Games, game: &GameLines, reading: Reading) -> Entry {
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
        record.ending = header.ending;
        record.steps.reserve_exact(game.moves as usize);

        let mut moves: Vec<&LinkedMove> = games.moves_of(game).collect();
        // In the order of the file they are nearly always sorted already.
        moves.reverse();
        moves.sort_unstable_by_key(|linked| (linked.step.number, linked.line));

        // A game with a start is one that we began, so its moves count from 1.
        let mut builder = RecordBuilder::new(record, "move")
            .counting_from_one(header.started.is_some())
            .with_stated_seats(header.seat_is_stated);
        let mut off_board = None;
        for linked in moves {
            let mut step = linked.step.on_line(linked.line);
            match reading.cell(step.cell, Some(step.line)) {
                Ok(cell) => step.cell = cell,
                Err(problem) => off_board = off_board.or(Some(problem.in_game(Some(game.id)))),
            }
            builder.add(&step, games.names.get(&step.line));
        }
        let (record, misfit) = builder.finish();
        let problem = game.problem.as_deref().cloned().or(misfit).or(off_board);
        Entry { record, problem, board_is_assumed: header.rules.is_none() }
    }
}
