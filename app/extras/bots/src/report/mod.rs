//! The results of matches, leagues and checks.

mod check;
mod check_data;
mod forfeits;
mod league;
mod league_data;
mod matches;
mod mistake;
mod table;

pub use check::{check_report, check_table, check_verdict, command_line};
pub use check_data::{check_as_csv, check_as_json};
pub use forfeits::league_forfeits;
pub use league::league_table;
pub use league_data::{league_as_csv, league_as_json};
pub use matches::{league_game, match_game, match_progress, match_result, pair_result};
