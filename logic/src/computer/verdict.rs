//! What is known about a position: proved, or only estimated.

use std::fmt;

use crate::minimax;

/// The result of best play by both sides, for the side to move. Better values compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    /// The opponent can force a win.
    Loss,
    /// Neither side can force a win.
    Draw,
    /// The side to move can force a win.
    Win,
}

impl Value {
    pub(crate) fn for_opponent(self) -> Value {
        match self {
            Value::Loss => Value::Win,
            Value::Draw => Value::Draw,
            Value::Win => Value::Loss,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Value::Loss => "loss",
            Value::Draw => "draw",
            Value::Win => "win",
        })
    }
}

/// What is known about a move or a position, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// Certain.
    Proved {
        /// The result of best play.
        value: Value,
        /// The moves to the end of a won or lost game, this one included, when known exactly.
        plies: Option<u16>,
    },
    /// A guess, from -1 (surely lost) through 0 (even) to 1 (surely won).
    Estimated(f32),
}

impl Verdict {
    /// What a score of minimax says.
    pub(crate) fn from_minimax(score: i16) -> Verdict {
        let plies = Some(minimax::WIN.unsigned_abs() - score.unsigned_abs());
        match score {
            0 => Verdict::Proved { value: Value::Draw, plies: None },
            1.. => Verdict::Proved { value: Value::Win, plies },
            _ => Verdict::Proved { value: Value::Loss, plies },
        }
    }

    /// The verdict on the move that led to a position with this verdict.
    pub(crate) fn on_last_move(self) -> Verdict {
        match self {
            Verdict::Proved { value, plies } => {
                Verdict::Proved { value: value.for_opponent(), plies: plies.map(|plies| plies + 1) }
            }
            Verdict::Estimated(guess) => Verdict::Estimated(-guess),
        }
    }

    /// The value, if it is proved.
    pub fn value(self) -> Option<Value> {
        match self {
            Verdict::Proved { value, .. } => Some(value),
            Verdict::Estimated(_) => None,
        }
    }
}
