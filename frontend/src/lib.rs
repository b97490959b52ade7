#![doc = include_str!("../README.md")]

pub mod console;
pub mod engine;
mod grid;
#[cfg(feature = "web")]
pub mod join;
pub mod line;
mod mode;
pub mod report;
#[cfg(feature = "web")]
pub mod web;
mod widgets;
pub mod windows;
mod words;
