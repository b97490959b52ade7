//! The parts that every full-screen window is made of.

mod bars;
mod board;
mod canvas;
mod cell_entry;
pub mod choice;
mod event;
pub mod event_loop;
mod field;
pub mod form;
mod theme;

pub use bars::Control;
pub use board::{BoardWidget, Note, Scroll, has_digit_keys};
use canvas::Targets;
pub use canvas::{Canvas, Target, clipped};
pub use cell_entry::{CellEntry, Entered};
pub use event::Event;
pub use field::Field;
pub use theme::Theme;
