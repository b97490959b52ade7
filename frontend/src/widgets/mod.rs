//! The parts that every full-screen window is made of.

mod bars;
mod board;
mod canvas;
mod cell_entry;
pub(crate) mod choice;
mod event;
pub(crate) mod event_loop;
mod field;
pub(crate) mod form;
mod theme;

pub(crate) use bars::Control;
pub(crate) use board::{Board, Note, Scroll, has_digit_keys};
pub(crate) use canvas::{Canvas, Target, Targets, clipped};
pub(crate) use cell_entry::{CellEntry, Entered};
pub(crate) use event::Event;
pub(crate) use field::Field;
pub(crate) use theme::Theme;
