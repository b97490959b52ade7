//! Work that is done on another thread, so that nobody waits for it.

use std::time::Duration;

use backend::GameId;
use logic::{Cancel, Game, Hint, Judge, Judgement};

use super::searches::Task;
use middleware::ComputerTurn;

/// A computer's move that is waiting to be worked out.
#[derive(Debug)]
pub struct Search {
    pub(crate) game: GameId,
    pub(crate) turn: ComputerTurn,
    pub(crate) time: Duration,
}

/// A hint, or one step of a review, that is waiting to be worked out.
#[derive(Debug)]
pub struct AnalysisJob {
    pub(crate) task: Task,
    pub(crate) work: Work,
}

#[derive(Debug)]
pub(crate) enum Work {
    /// For an unfinished game.
    Hint(Game),
    Review(Box<Judge>),
}

/// What an [`AnalysisJob`] has found.
#[derive(Debug)]
pub struct Analyzed {
    pub(crate) task: Task,
    pub(crate) finding: Finding,
}

#[derive(Debug)]
pub(crate) enum Finding {
    Hint(Hint),
    Review(Box<Judge>, Box<Judgement>),
}

impl AnalysisJob {
    pub(crate) fn analyze(self) -> Analyzed {
        let finding = match self.work {
            Work::Hint(game) => {
                let advice = logic::advise(&game, &Cancel::default());
                Finding::Hint(advice.expect("the game is unfinished").hint)
            }
            Work::Review(mut judge) => {
                judge.step();
                let judgement = judge.judgement();
                Finding::Review(judge, judgement.into())
            }
        };
        Analyzed { task: self.task, finding }
    }
}
