//! Which moves count as mistakes, and how well that must be shown.

use super::position::Position;
use crate::{Cell, Hint, Mark, Value};

/// A move is a doubt if it lowers its side's estimate by this much, on the scale from -1 to 1.
const LARGE_DROP: f32 = 0.6;

/// Past this estimate a game looks decided, though nothing is proved.
const DECIDED: f32 = 0.9;

/// A move that made its side's game worse. It is a *slip* if that rests on a proof: a loss is
/// proved after it, or a win was proved before it. Otherwise it is a *doubt*, and only estimated.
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
}

impl Mistake {
    /// The side that made it.
    pub fn mover(&self) -> Mark {
        Mark::after(self.number - 1)
    }

    /// Whether it is only an estimate.
    pub fn is_doubt(&self) -> bool {
        self.left != Some(Value::Loss) && self.had != Some(Value::Win)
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
        let number = after.game.moves().len();
        let had = before.value();
        let left = before.analysis().verdict_on(played)?.value();
        let better = before.advice.hint;
        let mistake = Mistake { number, played, had, left, better };
        let of_better_move = |proof_nodes| Suspect { mistake, tested: before, proof_nodes };
        if better.cell == played {
            return None;
        }
        match (had, left) {
            (Some(had), Some(left)) => (left < had).then(|| of_better_move(0)),
            (None, Some(Value::Loss)) => Some(of_better_move(after.proof_nodes)),
            // The move may win too, so it is the opponent's defence that has to hold.
            (Some(Value::Win), None) => (after.estimate() > -DECIDED).then_some(Suspect {
                mistake,
                tested: after,
                proof_nodes: before.proof_nodes,
            }),
            (None, _) | (Some(_), None) => {
                (before.estimate() + after.estimate() >= LARGE_DROP).then(|| of_better_move(0))
            }
        }
    }
}
