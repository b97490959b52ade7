//! The terminal interface. [`windows`] is local play and `join` is the lobby's client. Both are
//! made of the same `widgets`, and reach the terminal only through [`console`].

pub mod console;
mod event_loop;
#[cfg(feature = "web")]
pub mod join;
mod widgets;
pub mod windows;
