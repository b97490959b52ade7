//! Gets the judge's advice on the position being played, in the background.

use logic::{Advice, Game};

use crate::console::Waker;
use crate::windows::job::Job;

#[derive(Default)]
pub(super) struct Adviser {
    /// The position that was last asked about.
    position: Option<Game>,
    job: Option<Job<Option<Advice>>>,
    advice: Option<Advice>,
}

impl Adviser {
    pub(super) fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// The advice on this position, if it is known.
    pub(super) fn advice(&self, game: &Game) -> Option<&Advice> {
        self.advice.as_ref().filter(|_| self.position.as_ref() == Some(game))
    }

    /// Works on the `wanted` position, and on nothing else.
    pub(super) fn work_on(&mut self, wanted: Option<&Game>, waker: &Waker) {
        if let Some(advice) = self.job.as_ref().and_then(Job::take) {
            self.advice = advice;
            self.job = None;
        }
        let Some(game) = wanted.filter(|game| game.to_move().is_some()) else {
            self.job = None;
            return;
        };
        let is_started = self.job.is_some() || self.advice.is_some();
        if self.position.as_ref() != Some(game) || !is_started {
            let position = game.clone();
            let job = Job::start(waker, move |cancel| logic::advise(&position, cancel));
            *self = Adviser { position: Some(game.clone()), job: Some(job), advice: None };
        }
    }
}
