#![doc = include_str!("../README.md")]

mod builder;
mod disk;
mod encoding;
mod ending;
mod error;
mod files;
mod id;
mod log;
mod name;
mod player;
#[cfg(feature = "lobby")]
mod players;
mod problem;
mod record;
mod released;
pub mod spelling;
mod store;

pub use builder::{RecordBuilder, WrittenStep};
pub use encoding::{Text, decode};
pub use ending::Ending;
pub use error::Error;
pub use files::{is_same_file, read_file, replace_file, set_aside};
pub use id::{GameId, NotAGameId, PlayerId};
pub use log::{Contents, Entry, Log, Reading};
pub use name::{Name, NameError};
pub use player::{Player, Seat, UnknownSeat};
#[cfg(feature = "lobby")]
pub use players::{
    Account, Code, Fact, HostFiles, Key, Keyring, Players, Token, TokenHash, TournamentTerms,
};
pub use problem::{Problem, quoted};
pub use record::{Record, Step};
pub use store::{Store, Writer};
