//! The commands that host a lobby or join one.

mod args;
mod lesson;
mod serve;

use std::path::Path;

use clap::Subcommand;
use join::LobbyUrl;
use middleware::Name;

use self::args::{LessonArgs, ServeArgs};
use crate::failure::Failure;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Start a class's lobby on the local network, and open the host's page
    Lesson(LessonArgs),
    /// Host the lobby and the classic form game, for browsers and `join`
    Serve(ServeArgs),
    /// Print a link to the running lobby's host page, which works once
    Host {
        /// Make a new key first, so that the old one and every open page stop working
        #[arg(long)]
        new_key: bool,
    },
    /// Play others in a lobby that `tictactoe serve` hosts
    Join {
        /// The lobby's address, such as 192.168.1.7:8080
        url: LobbyUrl,
        /// Sign in with this nickname, or continue as it
        #[arg(long)]
        name: Option<Name>,
    },
}

pub(crate) fn run(command: Command, folder: &Path) -> Result<(), Failure> {
    match command {
        Command::Lesson(args) => lesson::run(args, folder),
        Command::Serve(args) => serve::serve(args, folder),
        Command::Host { new_key } => serve::host(folder, new_key),
        Command::Join { url, name } => Ok(join::run(&url, name)?),
    }
}
