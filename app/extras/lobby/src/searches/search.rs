//! Work that is done on another thread, so that nobody waits for it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use logic::{Budget, Cancel, Game, Hint, Judge, Judgement};
use middleware::{Command, ComputerTurn};

use super::Task;

/// A computer's move, a hint or one step of a review, which is waiting to be worked out.
#[derive(Debug)]
pub struct Search {
    pub(crate) task: Task,
    pub(crate) work: Work,
}

#[derive(Debug)]
pub(crate) enum Work {
    Move(ComputerTurn, Duration),
    /// For an unfinished game.
    Hint(Game),
    Review(Box<Judge>),
}

/// What a [`Search`] has found.
#[derive(Debug)]
pub struct Searched {
    pub(crate) task: Task,
    pub(crate) finding: Finding,
}

#[derive(Debug)]
pub(crate) enum Finding {
    Move(Command),
    Hint(Hint),
    Review(Box<Judge>, Box<Judgement>),
    /// The search has panicked.
    Failure,
}

impl Search {
    /// Whether it is a step of a review, which should give way to all other work.
    pub fn is_review(&self) -> bool {
        matches!(self.task, Task::Review(..))
    }

    /// Thinks for up to a second. It answers even if it panics, or its thread would stay taken.
    pub fn run(self) -> Searched {
        let finding = catch_unwind(AssertUnwindSafe(|| self.work.run()));
        Searched { task: self.task, finding: finding.unwrap_or(Finding::Failure) }
    }
}

impl Work {
    fn run(self) -> Finding {
        match self {
            Work::Move(turn, time) => Finding::Move(turn.answer(&Budget::time(time))),
            Work::Hint(game) => {
                let advice = logic::advise(&game, &Cancel::default());
                Finding::Hint(advice.expect("the game is unfinished").hint)
            }
            Work::Review(mut judge) => {
                judge.step();
                let judgement = judge.judgement();
                Finding::Review(judge, judgement.into())
            }
        }
    }
}
