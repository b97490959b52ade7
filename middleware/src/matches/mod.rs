//! Matches: two contestants play a series of games, and change marks after each.

mod contestant;
mod openings;
mod series;
mod standing;
#[cfg(test)]
mod tests;

pub use contestant::{BuiltIn, Contestant, Fault};
pub use openings::Openings;
pub use series::{Ending, Match, Played};
pub use standing::{Pace, Standing};
