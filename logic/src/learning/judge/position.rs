//! What the judge knows about one position.

use std::sync::Arc;

use super::effort::{self, Effort};
use crate::{Analysis, Cell, Game, Hint, Value, Verdict, analyze};

/// What the judge makes of a position.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// The verdict on the position and on each move.
    pub analysis: Analysis,
    /// The best move, and why.
    pub hint: Hint,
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
    /// The play from the game's own move on, if that move is proved to lose.
    pub(super) losing_line: Vec<Cell>,
    /// Whether an inquiry ended with neither a proof nor a survivor. Another would do no better.
    pub(super) is_given_up: bool,
}

#[derive(Clone, Copy, Debug)]
struct Survivor {
    cell: Cell,
    nodes: u64,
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
            losing_line: Vec::new(),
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

    /// The nodes of the test that the best move has survived. A proof beats any test.
    pub(super) fn survived(&self) -> u64 {
        match (self.advice.hint.value, self.survivor) {
            (Some(Value::Win | Value::Draw), _) => u64::MAX,
            (None, Some(Survivor { cell, nodes })) if cell == self.analysis().best => nodes,
            (None | Some(Value::Loss), _) => 0,
        }
    }

    /// Takes in what is known of the position that `played` leads to.
    pub(super) fn learn_from(&mut self, played: Cell, next: &Position) {
        let verdict = next.analysis().verdict.on_last_move();
        let line = [&[played], &next.analysis().line[..]].concat();
        if verdict.value() == Some(Value::Loss) {
            self.losing_line = line.clone();
        }
        if self.value().is_none() && verdict.value().is_some() {
            self.proof_nodes = self.proof_nodes.max(next.proof_nodes);
        }
        self.change(|analysis| analysis.revise(line, verdict));
    }

    /// The first move of `line` has survived a test of so many nodes, which rates it at `guess`.
    pub(super) fn note_survivor(&mut self, line: Vec<Cell>, guess: f32, nodes: u64) {
        self.survivor = Some(Survivor { cell: line[0], nodes });
        self.change(|analysis| analysis.prefer(line, guess));
    }

    pub(super) fn note_beaten(&mut self, cell: Cell) {
        self.beaten.push(cell);
        self.survivor.take_if(|survivor| survivor.cell == cell);
        self.change(|analysis| analysis.revise(vec![cell], Verdict::Estimated(-1.0)));
    }

    /// Changes the analysis, and has the hint follow.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Analysis)) {
        let advice = Arc::make_mut(&mut self.advice);
        change(&mut advice.analysis);
        advice.hint = Hint::new(&self.game, &advice.analysis);
    }
}
