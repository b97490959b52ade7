//! Running somebody else's program as a bot, for a check or a match.

mod connection;
pub(crate) mod explain;
mod fault;
mod forms;
mod launch;
mod log_folder;
mod pacing;
mod recorder;
pub(crate) mod request;
mod runner;
mod transcript;

use std::ffi::OsString;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub(crate) use fault::{BotReport, Exchange, Fault, Miss, MissKind};
use forms::Forms;
use launch::Launch;
pub(crate) use log_folder::LogFolder;
use pacing::History;
pub(crate) use pacing::PausePolicy;
pub(crate) use recorder::Recorder;
pub(crate) use runner::{BotOptions, Runner};
pub(crate) use transcript::{LineKind, Transcript};

/// How to run a bot. Clones share what is learnt about it.
#[derive(Clone, Debug)]
pub(crate) struct Program {
    pub(crate) launch: Launch,
    short_name: String,
    pub(crate) history: Arc<History>,
    forms: Arc<Mutex<Forms>>,
}

impl Program {
    /// The file that `text` names, if there is one; otherwise a command line. Its words are split
    /// as a shell would split them, but no shell runs.
    pub(crate) fn parse(text: &str) -> Program {
        let path = Path::new(text);
        if path.is_file() {
            // A bare name would be looked for on the PATH.
            let is_bare = path.parent() == Some(Path::new(""));
            return Program::at(&Path::new(if is_bare { "." } else { "" }).join(text));
        }
        match &split(text, cfg!(windows))[..] {
            [] => {
                let why = format!("{text}: no such file, and a quote is not closed");
                Program::new(Launch::Nothing(why), text.to_owned())
            }
            [executable] => Program::at(Path::new(executable)),
            words => Program::new(Launch::Words(words.to_vec()), text.to_owned()),
        }
    }

    /// A folder that holds `bot.py`, `Bot.java` or an executable `bot`, or one file of those
    /// kinds. It runs in its own folder.
    pub(crate) fn from_path(path: &Path) -> Program {
        // `.` and `..` are no names.
        let named = path.file_name().is_none().then(|| path.canonicalize().ok()).flatten();
        Program::new(Launch::of_path(path), file_name(named.as_deref().unwrap_or(path)))
    }

    /// An executable, run with no arguments.
    pub(crate) fn at(path: &Path) -> Program {
        Program::new(Launch::Words(vec![path.into()]), file_name(path))
    }

    fn new(launch: Launch, short_name: String) -> Program {
        Program { launch, short_name, history: Arc::default(), forms: Arc::default() }
    }

    /// The name of the file or folder without the folders around it, or else the whole command line.
    pub(crate) fn short_name(&self) -> String {
        self.short_name.clone()
    }

    pub(crate) fn forms(&self) -> MutexGuard<'_, Forms> {
        self.forms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).display().to_string()
}

/// On Windows a backslash separates folders, and escapes nothing.
fn split(line: &str, keep_backslashes: bool) -> Vec<OsString> {
    // No argument can hold a NUL, so it stands in for the backslash.
    let line = if keep_backslashes { line.replace('\\', "\0") } else { line.to_owned() };
    let words = shell_words::split(&line).unwrap_or_default();
    words.iter().map(|word| word.replace('\0', "\\").into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_group_words_and_a_windows_path_keeps_its_backslashes() {
        assert_eq!(split(r"java -cp 'Ann Lee' a\ b", false), ["java", "-cp", "Ann Lee", "a b"]);
        assert_eq!(split(r#"py "C:\Ann Lee\" bots\a"#, true), ["py", r"C:\Ann Lee\", r"bots\a"]);
    }

    #[test]
    fn a_file_that_exists_is_not_split() {
        let folder = tempfile::tempdir().unwrap();
        let file = tempfile::Builder::new().prefix("Ann's bot ").tempfile_in(&folder).unwrap();
        let whole = Launch::Words(vec![file.path().into()]);
        assert_eq!(Program::parse(file.path().to_str().unwrap()).launch, whole);
        assert!(matches!(Program::parse("Ann's bot").launch, Launch::Nothing(_)));
    }
}
