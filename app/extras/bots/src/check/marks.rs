//! What one candidate's answers add up to.

use std::collections::{HashMap, HashSet, VecDeque};

use logic::{Cell, Game, Mark, Outcome, Value};

use super::candidate::RunSummary;
use super::exam::Exam;
use super::flaw::Flaw;
use super::questions::{Position, Question, after};
use crate::program::{Fault, Miss, MissKind};

/// An exam ends at this many silences, each of which takes the whole time allowed.
const MOST_SILENCES: usize = 3;

/// And at this many crashes, after each of which the candidate has to start again.
const MOST_CRASHES: usize = 30;

/// One candidate's result.
#[derive(Clone, Debug)]
pub(crate) struct Marks {
    /// How many positions it was asked: all, unless the exam was stopped.
    pub(crate) asked: usize,
    /// In how many of the decisive positions its move kept the value.
    pub(crate) right: usize,
    /// Every mistake, the emptiest board first.
    pub(crate) mistakes: Vec<Mistake>,
    /// The shortest game from the empty board that its own answers lose.
    pub(crate) beaten_by: Option<Game>,
    /// Why it was not asked every position.
    pub(crate) stopped: Option<Stop>,
    /// What else is known of it.
    pub(crate) run: RunSummary,
}

impl Marks {
    /// What went wrong, if the candidate never got ready for its first position.
    pub(crate) fn failure_to_start(&self) -> Option<&Miss> {
        match &self.mistakes.first()?.answer {
            Answer::Missed(miss) if self.asked == 1 && miss.kind == MissKind::NoStart => Some(miss),
            Answer::Missed(_) | Answer::Played { .. } => None,
        }
    }
}

/// A position in which a candidate went wrong.
#[derive(Clone, Debug)]
pub(crate) struct Mistake {
    /// The position.
    pub(crate) game: Game,
    /// Its value for the side to move.
    pub(crate) value: Value,
    /// Every move that keeps the value.
    pub(crate) best: Vec<Cell>,
    /// What the candidate did.
    pub(crate) answer: Answer,
}

/// A wrong answer.
#[derive(Clone, Debug)]
pub(crate) enum Answer {
    /// A legal move that lowers the value.
    Played {
        /// The move.
        cell: Cell,
        /// The value that is left after it.
        left: Value,
        /// Why.
        flaw: Flaw,
    },
    /// No legal move.
    Missed(Miss),
}

/// Why an exam ended early.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// The candidate never got ready.
    NoStart(Fault),
    /// It gave no answer in time, this often.
    Silences(usize),
    /// It crashed this often.
    Crashes(usize),
    /// The user stopped it.
    Interrupted,
}

/// The marks so far.
#[derive(Debug, Default)]
pub(super) struct Marker {
    pub(super) asked: usize,
    pub(super) stopped: Option<Stop>,
    right: usize,
    silences: usize,
    crashes: usize,
    mistakes: Vec<Mistake>,
    played: HashMap<Position, Cell>,
}

impl Marker {
    pub(super) fn add(&mut self, question: &Question, answer: Result<Cell, Miss>) {
        self.asked += 1;
        let answer = match answer.and_then(|cell| judge(question, cell)) {
            Ok((cell, left)) => {
                self.played.insert(Position::of(&question.game), cell);
                if left == question.value {
                    self.right += usize::from(question.is_decisive());
                    return;
                }
                Answer::Played { cell, left, flaw: Flaw::of(question, cell, left) }
            }
            Err(miss) => {
                self.stopped = self.count(&miss);
                Answer::Missed(miss)
            }
        };
        let (game, value, best) = (question.game.clone(), question.value, question.best());
        self.mistakes.push(Mistake { game, value, best, answer });
    }

    /// Counts a miss, and says whether it is one too many.
    fn count(&mut self, miss: &Miss) -> Option<Stop> {
        match miss.kind {
            MissKind::Refusal => None,
            MissKind::Crash => {
                self.crashes += 1;
                (self.crashes == MOST_CRASHES).then_some(Stop::Crashes(self.crashes))
            }
            MissKind::Silence => {
                self.silences += 1;
                (self.silences == MOST_SILENCES).then_some(Stop::Silences(self.silences))
            }
            MissKind::NoStart => Some(Stop::NoStart(miss.fault.clone())),
        }
    }

    pub(super) fn finish(self, exam: &Exam, run: RunSummary) -> Marks {
        let Marker { asked, right, mut mistakes, played, stopped, .. } = self;
        mistakes.reverse();
        let losses = Mark::BOTH.map(|side| shortest_loss(Game::new(exam.rules()), side, &played));
        let beaten_by = losses.into_iter().flatten().min_by_key(|game| game.moves().len());
        let stopped = stopped.filter(|_| asked < exam.positions());
        Marks { asked, right, mistakes, beaten_by, stopped, run }
    }
}

/// The move with its value, if it is legal.
fn judge(question: &Question, cell: Cell) -> Result<(Cell, Value), Miss> {
    let game = &question.game;
    game.check_move(Mark::after(game.moves().len()), cell).map_err(|error| Miss {
        fault: Fault::Illegal(cell, error.into()),
        kind: MissKind::Refusal,
        report: Box::default(),
    })?;
    Ok((cell, question.value_of(cell).expect("every legal move has a value")))
}

/// A search by breadth, in which `side` plays as it answered, and its opponent tries every move.
fn shortest_loss(start: Game, side: Mark, played: &HashMap<Position, Cell>) -> Option<Game> {
    let mut seen = HashSet::new();
    let mut waiting = VecDeque::from([start]);
    while let Some(game) = waiting.pop_front() {
        let moves: Vec<Cell> = match game.outcome() {
            Some(Outcome::Won { winner, .. }) if *winner != side => return Some(game),
            Some(_) => continue,
            None if game.to_move() == Some(side) => {
                played.get(&Position::of(&game)).copied().into_iter().collect()
            }
            None => game.empty_cells().collect(),
        };
        let next = moves.into_iter().filter_map(|cell| after(&game, cell));
        waiting.extend(next.filter(|next| seen.insert(Position::of(next))));
    }
    None
}
