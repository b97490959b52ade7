//! Matches and leagues, with real bots.

#[cfg(unix)]
mod league;
mod matches;
