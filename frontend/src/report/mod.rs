//! What the commands that play nothing print, as text and as JSON.

mod game_json;
mod games;
mod learning;

pub use game_json::game_as_json;
pub(crate) use games::latest_games;
pub use games::{game, games};
pub use learning::{
    analysis, analysis_as_json, effort, review, review_as_json, review_progress, solution,
    solution_as_json, tree, tree_as_dot, tree_as_json,
};
