#![doc = include_str!("../README.md")]

// What the back end does.
mod read;
mod update;
mod write;

// What it does that with.
pub mod disk;
mod encoding;
mod error;
mod files;
mod log;
mod problem;
mod record;
mod store;
mod tolerance;

pub use read::{Contents, read};
pub use update::{Update, update};
pub use write::{write, write_timestamp};

pub use encoding::{Text, decode};
pub use error::Error;
pub use files::{back_up, create_folder, is_same_file, read_file, replace_file, set_aside};
pub use log::{Entry, Log};
pub use problem::{Problem, quoted};
pub use record::builder::{RecordBuilder, WrittenStep};
pub use record::ending::Ending;
pub use record::id::{GameId, NotAGameId, PlayerId};
pub use record::name::{Name, NameError};
pub use record::player::{Player, Seat, UnknownSeat};
pub use record::reading::Reading;
pub use record::{Record, Step};
pub use store::{Store, Writer};
pub use tolerance::{read_move_line, spelling};
