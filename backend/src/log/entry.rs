//! Puts one game's lines together into a record.

use logic::{Cell, Rules};

use super::header::Header;
use super::index::{IndexedGame, IndexedMove};
use crate::{Problem, Record, Step};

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
        let Header { started, rules, players, mut seated, abandoned_by, unknown_keys } =
            game.header.as_deref().cloned().unwrap_or_default();
        let reading = rules.map_or(reading, |rules| Reading::new(rules, false));
        let steps = Vec::with_capacity(moves.len());
        let id = Some(game.id);
        let mut record = Record {
            id,
            started,
            rules: reading.rules,
            players,
            steps,
            abandoned_by,
            unknown_keys,
        };

        let mut problem =
            game.problem.as_deref().cloned().or_else(|| numbering(moves, started.is_some()));
        let mut origin = started;
        for indexed in moves {
            let line = Some(indexed.line);
            let cell = reading.cell(indexed.step.cell, line).unwrap_or_else(|fault| {
                problem.get_or_insert(fault);
                indexed.step.cell
            });
            if let Err(fault) = identify(&mut record, &mut seated, indexed) {
                problem.get_or_insert(Problem::new("wrong_player", line, fault));
            }
            let time = indexed.step.time.map(|time| time.since(&mut origin));
            let number = Some(indexed.step.number);
            record.steps.push(Step { mark: indexed.step.mark, cell, time, number, line });
        }
        Entry { record, problem: problem.map(|p| p.in_game(id)), assumed: rules.is_none() }
    }
}

/// No number may repeat. In a game that we began, which count from 1, none may be missing.
fn numbering(moves: &[&IndexedMove], ours: bool) -> Option<Problem> {
    if let Some(pair) = moves.windows(2).find(|pair| pair[0].step.number == pair[1].step.number) {
        let message = format!("move {} is on line {} as well", pair[1].step.number, pair[0].line);
        return Some(Problem::new("repeated_move", Some(pair[1].line), message));
    }
    let (indexed, due) =
        moves.iter().zip(1..).find(|(indexed, due)| ours && indexed.step.number != *due)?;
    let message = format!("move {due} is missing: this is move {}", indexed.step.number);
    Some(Problem::new("missing_move", Some(indexed.line), message))
}

/// Learns a side's id and seat from its move, or says how the move disagrees with them.
fn identify(
    record: &mut Record,
    seated: &mut [bool; 2],
    indexed: &IndexedMove,
) -> Result<(), String> {
    let (step, side) = (indexed.step, indexed.step.mark.index());
    let player = &mut record.players[side];
    let id = *player.id.get_or_insert(step.player);
    if id != step.player {
        return Err(format!(
            "{} is player {id}, but this move is by player {}",
            step.mark, step.player
        ));
    }
    let Some(seat) = step.seat else { return Ok(()) };
    if std::mem::replace(&mut seated[side], true) && player.seat != seat {
        return Err(format!("{} is a {}, but this move is by a {seat}", step.mark, player.seat));
    }
    player.seat = seat;
    Ok(())
}
