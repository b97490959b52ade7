#![doc = include_str!("../README.md")]

// The core: a game as a record, the lines of game.txt, and the file on disk.
mod builder;
pub mod disk;
mod encoding;
mod error;
mod files;
mod log;
mod problem;
mod reading;
mod record;
pub mod spelling;
mod store;

mod released;

pub use builder::{RecordBuilder, WrittenStep};
pub use encoding::{Text, decode};
pub use error::Error;
pub use files::{create_folder, is_same_file, read_file, replace_file, set_aside};
pub use log::{Contents, Entry, Log, read_move_line};
pub use problem::{Problem, quoted};
pub use reading::Reading;
pub use record::ending::Ending;
pub use record::id::{GameId, NotAGameId, PlayerId};
pub use record::name::{Name, NameError};
pub use record::player::{Player, Seat, UnknownSeat};
pub use record::{Record, Step};
pub use store::{Store, Writer};
