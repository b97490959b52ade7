//! Checks, matches and leagues, with real bots.

#[cfg(unix)]
mod check;
#[cfg(unix)]
mod confinement;
#[cfg(unix)]
mod downloads;
#[cfg(unix)]
mod functions;
#[cfg(unix)]
mod interpreters;
#[cfg(unix)]
mod league;
mod matches;
#[cfg(unix)]
mod scripts;
#[cfg(unix)]
mod students;
