//! The paths that earlier releases exported. Programs written against them still compile.

/// Another path to the terminal's modules.
pub mod terminal {
    #[cfg(feature = "web")]
    pub use crate::join;
    pub use crate::{console, windows};
}
