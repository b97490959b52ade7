//! Running somebody else's program as a bot, for a check or a match.

mod connection;
pub(crate) mod explain;
mod fault;
mod forms;
mod function;
pub(crate) mod java;
mod launch;
mod log_folder;
mod pacing;
pub(crate) mod python;
mod recorder;
pub(crate) mod request;
mod runner;
mod transcript;

use std::ffi::OsString;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

pub(crate) use fault::{BotReport, Diagnosis, Exchange, Fault, Miss, MissKind};
use forms::Forms;
pub(crate) use function::Call;
pub(crate) use launch::Launch;
pub(crate) use log_folder::LogFolder;
use pacing::History;
pub(crate) use pacing::PausePolicy;
pub(crate) use recorder::Recorder;
pub(crate) use runner::{BotOptions, Runner};
pub(crate) use transcript::{LineKind, Transcript};

/// How to run a bot. Clones share what is learnt about it.
#[derive(Clone, Debug)]
pub(crate) struct Program {
    /// An error says why there is nothing to run.
    launch: Result<Arc<Launch>, String>,
    history: Arc<History>,
    forms: Arc<Mutex<Forms>>,
    /// Whether it answers only if it is sent no `INFO` line, once that has been tried.
    fails_on_info: Arc<OnceLock<bool>>,
}

impl Program {
    pub(crate) fn new(launch: Launch) -> Program {
        // Our adapter understands the first form.
        let forms = if launch.is_function { Forms::settled() } else { Forms::default() };
        Program {
            launch: Ok(Arc::new(launch)),
            forms: Arc::new(forms.into()),
            ..Program::unusable(String::new())
        }
    }

    /// A program that cannot be started, for this reason.
    pub(crate) fn unusable(why: String) -> Program {
        Program {
            launch: Err(why),
            history: Arc::default(),
            forms: Arc::default(),
            fails_on_info: Arc::default(),
        }
    }

    /// The file that `text` names, if there is one; otherwise a command line. Its words are split
    /// as a shell would split them, but no shell runs. It comes with a short name: the file's, or
    /// else the whole line.
    pub(crate) fn of_command(text: &str) -> (Program, String) {
        let path = Path::new(text);
        let words = if path.is_file() {
            // A bare name would be looked for on the PATH.
            let is_bare = path.parent() == Some(Path::new(""));
            vec![Path::new(if is_bare { "." } else { "" }).join(text).into()]
        } else {
            split(text, cfg!(windows))
        };
        let name = match &words[..] {
            [] => {
                return (
                    Program::unusable(format!("{text}: no such file, and a quote is not closed")),
                    text.to_owned(),
                );
            }
            [file] => Path::new(file).file_name().unwrap_or(file).display().to_string(),
            _ => text.to_owned(),
        };
        (Program::new(Launch { words, ..Launch::default() }), name)
    }

    /// Whether it is a student's function, and not a program that speaks the protocol.
    pub(crate) fn is_function(&self) -> bool {
        self.launch.as_ref().is_ok_and(|launch| launch.is_function)
    }

    pub(crate) fn forms(&self) -> MutexGuard<'_, Forms> {
        self.forms.lock().unwrap_or_else(PoisonError::into_inner)
    }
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
        let words =
            |text: &str| Program::of_command(text).0.launch.map(|launch| launch.words.clone());
        assert_eq!(words(file.path().to_str().unwrap()).unwrap(), [file.path()]);
        assert!(words("Ann's bot").is_err());
    }
}
