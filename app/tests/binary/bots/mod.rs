//! Checks, matches and leagues, with real bots.

#[cfg(unix)]
mod check;
#[cfg(unix)]
mod league;
mod matches;
#[cfg(unix)]
mod scripts;
#[cfg(unix)]
mod students;
