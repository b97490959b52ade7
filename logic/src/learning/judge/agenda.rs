//! Which moves the judge suspects, which it tests next, and which it calls mistakes in the end.

use super::effort::DESPERATE;
use super::fallback::{self, Turn};
use super::inquiry::Inquiry;
use super::mistake::Suspect;
use super::position::Position;
use super::{Judge, Mistake};
use crate::{Mark, Value};

impl Judge {
    /// The mistakes that rest on two proofs. A longer search may still overturn any other.
    pub(super) fn proved_mistakes(&self) -> Vec<Mistake> {
        let mistakes = self.suspects().map(|suspect| suspect.mistake);
        mistakes.filter(|mistake| mistake.had.is_some() && mistake.left.is_some()).collect()
    }

    /// The mistakes that have passed their tests, and the fallback if one is needed.
    pub(super) fn final_mistakes(&self) -> Vec<Mistake> {
        let shown = self.suspects().filter(|suspect| self.is_shown(suspect));
        let mut mistakes: Vec<Mistake> =
            shown.chain(self.fallback()).map(|suspect| suspect.mistake).collect();
        mistakes.sort_by_key(|mistake| mistake.number);
        mistakes
    }

    /// The next inquiry, and the number of moves before its position.
    ///
    /// The tests that are required come first, from the end back. What is left goes on further
    /// tests, in the same order. The fallback comes last, and has nodes of its own.
    pub(super) fn next_inquiry(&self) -> Option<(usize, Inquiry)> {
        let left = self.effort.review.saturating_sub(self.nodes);
        let turning_point = self.suspects().rfind(|s| s.mistake.left == Some(Value::Loss));
        let is_turning_point =
            |suspect: &Suspect| turning_point.is_some_and(|last| last.mistake == suspect.mistake);
        // A desperate move needs the longest test, which only the turning point is worth.
        let is_worth_testing = |suspect: &Suspect| {
            !suspect.tested.is_given_up
                && (is_turning_point(suspect) || suspect.tested.estimate() >= DESPERATE)
        };
        let open: Vec<Suspect> = self.suspects().rev().filter(is_worth_testing).collect();

        for suspect in &open {
            let test = self.required_test(suspect);
            if suspect.tested.survived().longest < test && test + self.effort.step <= left {
                return Some(inquiry(suspect.tested, test, left));
            }
        }
        for suspect in &open {
            if let Some(test) = self.further_test(suspect, is_turning_point(suspect), left) {
                return Some(inquiry(suspect.tested, test, left));
            }
        }
        self.fallback_inquiry()
    }

    pub(super) fn suspects(&self) -> impl DoubleEndedIterator<Item = Suspect<'_>> {
        (self.opening..self.game.moves().len()).filter_map(|at| {
            let (before, played, after) = self.turn(at)?;
            Suspect::find(before, played, after)
        })
    }

    /// The move that follows `at` moves, if the positions on both sides of it have been looked at.
    fn turn(&self, at: usize) -> Option<Turn<'_>> {
        let before = self.positions.get(at)?.as_ref()?;
        let after = self.positions.get(at + 1)?.as_ref()?;
        Some((before, self.game.moves()[at], after))
    }

    /// The nodes of the test that a suspect needs, to be called a mistake.
    fn required_test(&self, suspect: &Suspect) -> u64 {
        suspect.proof_nodes.max(self.effort.least_test(suspect.tested.estimate()))
    }

    fn further_test(&self, suspect: &Suspect, is_turning_point: bool, left: u64) -> Option<u64> {
        let tested = suspect.tested.survived().together;
        let test = self.effort.further_test(suspect.tested.estimate(), is_turning_point, tested)?;
        let test = test.min(left.saturating_sub(self.effort.step));
        // A test much shorter than those before it would find nothing new.
        if tested > 0 && 3 * test >= tested { Some(test) } else { None }
    }

    fn is_shown(&self, suspect: &Suspect) -> bool {
        let survived = suspect.tested.survived();
        survived.longest >= self.required_test(suspect)
            && survived.together >= self.effort.least_together(suspect.tested.estimate())
    }

    /// A doubt for the loser, unless the last mistake before the loss is the loser's own.
    fn fallback(&self) -> Option<Suspect<'_>> {
        let lost_by = self.losing_move()?;
        let mut earlier = self.suspects().filter(|suspect| suspect.mistake.number <= lost_by);
        let first = match earlier.rfind(|suspect| self.is_shown(suspect)) {
            Some(last) if last.mistake.mover() == Mark::after(lost_by - 1) => return None,
            Some(last) => last.mistake.number,
            None => self.opening,
        };
        let turns = (first..lost_by).rev().step_by(2).filter_map(|at| self.turn(at));
        fallback::choose(&turns.collect::<Vec<Turn>>())
    }

    fn fallback_inquiry(&self) -> Option<(usize, Inquiry)> {
        let position = self.fallback()?.tested;
        let test = self.effort.shortest_test;
        let left = (self.effort.review + self.effort.fallback).saturating_sub(self.nodes);
        if position.is_given_up || position.survived().longest >= test || left < 2 * test {
            return None;
        }
        Some(inquiry(position, test, left))
    }

    /// The number of the move after which one side is proved to win in every position.
    fn losing_move(&self) -> Option<usize> {
        let winner = |at: usize| self.positions[at].as_ref()?.advice.winner(at);
        let last = self.positions.len() - 1;
        let last_winner = winner(last)?;
        let still_open = (0..last).rfind(|&at| winner(at) != Some(last_winner))?;
        Some(still_open + 1)
    }
}

fn inquiry(position: &Position, test: u64, left: u64) -> (usize, Inquiry) {
    (position.game.moves().len(), Inquiry::new(position, test, left))
}
