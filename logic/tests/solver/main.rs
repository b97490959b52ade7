//! The solver, through `analyze`, `solve` and the `best` level. Every search is bounded by nodes.

mod against_minimax;
mod known_values;
mod large_boards;
mod naive;
mod positions;
mod small_boards;
