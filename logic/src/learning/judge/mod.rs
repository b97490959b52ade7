//! The judge behind every review and every hint. `docs/reviews.md` explains the method.
//!
//! It takes a short look at each [`position`], from the end of the game back, and hands each
//! verdict on to the move before. That shows which moves may be [`mistake`]s. It then spends the
//! rest of its [`effort`] on an [`inquiry`] into each, in the order of its [`agenda`], and hands
//! out its [`judgement`]. If no mistake explains a loss, it names a [`fallback`].

mod agenda;
mod effort;
mod fallback;
mod inquiry;
mod judgement;
mod mistake;
mod position;
#[cfg(test)]
mod tests;

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::thread;

use self::effort::Effort;
use self::inquiry::Inquiry;
pub use self::judgement::{Judgement, Summary};
pub use self::mistake::Mistake;
pub use self::position::Advice;
use self::position::Position;
use crate::computer::budget::Meter;
use crate::computer::search::Memory;
use crate::{Cancel, Game};

/// The judge's advice on one position, for a hint. `None` if the game is over, or if it is
/// cancelled. It takes under a second, and one position always gets the same advice.
pub fn advise(game: &Game, cancel: &Cancel) -> Option<Advice> {
    let effort = Effort::for_rules(game.rules());
    let mut position = Position::look_at(game.clone(), effort)?;
    let mut memory = Memory::default();
    let mut inquiry = match position.value() {
        Some(_) => None,
        None => Some(Inquiry::new(&position, effort.hint / 2, effort.hint)),
    };
    while let Some(open) = inquiry
        && !cancel.is_cancelled()
    {
        let mut meter = Meter::start(&effort::budget(effort.step).cancelled_by(cancel));
        inquiry = open.step(&mut position, &mut memory, &mut meter);
    }
    if cancel.is_cancelled() { None } else { Some(Arc::unwrap_or_clone(position.advice)) }
}

/// Reviews a game, in steps of a fraction of a second. One game always gets the same review.
///
/// ```
/// use logic::{Cell, Game, Judge, Rules};
///
/// let moves = [(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)].map(|(row, column)| Cell::new(row, column));
/// let mut judge = Judge::new(&Game::from_moves(Rules::CLASSIC, moves)?);
/// while !judge.is_done() {
///     judge.step();
/// }
/// let judgement = judge.judgement();
/// assert_eq!(judgement.slips, [2]);
/// assert_eq!(judgement.mistakes()[0].better.cell, Cell::new(1, 1));
/// # Ok::<(), logic::IllegalMove>(())
/// ```
#[derive(Debug)]
pub struct Judge {
    game: Game,
    /// How many of the first moves no player chose.
    opening: usize,
    effort: Effort,
    threads: NonZeroUsize,
    /// By the number of moves played. `None` until the first look.
    positions: Vec<Option<Position>>,
    /// The inquiry under way, and the number of moves before its position.
    inquiry: Option<(usize, Inquiry)>,
    /// What inquiries have spent.
    nodes: u64,
    memory: Memory,
    is_done: bool,
}

impl Judge {
    /// A review of a game, finished or not. It searches nothing yet.
    pub fn new(game: &Game) -> Judge {
        let positions = game.moves().len() + usize::from(game.to_move().is_some());
        Judge {
            game: game.clone(),
            opening: 0,
            effort: Effort::for_game(game.rules(), positions),
            threads: NonZeroUsize::MIN,
            positions: (0..positions).map(|_| None).collect(),
            inquiry: None,
            nodes: 0,
            memory: Memory::default(),
            is_done: false,
        }
    }

    /// Blames none of the first `moves`, as when they were a set opening.
    pub fn after_opening(self, moves: Option<u16>) -> Judge {
        Judge { opening: moves.unwrap_or(0).into(), ..self }
    }

    /// Takes its first looks at so many positions at once. The review is the same, only sooner.
    pub fn on_threads(self, threads: NonZeroUsize) -> Judge {
        Judge { threads, ..self }
    }

    /// Whether the review is final.
    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// Takes the review a little further.
    pub fn step(&mut self) {
        if let Some(at) = self.positions.iter().rposition(Option::is_none) {
            self.look_back_from(at);
        } else if let Some((at, inquiry)) = self.inquiry.take() {
            self.inquire(at, inquiry);
        }
        if self.positions[0].is_some() && self.inquiry.is_none() && !self.is_done {
            self.inquiry = self.next_inquiry();
            self.is_done = self.inquiry.is_none();
        }
        if self.is_done {
            self.memory = Memory::default();
        }
    }

    /// What is known so far. It is quick to make, and shares its analyses with the judge.
    pub fn judgement(&self) -> Judgement {
        let mistakes = if self.is_done { self.final_mistakes() } else { self.proved_mistakes() };
        let advice = self.positions.iter().map(|position| Some(position.as_ref()?.advice.clone()));
        Judgement::new(advice.collect(), mistakes, self.done(), self.opening)
    }

    /// The share of the nodes that is spent, as a number of positions.
    fn done(&self) -> usize {
        let total = self.positions.len();
        if self.is_done {
            return total;
        }
        let looked = self.positions.iter().flatten().count() as u64;
        let spent = looked * self.effort.look + self.nodes;
        let all = total as u64 * self.effort.look + self.effort.review;
        ((total as u64 * spent / all) as usize).min(total - 1)
    }

    /// Looks at the position after `last` moves, and at an earlier one on each further thread.
    fn look_back_from(&mut self, last: usize) {
        let first = (last + 1).saturating_sub(self.threads.get());
        let look = |at| Position::look_at(self.game.rewound(at), self.effort);
        let looks = thread::scope(|scope| {
            let others: Vec<_> = (first..last).map(|at| scope.spawn(move || look(at))).collect();
            let mut looks = vec![look(last)];
            for other in others.into_iter().rev() {
                looks.push(other.join().expect("a look does not panic"));
            }
            looks
        });
        for (at, position) in (first..=last).rev().zip(looks) {
            self.positions[at] = position;
            self.hand_back(at + 1);
        }
    }

    fn inquire(&mut self, at: usize, inquiry: Inquiry) {
        let Some(position) = &mut self.positions[at] else { return };
        let mut meter = Meter::start(&effort::budget(self.effort.step));
        let open = inquiry.step(position, &mut self.memory, &mut meter);
        self.nodes += meter.nodes();
        self.inquiry = open.map(|open| (at, open));
        if self.inquiry.is_none() {
            self.hand_back(at);
        }
    }

    /// Hands the verdict on the position after `from` moves back, as far as it changes anything.
    fn hand_back(&mut self, from: usize) {
        for at in (0..from).rev() {
            let Some([Some(position), Some(next)]) = self.positions.get_mut(at..at + 2) else {
                return;
            };
            let before = position.analysis().verdict;
            position.learn_from(self.game.moves()[at], next);
            if position.analysis().verdict == before {
                return;
            }
        }
    }
}
