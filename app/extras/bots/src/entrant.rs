//! Who plays in a match or is checked, and what they are called.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use logic::Level;

use crate::program::Program;

const UNKNOWN: &str = "a player is easy, medium, best or cmd:PATH, or a folder or file that \
                       exists; levels also go from 1 to 10";

/// A level or a bot.
#[derive(Clone, Debug)]
pub struct Entrant {
    pub(crate) typed: String,
    pub(crate) kind: EntrantKind,
    /// The folder or file, for a bot that was given as a path.
    path: Option<PathBuf>,
}

#[derive(Clone, Debug)]
pub(crate) enum EntrantKind {
    Level(Level),
    Bot(Program),
}

/// What an argument means that is both a level and a path, such as a student's folder called `7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prefer {
    /// As `match` does.
    Level,
    /// As `check` does.
    Path,
}

impl Entrant {
    /// Reads one argument.
    pub fn parse(argument: OsString, prefer: Prefer) -> Result<Entrant, &'static str> {
        let typed = argument.display().to_string();
        let command = typed.strip_prefix("cmd:").filter(|text| !text.trim().is_empty());
        let path = Some(PathBuf::from(argument)).filter(|path| path.exists());
        let level = typed.parse().ok().filter(|_| prefer == Prefer::Level || path.is_none());
        let (kind, path) = match (command, level, path) {
            (Some(text), ..) => (EntrantKind::Bot(Program::parse(text)), None),
            (None, Some(level), _) => (EntrantKind::Level(level), None),
            (None, None, Some(path)) => (EntrantKind::Bot(Program::from_path(&path)), Some(path)),
            (None, None, None) => return Err(UNKNOWN),
        };
        Ok(Entrant { typed, kind, path })
    }

    pub(crate) fn level(&self) -> Option<Level> {
        match self.kind {
            EntrantKind::Level(level) => Some(level),
            EntrantKind::Bot(_) => None,
        }
    }

    /// Whether it was taken for a level, though a path has that name too.
    pub(crate) fn hides_a_path(&self) -> bool {
        self.level().is_some() && Path::new(&self.typed).exists()
    }

    /// Whether both name one player, however a path is spelt.
    pub(crate) fn is_same(&self, other: &Entrant) -> bool {
        match (&self.path, &other.path) {
            (Some(own), Some(other)) => own.canonicalize().ok() == other.canonicalize().ok(),
            (None, None) => self.typed == other.typed,
            _ => false,
        }
    }

    /// The argument that means this player to `match`.
    pub(crate) fn for_match(&self) -> String {
        let is_mistaken = self.typed.parse::<Level>().is_ok() || self.typed.starts_with('-');
        if self.path.is_some() && is_mistaken {
            format!("./{}", self.typed)
        } else {
            self.typed.clone()
        }
    }

    fn short_name(&self) -> String {
        match &self.kind {
            EntrantKind::Level(level) => level.to_string(),
            EntrantKind::Bot(program) => program.short_name(),
        }
    }
}

/// What the players are called, for people. Two paths of one name keep their folders, and in a
/// league so do two `cmd:` files. Players that are still called the same get a letter.
pub(crate) fn names(players: &[Entrant]) -> Vec<String> {
    let is_shared =
        |names: &[String], name: &str| names.iter().filter(|&other| other == name).count() > 1;
    let short: Vec<String> = players.iter().map(Entrant::short_name).collect();
    let names = players.iter().zip(&short).map(|(player, name)| {
        if is_shared(&short, name) && (players.len() > 2 || player.path.is_some()) {
            player.typed.trim_start_matches("cmd:").to_owned()
        } else {
            name.clone()
        }
    });
    let names: Vec<String> = names.collect();
    let lettered = names.iter().zip(('A'..='Z').cycle()).map(|(name, letter)| {
        if is_shared(&names, name) { format!("{name} {letter}") } else { name.clone() }
    });
    lettered.collect()
}

/// What they are called in JSON and CSV: a path as it is for people, and all else as it was typed.
pub(crate) fn names_in_data(players: &[Entrant]) -> Vec<String> {
    let named = players.iter().zip(names(players));
    named
        .map(|(player, name)| if player.path.is_some() { name } else { player.typed.clone() })
        .collect()
}
