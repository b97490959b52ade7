//! What a review has found, in a form that is quick to read.

use std::sync::Arc;

use super::{Advice, Mistake};
use crate::{Mark, Value};

/// What a [`Judge`](super::Judge) knows of a game so far. Reading it takes no search.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    /// How far the review is. It never falls, and reaches `total` only when the review is final.
    pub done: usize,
    /// The number of positions in which a side is to move. It is never 0.
    pub total: usize,
    /// The numbers, from 1, of the mistakes that rest on a proof. One that is listed stays listed.
    pub slips: Vec<usize>,
    /// The numbers of the mistakes that are only guesses, once the review is final.
    pub doubts: Vec<usize>,
    /// What to tell the players first, once the review is final.
    pub summary: Option<Summary>,
    /// In the order of their numbers.
    mistakes: Vec<Mistake>,
    /// By the number of moves played.
    advice: Vec<Option<Arc<Advice>>>,
}

/// What decided a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Summary {
    /// The mistake after which the game was lost. In a game that nobody lost, the last slip, or
    /// else the last doubt.
    Mistake(Mistake),
    /// This side could force a win from the empty board, and never let it go.
    WonFromTheStart(Mark),
    /// The game was lost after a move, but no better move passed its tests there.
    LostBy {
        /// The move's place in the game, from 1.
        number: usize,
        /// The loser's move to look at: one that may have begun the trouble, or else this very
        /// move, as a doubt.
        look_at: Mistake,
    },
    /// The game was lost after the move with this number, which no player chose.
    LostInTheOpening(usize),
    /// Every move is proved to be as good as any other.
    Perfect,
    /// No mistake was found, though there may be one.
    NothingFound,
}

impl Summary {
    /// The mistake that it names, which is the one to try again.
    pub fn mistake(self) -> Option<Mistake> {
        match self {
            Summary::Mistake(mistake) | Summary::LostBy { look_at: mistake, .. } => Some(mistake),
            _ => None,
        }
    }

    /// The position to show with it, as a number of moves. `None` if it is about no position.
    pub fn at(self) -> Option<usize> {
        match self {
            Summary::Mistake(mistake) => Some(mistake.number),
            Summary::LostBy { look_at, .. } => Some(look_at.number),
            Summary::LostInTheOpening(number) => Some(number),
            Summary::WonFromTheStart(_) => Some(0),
            Summary::Perfect | Summary::NothingFound => None,
        }
    }
}

impl Judgement {
    /// `advice` has a place for each position.
    pub(super) fn new(
        advice: Vec<Option<Arc<Advice>>>,
        mistakes: Vec<Mistake>,
        done: usize,
        opening: usize,
    ) -> Judgement {
        let numbers = |doubts: bool| {
            let of_kind = mistakes.iter().filter(|mistake| mistake.is_doubt() == doubts);
            of_kind.map(|mistake| mistake.number).collect()
        };
        let (slips, doubts) = (numbers(false), numbers(true));
        let total = advice.len();
        let mut judgement =
            Judgement { done, total, slips, doubts, summary: None, mistakes, advice };
        if judgement.is_final() {
            judgement.summary = Some(judgement.sum_up(opening));
        }
        judgement
    }

    /// Whether the review is over, so that nothing will change.
    pub fn is_final(&self) -> bool {
        self.done == self.total
    }

    /// The advice for the position after `at` moves. `None` if the game is over there, or the
    /// judge has not come to it yet.
    pub fn advice(&self, at: usize) -> Option<&Advice> {
        self.advice.get(at)?.as_deref()
    }

    /// The slips and the doubts together, in the order of play.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// The move with this number, from 1, if it is a slip or a doubt.
    pub fn mistake(&self, number: usize) -> Option<Mistake> {
        let place = self.mistakes.binary_search_by_key(&number, |mistake| mistake.number).ok()?;
        Some(self.mistakes[place])
    }

    fn sum_up(&self, opening: usize) -> Summary {
        let winner = |at: usize| self.advice(at)?.winner(at);
        let last = self.total - 1;
        let Some(last_winner) = winner(last) else {
            let last_slip = self.mistakes.iter().rfind(|mistake| !mistake.is_doubt());
            return match last_slip.or(self.mistakes.last()) {
                Some(&mistake) => Summary::Mistake(mistake),
                None if (0..=last).all(|at| self.value(at).is_some()) => Summary::Perfect,
                None => Summary::NothingFound,
            };
        };
        let Some(still_open) = (0..last).rfind(|&at| winner(at) != Some(last_winner)) else {
            return Summary::WonFromTheStart(last_winner);
        };
        let number = still_open + 1;
        if number <= opening {
            return Summary::LostInTheOpening(number);
        }
        // The fallback sees to it that there is one, and that it is the loser's.
        match self.mistakes.iter().rfind(|mistake| mistake.number <= number) {
            Some(&slip) if slip.number == number && !slip.is_doubt() => Summary::Mistake(slip),
            Some(&look_at) => Summary::LostBy { number, look_at },
            None => Summary::NothingFound,
        }
    }

    fn value(&self, at: usize) -> Option<Value> {
        self.advice(at)?.analysis.verdict.value()
    }
}
