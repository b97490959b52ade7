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
    pub(crate) fn replay(entry: Entry) -> SavedGame {
        let mut game = Game::new(entry.record.rules);
        let illegal = entry.record.steps.iter().enumerate().find_map(|(played, step)| {
            let error = game.play_as(step.mark, step.cell).err()?;
            Some(explain(&entry, played, step, error))
        });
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
        self.record.ending().filter(|_| self.problem.is_none() && self.game.outcome().is_none())
    }

    pub(crate) fn into_session(self) -> Result<Session, Problem> {
        self.problem.map_or_else(|| Ok(Session::from_parts(self.record, self.game)), Err)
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
    if !rules.contains(step.cell) {
        if code != "off_board" {
            reason = format!("{}, and {reason}", MoveError::OffBoard(rules.size()));
        }
        if entry.assumed && entry.problem.is_none() {
            reason += &other_reading(&entry.record).unwrap_or_default();
        }
    }
    let (number, cell) = (step.number.unwrap_or(played as u32 + 1), step.cell);
    let message =
        format!("step {number}, {} at [{},{}]: {reason}", step.mark, cell.row(), cell.column());
    Problem::new(code, step.line, message).in_game(entry.record.id)
}

/// A flag is suggested only if the whole game is legal with it.
fn other_reading(record: &Record) -> Option<String> {
    let is_legal = |reading: Reading| {
        let mut game = Game::new(reading.rules);
        let mut play =
            |step: &Step| game.play_as(step.mark, reading.cell(step.cell, None).ok()?).ok();
        record.steps.iter().all(|step| play(step).is_some())
    };
    if is_legal(Reading::new(record.rules, true)) {
        return Some(". Its cells look counted from 1: if so, add --from-one".to_owned());
    }
    let furthest = record.steps.iter().map(|step| step.cell.row().max(step.cell.column())).max()?;
    let squares = (furthest.checked_add(1)?..).map_while(|side| Size::new(side, side).ok());
    let mut larger = squares.filter_map(|size| Rules::new(size, None).ok());
    let rules = larger.find(|&rules| is_legal(Reading::new(rules, false)))?;
    Some(format!(". If it was played on a larger board, add --board; {} fits", rules.size()))
}
