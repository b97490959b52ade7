//! What the commands that play nothing print, as text and as JSON.

mod analysis;
mod analysis_json;
mod game_json;
mod games;
mod league;
mod league_data;
mod matches;
pub(crate) mod spreadsheet;
mod tree;

pub use analysis::{analysis, effort, solution};
pub use analysis_json::{analysis_as_json, solution_as_json};
pub use game_json::game_as_json;
pub(crate) use games::latest_games;
pub use games::{game, games};
pub use league::{league_forfeits, league_table};
pub use league_data::{league_as_csv, league_as_json};
pub use matches::{league_game, match_game, match_result, pair_result};
pub use tree::{tree, tree_as_dot, tree_as_json};
