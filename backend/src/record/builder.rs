//! Builds a record from a file's steps. game.txt and XML both come through here, so numbering and
//! seats are checked in one place.

use chrono::{DateTime, Utc};
use logic::{Cell, Mark};

use crate::spelling::Time;
use crate::{Name, PlayerId, Problem, Record, Seat, Step};

/// What a file says of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenStep {
    /// The number that gives its place in the game.
    pub number: u32,
    /// The line of the file that it stands on.
    pub line: u32,
    /// Where it was played.
    pub cell: Cell,
    /// When.
    pub time: Option<Time>,
    /// The mover's id.
    pub player: Option<PlayerId>,
    /// Whether a person or a computer made it.
    pub seat: Option<Seat>,
    /// The mover's side.
    pub mark: Option<Mark>,
}

impl WrittenStep {
    /// A step that says no more than it must.
    pub fn new(number: u32, line: u32, cell: Cell) -> WrittenStep {
        WrittenStep { number, line, cell, time: None, player: None, seat: None, mark: None }
    }
}

/// Adds steps to a record, and notes the first one that does not fit.
#[derive(Debug)]
pub struct RecordBuilder {
    record: Record,
    /// What this kind of file calls a move.
    noun: &'static str,
    counts_from_one: bool,
    seat_is_stated: [bool; 2],
    /// What timestamps count from.
    origin: Option<DateTime<Utc>>,
    problem: Option<Problem>,
}

impl RecordBuilder {
    /// Starts from a record with no steps. `noun` is what the file calls a move, for messages.
    pub fn new(record: Record, noun: &'static str) -> RecordBuilder {
        RecordBuilder {
            origin: record.started,
            record,
            noun,
            counts_from_one: false,
            seat_is_stated: [false; 2],
            problem: None,
        }
    }

    /// Whether the numbers must run from 1 with no gap. Otherwise they only give the order.
    pub fn counting_from_one(self, counts_from_one: bool) -> RecordBuilder {
        RecordBuilder { counts_from_one, ..self }
    }

    /// Whether the file has stated X's and O's seats. Otherwise the first step to say decides.
    pub fn with_stated_seats(self, seat_is_stated: [bool; 2]) -> RecordBuilder {
        RecordBuilder { seat_is_stated, ..self }
    }

    /// Adds the next step, which may give its player's name. Steps must come in the order of
    /// their numbers.
    pub fn add(&mut self, step: &WrittenStep, name: Option<&Name>) {
        let mark = step.mark.unwrap_or_else(|| self.mark_of(step.player, name));
        if let Err((code, why)) = self.check_number(step.number) {
            self.problem.get_or_insert(Problem::new(code, Some(step.line), why));
        }
        if let Err(why) = self.check_player(step, mark).and_then(|()| self.check_name(name, mark)) {
            self.problem.get_or_insert(Problem::new("wrong_player", Some(step.line), why));
        }
        let time = step.time.map(|time| time.since(&mut self.origin));
        let (number, line) = (Some(step.number), Some(step.line));
        self.record.steps.push(Step { mark, cell: step.cell, time, number, line });
    }

    /// The record, and the first thing that was wrong with its steps.
    pub fn finish(self) -> (Record, Option<Problem>) {
        let problem = self.problem.map(|problem| problem.in_game(self.record.id));
        (self.record, problem)
    }

    /// A step with no sign is by the side that has its player, or else by the side to move.
    fn mark_of(&self, id: Option<PlayerId>, name: Option<&Name>) -> Mark {
        let due = Mark::after(self.record.steps.len());
        let has_player = |&mark: &Mark| {
            let has_id = id.is_some() && self.record.player(mark).id == id;
            has_id || name.is_some_and(|name| self.is_called(mark, name))
        };
        [due, due.opponent()].into_iter().find(has_player).unwrap_or(due)
    }

    fn is_called(&self, mark: Mark, name: &Name) -> bool {
        let known = self.record.player(mark).name.as_ref();
        known.is_some_and(|known| known.as_str().to_lowercase() == name.as_str().to_lowercase())
            && !has_bad_bytes(name)
    }

    fn check_number(&self, number: u32) -> Result<(), (&'static str, String)> {
        let (noun, steps) = (self.noun, &self.record.steps);
        let twin = steps.last().filter(|last| last.number == Some(number));
        let due = steps.len() as u32 + 1;
        if let Some(line) = twin.and_then(|twin| twin.line) {
            Err(("repeated_move", format!("{noun} {number} is on line {line} as well")))
        } else if self.counts_from_one && number != due {
            Err(("missing_move", format!("{noun} {due} is missing: this is {noun} {number}")))
        } else {
            Ok(())
        }
    }

    /// Learns a side's id and seat from its step, or says how the step disagrees with them.
    fn check_player(&mut self, step: &WrittenStep, mark: Mark) -> Result<(), String> {
        let (noun, player) = (self.noun, &mut self.record.players[mark.index()]);
        if let Some(mover) = step.player {
            let id = *player.id.get_or_insert(mover);
            if id != mover {
                return Err(format!("{mark} is player {id}, but this {noun} is by player {mover}"));
            }
        }
        let Some(seat) = step.seat else { return Ok(()) };
        if self.seat_is_stated[mark.index()] && player.seat != seat {
            return Err(format!("{mark} is a {}, but this {noun} is by a {seat}", player.seat));
        }
        player.seat = seat;
        self.seat_is_stated[mark.index()] = true;
        Ok(())
    }

    /// Learns a side's name from its step, or says how the step disagrees with the names so far.
    fn check_name(&mut self, name: Option<&Name>, mark: Mark) -> Result<(), String> {
        let Some(name) = name.filter(|name| !self.is_called(mark, name)) else { return Ok(()) };
        let (noun, other) = (self.noun, mark.opponent());
        if self.is_called(other, name) {
            return Err(format!("{name} plays {other}, but this {noun} has {name} play {mark}"));
        }
        match &mut self.record.players[mark.index()].name {
            Some(known) if has_bad_bytes(known) || has_bad_bytes(name) => Ok(()),
            Some(known) => Err(format!("{mark} is {known}, but this {noun} is by {name}")),
            unknown => {
                *unknown = Some(name.clone());
                Ok(())
            }
        }
    }
}

/// Such a name cannot be compared: Зоя and Оля in an 8-bit encoding are both read as `���`.
fn has_bad_bytes(name: &Name) -> bool {
    name.as_str().contains(char::REPLACEMENT_CHARACTER)
}
