//! The real `tictactoe` binary, run as its users run it. One test program keeps the build short.
#![expect(clippy::disallowed_methods, clippy::unwrap_used)]

mod analysis;
mod classic;
mod folder;
mod layers;
mod line_mode;
mod lobby;
mod manual;
mod matches;
mod saves;
mod screenshot;
mod serve;
mod server;
mod terminal;
mod windows;
