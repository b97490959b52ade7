//! The real `tictactoe` binary, run as its users run it. One test program keeps the build short.
//!
//! What needs a pseudo-terminal runs on Unix only: the one that Windows has redraws all output.
#![expect(clippy::disallowed_methods, clippy::unwrap_used)]

mod analysis;
mod bots;
mod classic;
mod folder;
mod guest;
mod layers;
mod line_mode;
mod lobby;
mod manual;
mod presets;
mod released;
mod review;
mod saves;
#[cfg(unix)]
mod screenshot;
mod serve;
mod server;

#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod windows;
