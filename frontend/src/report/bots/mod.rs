//! The results of matches and leagues.

mod league;
mod league_data;
mod matches;

pub use league::{league_forfeits, league_table};
pub use league_data::{league_as_csv, league_as_json};
pub use matches::{league_game, match_game, match_result, pair_result};
