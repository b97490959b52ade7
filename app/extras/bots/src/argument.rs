//! A level or a bot as it is typed on the command line.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use logic::Level;

const UNKNOWN: &str = "a player is easy, medium, best or cmd:PATH, or a folder or file that \
                       exists; levels also go from 1 to 10";

/// One argument of `check` or `match`. A path may hold a whole class.
#[derive(Clone, Debug)]
pub struct Argument {
    pub(crate) typed: String,
    pub(crate) kind: ArgumentKind,
}

#[derive(Clone, Debug)]
pub(crate) enum ArgumentKind {
    Level(Level),
    /// What follows `cmd:`.
    Command(String),
    Path(PathBuf),
}

/// What an argument means that is both a level and a path, such as a student's folder called `7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prefer {
    /// As `match` does.
    Level,
    /// As `check` does.
    Path,
}

impl Argument {
    /// An error says what an argument may be.
    pub fn parse(argument: OsString, prefer: Prefer) -> Result<Argument, &'static str> {
        let typed = argument.display().to_string();
        let command = typed.strip_prefix("cmd:").filter(|text| !text.trim().is_empty());
        let path = Some(PathBuf::from(argument)).filter(|path| path.exists());
        let level = typed.parse().ok().filter(|_| prefer == Prefer::Level || path.is_none());
        let kind = match (command, level, path) {
            (Some(text), ..) => ArgumentKind::Command(text.to_owned()),
            (None, Some(level), _) => ArgumentKind::Level(level),
            (None, None, Some(path)) => ArgumentKind::Path(path),
            (None, None, None) => return Err(UNKNOWN),
        };
        Ok(Argument { typed, kind })
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        match &self.kind {
            ArgumentKind::Path(path) => Some(path),
            ArgumentKind::Level(_) | ArgumentKind::Command(_) => None,
        }
    }

    /// Whether it was taken for a level, though a path has that name too.
    pub(crate) fn hides_a_path(&self) -> bool {
        matches!(self.kind, ArgumentKind::Level(_)) && Path::new(&self.typed).exists()
    }

    /// Whether both name one player, however a path is spelt.
    pub(crate) fn is_same(&self, other: &Argument) -> bool {
        match (self.path(), other.path()) {
            (Some(own), Some(other)) => own.canonicalize().ok() == other.canonicalize().ok(),
            (None, None) => self.typed == other.typed,
            _ => false,
        }
    }

    /// What must be typed to give it to `match`.
    pub(crate) fn for_match(&self) -> String {
        match self.path() {
            Some(path) if self.typed.parse::<Level>().is_ok() || self.typed.starts_with('-') => {
                for_shell(Path::new(".").join(path).as_os_str())
            }
            Some(path) => for_shell(path.as_os_str()),
            None => for_shell(self.typed.as_ref()),
        }
    }
}

/// Whether a character would steer a terminal, or turn the text around it.
pub(crate) fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The word as it must be typed into this system's shell.
pub(crate) fn for_shell(word: &OsStr) -> String {
    let is_plain =
        |c: char| c.is_alphanumeric() || "-_./:".contains(c) || cfg!(windows) && c == '\\';
    match word.to_str() {
        Some(text) if text.chars().all(is_plain) => text.to_owned(),
        // A backslash before the closing quote would escape it.
        _ if cfg!(windows) => {
            format!("\"{}\"", word.to_string_lossy().trim_end_matches('\\').replace('"', "\\\""))
        }
        _ => in_single_quotes(word.as_encoded_bytes()),
    }
}

/// What cannot be printed is left to `printf`, which every shell has.
fn in_single_quotes(word: &[u8]) -> String {
    let by_printf = |bytes: &[u8]| {
        let octal: String = bytes.iter().map(|byte| format!("\\{byte:03o}")).collect();
        format!("'\"$(printf '{octal}')\"'")
    };
    let mut quoted = String::from("'");
    for chunk in word.utf8_chunks() {
        for c in chunk.valid().chars() {
            match c {
                '\'' => quoted += r"'\''",
                // The shell would drop a line end that `printf` wrote.
                _ if is_unprintable(c) && c != '\n' => {
                    quoted += &by_printf(c.to_string().as_bytes())
                }
                _ => quoted.push(c),
            }
        }
        if !chunk.invalid().is_empty() {
            quoted += &by_printf(chunk.invalid());
        }
    }
    quoted + "'"
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::ffi::OsStrExt;

    use super::*;

    #[test]
    fn a_shell_reads_any_word_back_as_it_was() {
        for word in [
            "ann!".as_bytes(),
            "Zoë O'Lee $x".as_bytes(),
            "a\u{202e}b\u{1b}\nc".as_bytes(),
            b"Zo\xEB",
        ] {
            let typed = for_shell(OsStr::from_bytes(word));
            assert!(typed.starts_with('\'') && !typed.contains(['\u{202e}', '\u{1b}']), "{typed}");
            let mut shell = std::process::Command::new("sh");
            assert_eq!(
                shell.args(["-c", &format!("printf %s {typed}")]).output().unwrap().stdout,
                word
            );
        }
    }
}
