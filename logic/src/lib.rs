#![doc = include_str!("../README.md")]

mod analysis;
mod best;
mod budget;
mod cell;
mod cell_set;
mod game;
mod hint;
mod level;
mod mark;
mod minimax;
mod player;
mod review;
mod rules;
mod search;
mod setup;
mod slip;
mod solver;
mod tree;
mod typed_cell;
mod verdict;

pub use analysis::{Analysis, analyze, solve};
pub use budget::{Budget, Cancel};
pub use cell::Cell;
pub use game::{Game, IllegalMove, MoveError, Outcome};
pub use hint::{Formation, Hint, Reason};
pub use level::{Level, UnknownLevel};
pub use mark::Mark;
pub use player::{Computer, choose_move};
pub use review::Review;
pub use rules::{Rules, RulesError, Size};
#[cfg(any(test, feature = "tuning"))]
#[doc(hidden)]
pub use search::tuning;
pub use setup::Setup;
pub use slip::Slip;
pub use tree::{Branch, Tree, TreeTooLarge};
pub use typed_cell::{CellParser, ParseCellError, TypedCell, parse_cell, parse_cells};
pub use verdict::{Value, Verdict};

/// A named generator, because `StdRng` may change between versions and a seed must not.
type Rng = rand::rngs::Xoshiro256PlusPlus;
