//! A game under review: what the judge has found, and where the reader is.

use logic::{Game, Judge, Judgement, Summary};
use middleware::Session;

use crate::console::Waker;
use crate::windows::job::Job;

pub(super) struct Review {
    game: Game,
    judgement: Judgement,
    /// The judge between two steps. During one, the job has it.
    judge: Option<Judge>,
    job: Option<Job<Judge>>,
    /// The number of moves that the reader has chosen to see, if they have chosen yet.
    chosen: Option<usize>,
}

impl Review {
    pub(super) fn new(session: &Session) -> Review {
        let game = session.game();
        let judge = Judge::new(game).after_opening(session.record().opening);
        let judgement = judge.judgement();
        Review { game: game.clone(), judgement, judge: Some(judge), job: None, chosen: None }
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn judgement(&self) -> &Judgement {
        &self.judgement
    }

    pub(super) fn is_busy(&self) -> bool {
        !self.judgement.is_final()
    }

    /// How many moves the board shows.
    pub(super) fn at(&self) -> usize {
        self.chosen.unwrap_or_else(|| self.opening())
    }

    /// Where the review opens: at the end until the judge is done, then where the game was decided.
    pub(super) fn opening(&self) -> usize {
        let decided = self.judgement.summary.and_then(|summary| summary.at());
        decided.unwrap_or(self.game.moves().len())
    }

    /// Whether the last move on the board is one to try again: a mistake, or the move after which
    /// the game was lost, even if the judge has no better one to offer.
    pub(super) fn is_at_move_to_retry(&self) -> bool {
        let is_lost_here =
            |summary| matches!(summary, Summary::LostBy { number, .. } if number == self.at());
        self.judgement.mistake(self.at()).is_some()
            || self.judgement.summary.is_some_and(is_lost_here)
    }

    pub(super) fn open(&mut self) {
        self.chosen = None;
    }

    pub(super) fn go_to(&mut self, at: usize) {
        self.chosen = Some(at);
    }

    /// Takes in the step that has just ended, if one has, and starts the next.
    pub(super) fn advance(&mut self, waker: &Waker) {
        if let Some(judge) = self.job.as_ref().and_then(Job::take) {
            self.judgement = judge.judgement();
            self.judge = Some(judge);
            self.job = None;
        }
        if let Some(mut judge) = self.judge.take_if(|judge| !judge.is_done()) {
            self.job = Some(Job::start(waker, move |_| {
                judge.step();
                judge
            }));
        }
    }
}
