#![doc = include_str!("../README.md")]

// The three commands.
pub mod check;
pub mod engine;
pub mod matches;

// What they share.
mod argument;
mod entrant;
mod error;
mod json;
mod output;
mod process;
mod program;
mod protocol;
mod table;
mod work;

pub use argument::{Argument, Prefer};
pub use error::Error;
pub use output::Format;
pub use process::confinement_gap;
pub use work::WorkOptions;
