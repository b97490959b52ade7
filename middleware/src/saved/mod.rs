//! Saved games, looked at and converted without being played.

mod convert;
mod file;
mod game;
mod same_game;
mod status;

pub use convert::{Conversion, convert};
pub use file::SavedFile;
pub(crate) use file::{file_messages, game_to_resume};
pub use game::SavedGame;
pub(crate) use same_game::Held;
pub use status::Status;
