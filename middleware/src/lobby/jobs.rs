//! Work that is done on another thread, so that nobody waits for it.

use std::sync::Arc;
use std::time::Duration;

use backend::GameId;
use logic::{Analysis, Budget, Game, Hint};

use super::searches::Task;
use crate::ComputerTurn;

/// A computer's move that is waiting to be worked out.
#[derive(Debug)]
pub struct Search {
    pub(super) game: GameId,
    pub(super) turn: ComputerTurn,
    pub(super) time: Duration,
}

/// A position that is waiting to be analyzed, for a review or a hint.
#[derive(Debug)]
pub struct AnalysisJob {
    pub(super) task: Task,
    pub(super) game: Arc<Game>,
    /// How many of its moves lead to the position, which must be unfinished.
    pub(super) at: usize,
    pub(super) time: Duration,
}

/// What an [`AnalysisJob`] has found.
#[derive(Debug)]
pub struct Analyzed {
    pub(super) task: Task,
    pub(super) finding: Box<Finding>,
}

/// The analysis of a position, and what its best move does.
#[derive(Clone, Debug)]
pub(super) struct Finding {
    pub(super) analysis: Analysis,
    pub(super) hint: Hint,
}

impl AnalysisJob {
    pub(super) fn analyze(self, budget: &Budget) -> Analyzed {
        let position = self.game.rewound(self.at);
        let analysis = logic::analyze(&position, budget, 0).expect("the position is unfinished");
        let hint = Hint::new(&position, &analysis);
        Analyzed { task: self.task, finding: Box::new(Finding { analysis, hint }) }
    }
}
