#![doc = include_str!("../README.md")]

pub mod engine;
mod grid;
pub mod line;
mod mode;
#[cfg(feature = "web")]
mod protocol;
mod released;
pub mod report;
mod spreadsheet;
pub mod terminal;
#[cfg(feature = "web")]
pub mod web;
mod words;

pub use released::*;
