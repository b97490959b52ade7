#![doc = include_str!("../README.md")]

// The core: the two windows and line mode, and what they are made of.
pub mod console;
mod grid;
pub mod line;
mod mode;
mod widgets;
pub mod windows;
mod words;

// The extras.
pub mod engine;
#[cfg(feature = "web")]
pub mod join;
#[cfg(feature = "web")]
mod protocol;
pub mod report;
#[cfg(feature = "web")]
pub mod web;

mod released;

pub use released::terminal;
