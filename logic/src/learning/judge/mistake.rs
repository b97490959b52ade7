//! Which moves count as mistakes, and how well that must be shown.

use super::position::Position;
use crate::{Cell, Hint, Mark, Value};

/// A move is a doubt if it lowers its side's estimate by this much, on the scale from -1 to 1.
const LARGE_DROP: f32 = 0.6;

/// Past this estimate a game looks decided, though nothing is proved.
const DECIDED: f32 = 0.9;

/// A move that made its side's game worse. It is a *slip* if that rests on a proof, of a loss after
/// it or a win before it, and on a test of the better move. Otherwise it is a *doubt*: a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Its place in the game, from 1.
    pub number: usize,
    /// Where it was played.
    pub played: Cell,
    /// What the side had before it, if that is proved.
    pub had: Option<Value>,
    /// What it left the side with, if that is proved.
    pub left: Option<Value>,
    /// What to play instead.
    pub better: Hint,
    is_doubt: bool,
}

impl Mistake {
    /// The side that made it.
    pub fn mover(&self) -> Mark {
        Mark::after(self.number - 1)
    }

    /// Whether it is only a guess that the better move is better.
    pub fn is_doubt(&self) -> bool {
        self.is_doubt
    }
}

/// A move that looks like a mistake, and the test that decides whether it is one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Suspect<'a> {
    pub(super) mistake: Mistake,
    /// The position whose best move is tested.
    pub(super) tested: &'a Position,
    /// The nodes of the proof that the suspicion rests on. The test must take at least as many.
    pub(super) proof_nodes: u64,
}

impl<'a> Suspect<'a> {
    /// Judges the move that leads from one position to the next.
    pub(super) fn find(before: &'a Position, played: Cell, after: &'a Position) -> Option<Self> {
        let mut suspect = Suspect::doubt(before, played)?;
        let Mistake { had, left, .. } = suspect.mistake;
        suspect.mistake.is_doubt = left != Some(Value::Loss) && had != Some(Value::Win);
        let is_worse = match (had, left) {
            (Some(had), Some(left)) => left < had,
            (None, Some(Value::Loss)) => {
                suspect.proof_nodes = after.proof_nodes;
                true
            }
            // The move may win too, so it is the opponent's defence that has to hold.
            (Some(Value::Win), None) => {
                suspect.tested = after;
                suspect.proof_nodes = before.proof_nodes;
                after.estimate() > -DECIDED
            }
            (None, _) | (Some(_), None) => drop_between(before, after) >= LARGE_DROP,
        };
        if is_worse { Some(suspect) } else { None }
    }

    /// The move as a doubt, however little it cost. `None` if it is the judge's own choice.
    pub(super) fn doubt(before: &'a Position, played: Cell) -> Option<Self> {
        let better = before.advice.hint;
        if better.cell == played {
            return None;
        }
        let mistake = Mistake {
            number: before.game.moves().len() + 1,
            played,
            had: before.value(),
            left: before.analysis().verdict_on(played)?.value(),
            better,
            is_doubt: true,
        };
        Some(Suspect { mistake, tested: before, proof_nodes: 0 })
    }
}

/// How far a move lowered its side's estimate. The estimate after it is the opponent's.
pub(super) fn drop_between(before: &Position, after: &Position) -> f32 {
    before.estimate() + after.estimate()
}
