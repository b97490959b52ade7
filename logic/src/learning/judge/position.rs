//! What the judge knows about one position.

use std::sync::Arc;

use super::effort::{self, Effort};
use crate::{Analysis, Cell, Game, Hint, Mark, Value, Verdict, analyze};

/// What the judge makes of a position.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// The verdict on the position and on each move.
    pub analysis: Analysis,
    /// The best move, and why.
    pub hint: Hint,
}

impl Advice {
    /// Who is proved to win, if this is the advice for the position after `at` moves.
    pub(super) fn winner(&self, at: usize) -> Option<Mark> {
        match self.analysis.verdict.value()? {
            Value::Win => Some(Mark::after(at)),
            Value::Loss => Some(Mark::after(at).opponent()),
            Value::Draw => None,
        }
    }
}

#[derive(Debug)]
pub(super) struct Position {
    pub(super) game: Game,
    /// Shared with every judgement that has been handed out since it last changed.
    pub(super) advice: Arc<Advice>,
    /// If its value is proved, the nodes of the hardest search that this rests on.
    pub(super) proof_nodes: u64,
    /// The last move that survived a test.
    survivor: Option<Survivor>,
    /// The moves that a test saw losing. That is no proof, but they are not recommended.
    pub(super) beaten: Vec<Cell>,
    /// The moves that a later position or a test has proved to lose.
    pub(super) refuted: Vec<Cell>,
    /// The longest play that follows one of those moves, that move included.
    longest_loss: Vec<Cell>,
    /// Whether an inquiry ended with neither a proof nor a survivor. Another would do no better.
    pub(super) is_given_up: bool,
}

/// A move that may be recommended.
#[derive(Clone, Debug)]
pub(super) struct Candidate {
    /// The move, and the play that is expected after it.
    pub(super) line: Vec<Cell>,
    pub(super) estimate: f32,
}

#[derive(Clone, Copy, Debug)]
struct Survivor {
    cell: Cell,
    tests: Tests,
}

/// The nodes of the tests that a move has survived.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tests {
    pub(super) longest: u64,
    pub(super) together: u64,
}

impl Position {
    /// A short look at every move. `None` if the game is over.
    pub(super) fn look_at(game: Game, effort: Effort) -> Option<Position> {
        let analysis = analyze(&game, &effort::budget(effort.look), 0)?;
        Some(Position {
            proof_nodes: analysis.nodes,
            advice: Arc::new(Advice { hint: Hint::new(&game, &analysis), analysis }),
            game,
            survivor: None,
            beaten: Vec::new(),
            refuted: Vec::new(),
            longest_loss: Vec::new(),
            is_given_up: false,
        })
    }

    pub(super) fn analysis(&self) -> &Analysis {
        &self.advice.analysis
    }

    /// The value for the side to move, if it is proved.
    pub(super) fn value(&self) -> Option<Value> {
        self.analysis().verdict.value()
    }

    /// The verdict as a number from -1 to 1, whether it is proved or not.
    pub(super) fn estimate(&self) -> f32 {
        match self.analysis().verdict {
            Verdict::Proved { value: Value::Win, .. } => 1.0,
            Verdict::Proved { value: Value::Draw, .. } => 0.0,
            Verdict::Proved { value: Value::Loss, .. } => -1.0,
            Verdict::Estimated(guess) => guess,
        }
    }

    /// Whether even its best move has been seen to lose, with or without a proof.
    pub(super) fn is_seen_lost(&self) -> bool {
        self.estimate() <= -1.0
    }

    /// What the best move has survived. A proof that it holds is worth any test.
    pub(super) fn survived(&self) -> Tests {
        match self.advice.hint.value {
            Some(Value::Win | Value::Draw) => Tests { longest: u64::MAX, together: u64::MAX },
            Some(Value::Loss) => Tests::default(),
            None => self.tests_of(self.analysis().best),
        }
    }

    pub(super) fn tests_of(&self, cell: Cell) -> Tests {
        self.survivor
            .filter(|survivor| survivor.cell == cell)
            .map(|survivor| survivor.tests)
            .unwrap_or_default()
    }

    /// Takes in what is known of the position that `played` leads to.
    pub(super) fn learn_from(&mut self, played: Cell, next: &Position) {
        let verdict = next.analysis().verdict.on_last_move();
        let line = [&[played], &next.analysis().line[..]].concat();
        match verdict.value() {
            Some(value) if self.value().is_none() => {
                self.proof_nodes = self.proof_nodes.max(next.proof_nodes);
                if value == Value::Loss {
                    self.remember_loss(&line);
                }
            }
            Some(_) | None => {}
        }
        self.change(|analysis| analysis.revise(line, verdict));
    }

    /// The candidate has survived a test of so many nodes.
    pub(super) fn note_survivor(&mut self, candidate: Candidate, nodes: u64) {
        let cell = candidate.line[0];
        let before = self.tests_of(cell);
        let tests = Tests { longest: before.longest.max(nodes), together: before.together + nodes };
        self.survivor = Some(Survivor { cell, tests });
        self.change(|analysis| analysis.prefer(candidate.line, candidate.estimate));
    }

    /// So many nodes have proved that the first move of `line` loses.
    pub(super) fn note_refuted(&mut self, line: Vec<Cell>, nodes: u64) {
        self.proof_nodes = self.proof_nodes.max(nodes);
        self.remember_loss(&line);
        let lost = Verdict::Proved { value: Value::Loss, plies: None };
        self.change(|analysis| analysis.revise(line, lost));
    }

    /// So many nodes have proved that the position is won or lost, by the play in `line`.
    pub(super) fn note_proof(&mut self, value: Value, line: Vec<Cell>, nodes: u64) {
        self.proof_nodes = self.proof_nodes.max(nodes);
        if value == Value::Win {
            self.change(|analysis| analysis.revise(line, Verdict::Proved { value, plies: None }));
        } else {
            self.remember_loss(&line);
            let longest = self.longest_loss.clone();
            self.change(|analysis| analysis.settle_as_lost(longest));
        }
    }

    /// A search saw this value, but it could not be proved.
    pub(super) fn give_up_proving(&mut self, value: Value) {
        self.is_given_up = true;
        if value == Value::Loss {
            // The best move has now been seen to lose, whatever it survived before.
            self.survivor = None;
            self.note_survivor(Candidate { line: self.analysis().line.clone(), estimate: -1.0 }, 0);
        }
    }

    fn remember_loss(&mut self, line: &[Cell]) {
        self.refuted.extend(line.first());
        if line.len() > self.longest_loss.len() {
            self.longest_loss = line.to_vec();
        }
    }

    /// A test has seen this move lose.
    pub(super) fn note_beaten(&mut self, cell: Cell) {
        self.beaten.push(cell);
        self.survivor.take_if(|survivor| survivor.cell == cell);
        self.change(|analysis| analysis.revise(vec![cell], Verdict::Estimated(-1.0)));
    }

    /// Changes the analysis, and has the hint follow.
    fn change(&mut self, change: impl FnOnce(&mut Analysis)) {
        let advice = Arc::make_mut(&mut self.advice);
        change(&mut advice.analysis);
        advice.hint = Hint::new(&self.game, &advice.analysis);
    }
}
