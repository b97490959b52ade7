//! The computer player on any board. `player` has its ten levels, and `best` picks the method:
//! minimax on a small board, the `solver` where a proof is in reach, and the `search` beyond that.

pub(crate) mod best;
pub(crate) mod budget;
mod cell_set;
pub(crate) mod formation;
pub(crate) mod level;
pub(crate) mod player;
pub(crate) mod search;
pub(crate) mod solver;
pub(crate) mod verdict;
