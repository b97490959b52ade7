//! Matches: every pair of contestants plays a series of games, and changes marks after each.
//!
//! A [`League`] plays the games and gives a [`Report`] of each, which [`Results`] add up.
//! An [`Exam`] plays no game: it asks a bot for its move in many positions, and marks each answer.

mod archive;
mod contestant;
mod exam;
mod league;
mod log_folder;
mod openings;
mod referee;
mod released;
mod results;
mod schedule;
mod standing;
#[cfg(test)]
mod tests;
mod transcript;

pub use archive::Archive;
pub use contestant::{BuiltIn, Contestant, Debrief, Exchange, Fault, Timing};
pub use exam::{
    Answer, Candidate, Conduct, Exam, Flaw, Marks, Miss, MissKind, Mistake, Progress, Reply, Stop,
};
pub use league::League;
pub use log_folder::LogFolder;
pub use openings::Openings;
pub use referee::{GameResult, Played, Report};
pub use released::{Ending, Match};
pub use results::{Forfeit, Results};
pub use standing::{Pace, Standing};
pub use transcript::{LineKind, Transcript};
