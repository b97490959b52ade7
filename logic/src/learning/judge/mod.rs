//! The judge behind every review and every hint. `docs/reviews.md` explains the method.
//!
//! It takes a short look at each [`position`], from the end of the game back, and hands each
//! verdict on to the move before. That shows which moves may be [`mistake`]s. It then spends the
//! rest of its [`effort`] on an [`inquiry`] into each, and hands out its [`judgement`].

mod effort;
mod inquiry;
mod judgement;
mod mistake;
mod position;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use self::effort::Effort;
use self::inquiry::Inquiry;
pub use self::judgement::{Judgement, Summary};
pub use self::mistake::Mistake;
use self::mistake::Suspect;
pub use self::position::Advice;
use self::position::Position;
use crate::computer::budget::Meter;
use crate::computer::search::Memory;
use crate::{Cancel, Game, Value};

/// The judge's advice on one position, for a hint. `None` if the game is over, or if `cancel` is
/// thrown. It takes under a second, and one position always gets the same advice.
pub fn advise(game: &Game, cancel: &Cancel) -> Option<Advice> {
    let effort = Effort::for_rules(game.rules());
    let mut position = Position::look_at(game.clone(), effort)?;
    let mut memory = Memory::default();
    let mut inquiry =
        position.value().is_none().then(|| Inquiry::new(&position, effort.hint / 2, effort.hint));
    while let Some(open) = inquiry.filter(|_| !cancel.is_cancelled()) {
        let mut meter = Meter::start(&effort::budget(effort.step).cancelled_by(cancel));
        inquiry = open.step(&mut position, &mut memory, &mut meter);
    }
    (!cancel.is_cancelled()).then(|| Arc::unwrap_or_clone(position.advice))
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
            effort: Effort::for_rules(game.rules()),
            positions: (0..positions).map(|_| None).collect(),
            inquiry: None,
            nodes: 0,
            memory: Memory::default(),
            is_done: false,
        }
    }

    /// Blames none of the first `moves`, as when a referee chose them.
    pub fn after_opening(self, moves: Option<u16>) -> Judge {
        Judge { opening: moves.unwrap_or(0).into(), ..self }
    }

    /// Whether the review is final.
    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// Takes the review a little further.
    pub fn step(&mut self) {
        if let Some(at) = self.positions.iter().rposition(Option::is_none) {
            self.positions[at] = Position::look_at(self.game.rewound(at), self.effort);
            self.hand_back(at + 1);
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
        // Until the end, a longer search may overturn anything but a pair of proofs.
        let is_sure = |suspect: &Suspect| match self.is_done {
            true => self.is_shown(suspect),
            false => suspect.mistake.had.is_some() && suspect.mistake.left.is_some(),
        };
        let mistakes = self.suspects().filter(is_sure).map(|suspect| suspect.mistake).collect();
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

    /// The tests that are required come first, from the end back. What is left goes on further
    /// tests, in the same order.
    fn next_inquiry<'a>(&'a self) -> Option<(usize, Inquiry)> {
        let nodes_left = self.effort.review.saturating_sub(self.nodes);
        let turning_point = self.suspects().rfind(|s| s.mistake.left == Some(Value::Loss));
        let required = |suspect: Suspect<'a>| {
            let test = self.required_test(&suspect);
            let is_due = suspect.tested.survived().longest < test;
            (is_due && test + self.effort.step <= nodes_left).then_some((suspect.tested, test))
        };
        let further = |suspect: Suspect<'a>| {
            let is_turning_point =
                turning_point.is_some_and(|last| last.mistake == suspect.mistake);
            let tested = suspect.tested.survived().together;
            let test =
                self.effort.further_test(suspect.tested.estimate(), is_turning_point, tested)?;
            let test = test.min(nodes_left.saturating_sub(self.effort.step));
            // A test much shorter than those before it would find nothing new.
            (tested > 0 && 3 * test >= tested).then_some((suspect.tested, test))
        };
        let open = || self.suspects().rev().filter(|suspect| !suspect.tested.is_given_up);
        let (position, test) = open().find_map(required).or_else(|| open().find_map(further))?;
        Some((position.game.moves().len(), Inquiry::new(position, test, nodes_left)))
    }

    fn suspects(&self) -> impl DoubleEndedIterator<Item = Suspect<'_>> {
        self.positions.windows(2).zip(self.game.moves()).skip(self.opening).filter_map(
            |(pair, &played)| Suspect::find(pair[0].as_ref()?, played, pair[1].as_ref()?),
        )
    }

    /// The nodes of the test that a suspect needs, to be called a mistake.
    fn required_test(&self, suspect: &Suspect) -> u64 {
        suspect.proof_nodes.max(self.effort.least_test(suspect.tested.estimate()))
    }

    fn is_shown(&self, suspect: &Suspect) -> bool {
        let survived = suspect.tested.survived();
        survived.longest >= self.required_test(suspect)
            && survived.together >= self.effort.least_together(suspect.tested.estimate())
    }
}
