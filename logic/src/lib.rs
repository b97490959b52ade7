#![doc = include_str!("../README.md")]

// The core: the rules, and minimax.
mod cell;
mod game;
mod mark;
mod minimax;
mod rules;
mod typed_cell;

// The computer player on larger boards, and what it can teach. The core uses neither.
mod computer;
mod learning;

pub use cell::Cell;
pub use computer::budget::{Budget, Cancel};
pub use computer::formation::Formation;
pub use computer::level::{Level, UnknownLevel};
pub use computer::player::{Computer, choose_move};
pub use computer::search::tuning;
pub use computer::verdict::{Value, Verdict};
pub use game::{Game, IllegalMove, MoveError, Outcome};
pub use learning::analysis::{Analysis, analyze, solve};
pub use learning::hint::{Hint, Reason};
pub use learning::judge::{Advice, Judge, Judgement, Mistake, Summary, advise};
pub use learning::tree::{Branch, Tree, TreeTooLarge};
pub use mark::Mark;
pub use rules::{DIRECTIONS, Rules, RulesError, Size};
pub use typed_cell::{CellParser, ParseCellError, TypedCell, parse_cell, parse_cells};

/// Not `StdRng`, which may change between versions: a seed must always give the same moves.
type Rng = rand::rngs::Xoshiro256PlusPlus;
