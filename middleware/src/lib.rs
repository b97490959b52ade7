#![doc = include_str!("../README.md")]

mod change;
mod clock;
mod command;
mod computer;
mod controller;
mod error;
mod saved_files;
mod saved_game;
mod session;
mod settings;
mod setup_file;
mod status;
mod xml;

// Front ends do not know the back end, so the values that they need come through here.
pub use backend::{
    Ending, GameId, Name, NameError, Player, PlayerId, Problem, Reading, Record, Seat, Step,
    write_timestamp,
};
pub use change::{Change, ChangeKind, Revision};
pub use clock::{Clock, SystemClock};
pub use command::{Command, Refusal};
pub use computer::ComputerTurn;
pub use controller::{Controller, Score, Source};
pub use error::Error;
pub use saved_files::{Conversion, SavedFile, collect, convert};
pub use saved_game::SavedGame;
pub use session::{Pending, Session};
pub use settings::{Settings, Side};
pub use status::Status;

/// The log's name in a folder of saves.
pub const LOG_FILE: &str = "game.txt";

/// The name, in a folder of saves, of the file that holds the game last played.
pub const XML_FILE: &str = "game.xml";
