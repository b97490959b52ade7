//! Analyzes positions in the background, for hints, the marked cells and the review.

use logic::{Analysis, Budget, Cell, Game, Review};

use crate::console::Waker;
use crate::windows::job::Job;

#[derive(Default)]
pub(super) struct Analyst {
    /// All that has been analyzed.
    pub(super) review: Review,
    running: Option<(Vec<Cell>, Job<Option<Analysis>>)>,
}

impl Analyst {
    pub(super) fn is_busy(&self) -> bool {
        self.running.is_some()
    }

    /// Takes in the analysis that has just ended, if one has.
    pub(super) fn collect(&mut self) {
        if let Some(Some(analysis)) = self.running.as_ref().and_then(|(_, job)| job.take())
            && let Some((moves, _)) = self.running.take()
        {
            self.review.insert(moves, analysis);
        }
    }

    /// Works on the position after `wanted`, the first moves of `game`, and on nothing else.
    pub(super) fn work_on(
        &mut self,
        game: &Game,
        wanted: Option<&[Cell]>,
        budget: Budget,
        waker: &Waker,
    ) {
        let wanted = wanted.filter(|moves| self.review.analysis(moves).is_none());
        if wanted != self.running.as_ref().map(|(moves, _)| &moves[..]) {
            self.running = wanted.map(|moves| {
                let position = game.rewound(moves.len());
                (
                    moves.to_vec(),
                    Job::start(budget, waker, move |budget| logic::analyze(&position, budget, 0)),
                )
            });
        }
    }
}
