//! The paths that earlier releases exported. Programs written against them still compile.

#[cfg(feature = "web")]
pub use crate::terminal::join;
pub use crate::terminal::{console, windows};
