use backend::{Ending, Entry, Problem, Reading, Record, Step};
use logic::{Game, Mark, MoveError, Rules, Size};

use crate::{Session, Status};

/// A game from a file, replayed under the rules.
#[derive(Clone, Debug)]
pub struct SavedGame {
    record: Record,
    game: Game,
    problem: Option<Problem>,
}

impl SavedGame {
    /// Plays a file's game from its first move, and stops at one that is illegal.
    pub fn replay(entry: Entry) -> SavedGame {
        let mut game = Game::new(entry.record.rules);
        let mut illegal = None;
        for (played, step) in entry.record.steps.iter().enumerate() {
            if let Err(error) = game.play_as(step.mark, step.cell) {
                illegal = Some(explain(&entry, played, step, error));
                break;
            }
        }
        SavedGame { record: entry.record, game, problem: entry.problem.or(illegal) }
    }

    /// What the file says.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The position after the last legal move.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Why the game is invalid, if it is.
    pub fn problem(&self) -> Option<&Problem> {
        self.problem.as_ref()
    }

    /// Where the game stands.
    pub fn status(&self) -> Status {
        if self.problem.is_some() { Status::Invalid } else { Status::of(&self.record, &self.game) }
    }

    /// Why the game ended, if it is valid and did so off the board.
    pub fn ending(&self) -> Option<Ending> {
        self.record.ending.filter(|_| self.problem.is_none() && self.game.outcome().is_none())
    }

    /// The game to play on, if it is valid.
    pub fn into_session(self) -> Result<Session, Problem> {
        match self.problem {
            Some(problem) => Err(problem),
            None => Ok(Session::from_parts(self.record, self.game)),
        }
    }
}

impl Session {
    /// The game that a record holds, if every move in it is legal.
    pub fn replay(record: Record) -> Result<Session, Problem> {
        SavedGame::replay(Entry { record, problem: None, board_is_assumed: false }).into_session()
    }
}

/// Names the step and all that is wrong with it, and the flag that may help.
fn explain(entry: &Entry, played: usize, step: &Step, error: MoveError) -> Problem {
    let rules = entry.record.rules;
    let (code, mut reason) = match error {
        MoveError::OutOfTurn(Mark::X) if played == 0 => ("out_of_turn", "X moves first".to_owned()),
        MoveError::OutOfTurn(_) => ("out_of_turn", error.to_string()),
        MoveError::OffBoard(_) => ("off_board", error.to_string()),
        MoveError::Taken(_) => ("cell_taken", error.to_string()),
        _ => ("game_over", "the game was already over".to_owned()),
    };
    let mut other = None;
    if !rules.contains(step.cell) {
        if code != "off_board" {
            reason = format!("{}, and {reason}", MoveError::OffBoard(rules.size()));
        }
        if entry.board_is_assumed && entry.problem.is_none() {
            other = other_reading(&entry.record);
        }
    }
    match other {
        Some(reading) if reading.from_one => {
            reason += ". Its cells look counted from 1: if so, add --from-one";
        }
        Some(reading) => {
            let size = reading.rules.size();
            reason += &format!(". If it was played on a larger board, add --board; {size} fits");
        }
        None => {}
    }
    let (number, cell) = (step.number.unwrap_or(played as u32 + 1), step.cell);
    let message =
        format!("step {number}, {} at [{},{}]: {reason}", step.mark, cell.row(), cell.column());
    let mut problem = Problem::new(code, step.line, message).in_game(entry.record.id);
    problem.other_reading = other;
    problem
}

/// A reading under which the whole game is legal: counted from 1, or else on a larger board.
fn other_reading(record: &Record) -> Option<Reading> {
    let furthest = record.steps.iter().map(|step| step.cell.row().max(step.cell.column())).max()?;
    let mut readings = vec![Reading::new(record.rules, true)];
    let squares =
        (furthest.saturating_add(1)..=u8::MAX).map_while(|side| Size::new(side, side).ok());
    for size in squares {
        readings.extend(Rules::new(size, None).ok().map(|rules| Reading::new(rules, false)));
    }
    readings.into_iter().find(|&reading| is_legal(record, reading))
}

fn is_legal(record: &Record, reading: Reading) -> bool {
    let mut game = Game::new(reading.rules);
    record.steps.iter().all(|step| {
        reading.cell(step.cell, None).is_ok_and(|cell| game.play_as(step.mark, cell).is_ok())
    })
}
