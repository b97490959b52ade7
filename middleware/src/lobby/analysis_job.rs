use std::time::Duration;

use backend::GameId;
use logic::{Analysis, Budget, Game};

use super::Input;

/// A position that is waiting to be analyzed, for a review or a hint.
#[derive(Debug)]
pub struct AnalysisJob {
    pub(super) game: GameId,
    pub(super) position: Game,
    pub(super) time: Duration,
}

/// What an [`AnalysisJob`] has found.
#[derive(Debug)]
pub struct Analyzed {
    pub(super) game: GameId,
    pub(super) position: Game,
    pub(super) analysis: Option<Analysis>,
}

impl AnalysisJob {
    /// Thinks for up to half a second.
    pub fn run(self) -> Input {
        let budget = Budget::time(self.time);
        self.run_within(&budget)
    }

    pub(super) fn run_within(self, budget: &Budget) -> Input {
        let analysis = logic::analyze(&self.position, budget, 0);
        Input::Analyzed(Analyzed { game: self.game, position: self.position, analysis })
    }
}
