#![doc = include_str!("../README.md")]

// The core: the rules, and minimax.
mod cell;
mod game;
mod mark;
mod minimax;
mod rules;
mod typed_cell;

// The extras, which use the core and are unknown to it.
mod computer;
mod learning;

pub use cell::Cell;
pub use computer::budget::{Budget, Cancel};
pub use computer::formation::Formation;
pub use computer::level::{Level, UnknownLevel};
pub use computer::player::{Computer, choose_move};
#[cfg(any(test, feature = "tuning"))]
#[doc(hidden)]
pub use computer::search::tuning;
pub use computer::setup::Setup;
pub use computer::verdict::{Value, Verdict};
pub use game::{Game, IllegalMove, MoveError, Outcome};
pub use learning::analysis::{Analysis, analyze, solve};
pub use learning::hint::{Hint, Reason};
pub use learning::judge::{Advice, Judge, Judgement, Mistake, Summary, advise};
pub use learning::tree::{Branch, Tree, TreeTooLarge};
pub use mark::Mark;
pub use rules::{Rules, RulesError, Size};
pub use typed_cell::{CellParser, ParseCellError, TypedCell, parse_cell, parse_cells};

/// A named generator, because `StdRng` may change between versions and a seed must not.
type Rng = rand::rngs::Xoshiro256PlusPlus;
