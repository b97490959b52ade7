//! The parts that every full-screen window is made of.

mod bars;
mod board;
mod canvas;
pub(crate) mod choice;
mod event;
mod field;
mod theme;

pub(crate) use bars::Control;
pub(crate) use board::{Board, Note, Scroll, digit_cell, has_digit_keys, step_cursor};
pub(crate) use canvas::{Canvas, Target, Targets, clipped};
pub(crate) use event::Event;
pub(crate) use field::Field;
pub(crate) use theme::Theme;
