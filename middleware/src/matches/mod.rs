//! Matches: every pair of contestants plays a series of games, and changes marks after each.
//!
//! A [`League`] plays the games and gives a [`Report`] of each, which [`Results`] add up.

mod archive;
mod contestant;
mod league;
mod openings;
mod referee;
mod released;
mod results;
mod schedule;
mod standing;
#[cfg(test)]
mod tests;

pub use archive::Archive;
pub use contestant::{BuiltIn, Contestant, Debrief, Fault, Timing};
pub use league::League;
pub use openings::Openings;
pub use referee::{GameResult, Played, Report};
pub use released::{Ending, Match};
pub use results::{Forfeit, Results};
pub use standing::{Pace, Standing};
