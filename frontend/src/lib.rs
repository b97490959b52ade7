#![doc = include_str!("../README.md")]

pub mod console;
mod grid;
mod last_game;
pub mod line;
mod loading;
mod menu;
pub mod presets;
pub mod report;
pub mod widgets;
pub mod windows;
pub mod words;

pub use menu::Exit;
