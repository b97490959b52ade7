#![doc = include_str!("../README.md")]

pub mod console;
mod grid;
pub mod line;
mod mode;
pub mod report;
pub mod widgets;
pub mod windows;
pub mod words;

pub use mode::Exit;
