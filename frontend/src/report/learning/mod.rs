//! Analyses, solutions, reviews and the minimax tree.

mod analysis;
mod analysis_json;
mod review;
mod tree;

pub use analysis::{analysis, effort, solution};
pub use analysis_json::{analysis_as_json, solution_as_json};
pub use review::{review, review_as_json, review_progress};
pub use tree::{tree, tree_as_dot, tree_as_json};
