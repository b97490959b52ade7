//! Files of saved games, looked at and converted without being played.

mod convert;
mod file;
mod stored_copy;

pub use convert::{Conversion, collect, convert};
pub use file::SavedFile;
pub(crate) use file::{file_messages, game_to_resume};
pub(crate) use stored_copy::{StoredCopy, add_later_moves};
