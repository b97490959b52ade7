//! A game under review: what the judge has found, and where the reader is.

use logic::{Game, Judge, Judgement, Mark, Summary};
use middleware::Session;

use crate::console::Waker;
use crate::windows::job::Job;

pub(super) struct Review {
    game: Game,
    /// The side of the person, in a game against the computer.
    user: Option<Mark>,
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
        let user = user_of(session);
        Review { game: game.clone(), user, judgement, judge: Some(judge), job: None, chosen: None }
    }

    pub(super) fn is_of(&self, session: &Session) -> bool {
        self.game == *session.game() && self.user == user_of(session)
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

    /// The position that the judge's summary is about, or else the end.
    pub(super) fn turning_point(&self) -> usize {
        let decided = self.judgement.summary.and_then(Summary::at);
        decided.unwrap_or(self.game.moves().len())
    }

    /// Whether the computer made the move with this number, in a game against a person.
    pub(super) fn is_opponents(&self, number: usize) -> bool {
        number > 0 && self.user.is_some_and(|user| user != Mark::after(number - 1))
    }

    /// The mistake after the one on the board. The user's own come first, from the turning point
    /// on and then from the start, and the computer's follow.
    pub(super) fn next_mistake(&self) -> Option<usize> {
        let (order, at) = (self.mistakes_in_order(), self.at());
        if let Some(place) = order.iter().position(|&number| number == at) {
            return Some(order[(place + 1) % order.len()]);
        }
        let later = order.iter().filter(|&&number| number > at && !self.is_opponents(number)).min();
        later.or(order.first()).copied()
    }

    fn mistakes_in_order(&self) -> Vec<usize> {
        let turning_point = self.turning_point();
        let mut numbers: Vec<usize> = self.judgement.mistakes().iter().map(|m| m.number).collect();
        numbers.sort_by_key(|&number| (self.is_opponents(number), number < turning_point, number));
        numbers
    }

    /// The review opens at the end until the judge is done, and then at the turning point. If that
    /// is the computer's move, a mistake of the user's own comes before it.
    fn opening(&self) -> usize {
        let turning_point = self.turning_point();
        if self.is_busy() || !self.is_opponents(turning_point) {
            return turning_point;
        }
        let own = self.mistakes_in_order().into_iter().find(|&number| !self.is_opponents(number));
        own.unwrap_or(turning_point)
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

fn user_of(session: &Session) -> Option<Mark> {
    session.opposing_level()?;
    Mark::BOTH.into_iter().find(|&mark| session.record().player(mark).plays_at().is_none())
}
