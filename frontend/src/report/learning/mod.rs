//! Analyses, solutions and the minimax tree.

mod analysis;
mod analysis_json;
mod tree;

pub use analysis::{analysis, effort, solution};
pub use analysis_json::{analysis_as_json, solution_as_json};
pub use tree::{tree, tree_as_dot, tree_as_json};
