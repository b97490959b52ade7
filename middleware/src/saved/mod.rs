//! Saved games, looked at and converted without being played.

mod convert;
mod file;
mod game;
mod sameness;
mod status;

pub use convert::{Conversion, convert};
pub use file::SavedFile;
pub(crate) use file::{game_to_resume, remarks};
pub use game::SavedGame;
pub(crate) use sameness::{find_same, moves_behind};
pub use status::Status;
