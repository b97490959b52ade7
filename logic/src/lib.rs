#![doc = include_str!("../README.md")]

mod analysis;
mod best;
mod budget;
mod cell;
mod game;
mod hint;
mod level;
mod mark;
mod minimax;
mod player;
mod rules;
mod search;
mod slip;
mod solver;
mod verdict;

pub use analysis::{Analysis, analyze, solve};
pub use budget::{Budget, Cancel};
pub use cell::Cell;
pub use game::{Game, IllegalMove, MoveError, Outcome};
pub use hint::{Hint, Reason};
pub use level::{Level, UnknownLevel};
pub use mark::Mark;
pub use player::{Computer, choose_move};
pub use rules::{Rules, RulesError, Size};
#[cfg(feature = "tuning")]
#[doc(hidden)]
pub use search::tuning;
pub use slip::Slip;
pub use verdict::{Value, Verdict};

/// A named generator, because `StdRng` may change between versions and a seed must not.
type Dice = rand::rngs::Xoshiro256PlusPlus;
