#![doc = include_str!("../README.md")]

// The three commands.
pub mod check;
pub mod engine;
pub mod matches;

// What they share.
mod entrant;
mod error;
mod json;
mod output;
mod process;
mod program;
mod protocol;
mod table;

pub use entrant::{Entrant, Prefer};
pub use error::Error;
pub use output::Format;
