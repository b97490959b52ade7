//! Updates one game of game.txt, and leaves every other line as it was.

use std::io;

use crate::log::lines;
use crate::write::{ending_line, header_line, move_lines, undone_line};
use crate::{Ending, Error, GameId, Reading, Record, Step, Writer, tolerance, write};

/// What can happen to a stored game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Update<'a> {
    /// These moves are played.
    AddMoves(&'a [Step]),
    /// This many moves are taken back.
    TakeBack(usize),
    /// The game ends off the board.
    End(Ending),
}

/// Updates a game that has `moves_before` moves. If it has any other number, another program has
/// played in it, and nothing changes.
///
/// New lines reach the disk with [`Writer::commit`]. Taking moves back rewrites the file at once.
pub fn update(
    writer: &mut Writer,
    id: GameId,
    moves_before: usize,
    update: Update,
) -> Result<(), Error> {
    writer.expect_moves(id, moves_before)?;
    match update {
        Update::AddMoves(steps) => writer.add_moves(id, steps),
        Update::TakeBack(moves) => writer.take_back(id, moves),
        Update::End(ending) => writer.append(&ending_line(id, ending)),
    }
}

impl Writer<'_> {
    /// Makes sure that the log holds this game just as it is here, and returns its id. A game that
    /// the log lacks is written; one that it holds with other moves is an error.
    pub fn find_or_add(&mut self, record: &Record) -> Result<GameId, Error> {
        let Some(id) = record.id else { return write(self, record) };
        let Some(entry) = self.log().game(id, Reading::new(record.rules, false)) else {
            return write(self, record);
        };
        // A damaged `#` line may have lost its `started`, so this may well be the same game.
        if entry.problem.is_some() {
            return Err(Error::Changed(id));
        }
        let stored = &entry.record;
        if stored.started != record.started {
            return write(self, record);
        }
        let same_play = stored.steps == record.steps && stored.ending == record.ending;
        if !same_play || stored.rules != record.rules {
            return Err(Error::Changed(id));
        }
        if entry.board_is_assumed && record.rules != Reading::USUAL.rules {
            self.append(&header_line(id, record))?;
        }
        Ok(id)
    }

    /// Checks that a game goes on, and has this many moves.
    pub fn expect_moves(&self, id: GameId, moves: usize) -> Result<(), Error> {
        if self.log().moves_in_open_game(id) == Some(moves) {
            Ok(())
        } else {
            Err(Error::Changed(id))
        }
    }

    /// Adds moves to the end of a game.
    pub fn add_moves(&mut self, id: GameId, steps: &[Step]) -> Result<(), Error> {
        let next = self.log().next_move(id).ok_or(Error::Changed(id))?;
        let highest = u32::MAX;
        if next.number + steps.len() as u64 > u64::from(highest) + 1 {
            let why = format!(
                "{id} has reached the highest move number, {highest}; number its moves from 1"
            );
            return Err(Error::Write { path: self.path().into(), cause: io::Error::other(why) });
        }
        self.append(&move_lines(id, next, steps))
    }

    /// Takes back a game's last moves by adding a line that says so. Unlike [`Update::TakeBack`],
    /// it takes no longer in a long log.
    pub fn append_undo(&mut self, id: GameId, moves: usize) -> Result<(), Error> {
        if self.log().moves_in_open_game(id).is_none_or(|played| played < moves) {
            return Err(Error::Changed(id));
        }
        self.append(&undone_line(id, moves))
    }

    /// Rewrites the file without the lines of a game's last moves.
    fn take_back(&mut self, id: GameId, moves: usize) -> Result<(), Error> {
        tolerance::repair(self)?;
        let entry = self.log().game(id, Reading::USUAL).ok_or(Error::Changed(id))?;
        let last_steps = entry.record.steps.iter().rev().take(moves);
        let unwanted: Vec<u32> = last_steps.filter_map(|step| step.line).collect();
        self.rewrite(|old| {
            let mut new = without_lines(old, &unwanted);
            // A typed game may have no other lines, so a `#` line keeps its id and its players.
            if entry.board_is_assumed {
                new.extend(header_line(id, &entry.record).as_bytes());
            }
            new
        })
    }
}

fn without_lines(file: &[u8], unwanted: &[u32]) -> Vec<u8> {
    let mut kept = Vec::with_capacity(file.len());
    for (line, number) in lines(file).zip(1..) {
        if !unwanted.contains(&number) {
            kept.extend(&file[line.with_line_end()]);
            if !line.has_line_end() {
                kept.push(b'\n');
            }
        }
    }
    kept
}
