//! What one candidate's answers add up to.

use std::collections::{HashMap, HashSet, VecDeque};

use logic::{Cell, Game, Mark, Outcome, Value};

use super::candidate::RunSummary;
use super::exam::Exam;
use super::flaw::Flaw;
use super::pattern::{self, Pattern};
use super::questions::{Position, Question, after};
use super::terms::Terms;
use crate::program::{Call, Fault, Miss, MissKind};

/// An exam ends at this many silences, each of which takes the whole time allowed.
const MOST_SILENCES: usize = 3;

/// And at this many crashes, after each of which the candidate has to start again.
const MOST_CRASHES: usize = 30;

/// One candidate's result.
#[derive(Clone, Debug)]
pub(crate) struct Marks {
    /// How many positions it was asked: all, unless the exam was stopped.
    pub(crate) asked: usize,
    /// How many of those were decisive.
    pub(crate) decisive: usize,
    /// In how many of the decisive positions its move kept the value.
    pub(crate) right: usize,
    /// What is true of all its mistakes.
    pub(super) patterns: Vec<Pattern>,
    /// What is known of it as a function, if it is one.
    pub(super) function: Option<Function>,
    /// Every mistake, the emptiest board first.
    pub(crate) mistakes: Vec<Mistake>,
    /// The shortest game from the empty board that its own answers lose.
    pub(crate) beaten_by: Option<Game>,
    /// Why it was not asked every position.
    pub(crate) stopped: Option<Stop>,
    /// What else is known of it.
    pub(crate) run: RunSummary,
}

/// What a function's calls show, apart from its moves.
#[derive(Clone, Debug)]
pub(super) struct Function {
    pub(super) terms: Terms,
    /// The calls that changed the board that they were given, the emptiest board last.
    pub(super) changed_boards: Vec<String>,
}

impl Marks {
    /// Work that never started gets no mark. Nor does a function that mostly gives no legal move:
    /// it is likely to be of another shape, and may well be right.
    pub(crate) fn is_checked(&self) -> bool {
        self.failure_to_start().is_none()
            && (self.function.is_none() || 2 * self.misses().count() <= self.asked)
    }

    /// `right` of `decisive`, to two decimals, if every decisive position was asked.
    pub(crate) fn percent(&self, exam: &Exam) -> Option<f64> {
        let is_whole = self.is_checked() && self.decisive == exam.decisive() && self.decisive > 0;
        is_whole.then(|| (10_000.0 * self.right as f64 / self.decisive as f64).round() / 100.0)
    }

    /// The requests that got no legal move, the emptiest board first.
    pub(crate) fn misses(&self) -> impl DoubleEndedIterator<Item = &Miss> {
        self.mistakes.iter().filter_map(|mistake| match &mistake.answer {
            Answer::Missed(miss) => Some(miss),
            Answer::Played { .. } => None,
        })
    }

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
    /// For a function, the call that shows it.
    pub(crate) call: Option<Call>,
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
    decisive: usize,
    right: usize,
    silences: usize,
    crashes: usize,
    mistakes: Vec<Mistake>,
    /// The cell that it named in each position, legal or not.
    named: HashMap<Position, Cell>,
    is_function: bool,
    /// Each legal move of a function, with what it returned.
    returns: Vec<(Cell, String)>,
    changed_boards: Vec<String>,
}

impl Marker {
    pub(super) fn add(
        &mut self,
        question: &Question,
        answer: Result<Cell, Miss>,
        call: Option<Call>,
    ) {
        self.asked += 1;
        self.decisive += usize::from(question.is_decisive());
        let named = answer.as_ref().map_or_else(|miss| miss.fault.cell(), |&cell| Some(cell));
        self.named.extend(named.map(|cell| (Position::of(&question.game), cell)));
        if let Some(call) = &call {
            self.is_function = true;
            self.returns.extend(answer.as_ref().ok().map(|&cell| (cell, call.returned.clone())));
            self.changed_boards.extend(call.changed_board.then(|| call.text.clone()));
        }
        let answer = match answer.and_then(|cell| judge(question, cell)) {
            Ok((cell, left)) => {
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
        self.mistakes.push(Mistake { game, value, best, answer, call });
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
        let Marker { asked, decisive, right, mut mistakes, named, stopped, changed_boards, .. } =
            self;
        mistakes.reverse();
        let losses = Mark::BOTH.map(|side| shortest_loss(Game::new(exam.rules()), side, &named));
        let beaten_by = losses.into_iter().flatten().min_by_key(|game| game.moves().len());
        let stopped = stopped.filter(|_| asked < exam.positions());
        // The first positions are all X's, so a check that ended early would show a false pattern.
        let is_whole = decisive == exam.decisive();
        let patterns = if is_whole { pattern::find(exam, &named, &mistakes) } else { Vec::new() };
        let function = self
            .is_function
            .then(|| Function { terms: Terms::of(&self.returns, exam.rules()), changed_boards });
        let mut marks = Marks {
            asked,
            decisive,
            right,
            patterns,
            function,
            mistakes,
            beaten_by: None,
            stopped,
            run,
        };
        marks.beaten_by = beaten_by.filter(|_| marks.is_checked());
        marks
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
