//! The commands that host a lobby or join one.

mod args;
mod choose_class;
mod from_menu;
mod lesson;
mod serve;

use std::path::{Path, PathBuf};

use clap::Subcommand;
use join::LobbyUrl;
use lobby::{Class, FOLDER};
use middleware::Name;

use self::args::{LessonArgs, ServeArgs};
pub(crate) use self::from_menu::host_a_lesson;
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

pub(crate) fn run(command: Command, dir: Option<&Path>) -> Result<(), Failure> {
    match command {
        Command::Lesson(args) => lesson::run(&args, &home_of_classes(dir)?),
        Command::Serve(args) => serve::serve(args, dir.unwrap_or(Path::new("."))),
        Command::Host { new_key } => serve::host(dir, new_key),
        Command::Join { url, name } => Ok(join::run(&url, name)?),
    }
}

/// The folder that the user has named; or the current one, if it has classes; or else one that
/// is the same wherever the program is started.
fn home_of_classes(dir: Option<&Path>) -> Result<PathBuf, Failure> {
    let here = Path::new(".");
    let has_lobby = |class: &Class| class.folder.join(FOLDER).is_dir();
    let home = match dir {
        Some(dir) => dir.to_owned(),
        None if Class::all(here).is_ok_and(|all| all.iter().any(has_lobby)) => here.to_owned(),
        None => std::env::home_dir()
            .ok_or(Failure::usage("you have no home folder; name one for classes with --dir"))?
            .join("Tic-tac-toe"),
    };
    Ok(std::path::absolute(home)?)
}
