//! The solver, through `analyze`, `solve`, the judge and the `best` level.
//! Every search is bounded by nodes.

mod against_minimax;
mod known_values;
mod large_boards;
mod naive;
mod positions;
mod reviews;
mod small_boards;
