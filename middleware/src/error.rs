use std::path::{Path, PathBuf};

use backend::{GameId, Problem};
use logic::RulesError;

use crate::Refusal;

/// Why the controller could not do what it was asked. The game is as it was, unless said otherwise.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The command is against the rules.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The board and the line length do not go together.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// A file could not be read or written.
    #[error(transparent)]
    File(#[from] backend::Error),
    /// The change could not be saved, so it was not made.
    #[error("not saved, so not played: {0}. To keep saves in another folder, use --dir")]
    NotSaved(backend::Error),
    /// Another program got there first. The controller now holds the game as that program left it.
    #[error("{0} was changed by another program, so this was not played")]
    Changed(GameId),
    /// There is no such file.
    #[error("there is no file {}", .0.display())]
    Missing(PathBuf),
    /// A file's content is wrong.
    #[error("{}: {problem}", path.display())]
    Invalid {
        /// The file.
        path: PathBuf,
        /// Where in it, and what.
        problem: Problem,
    },
    /// No saved game is waiting to be finished.
    #[error("there is no game to resume in {}", std::path::absolute(.0).as_ref().unwrap_or(.0).display())]
    NothingToResume(PathBuf),
}

impl Error {
    /// A fault in the content of the file at `path`.
    pub fn invalid(path: &Path, problem: Problem) -> Error {
        Error::Invalid { path: path.to_owned(), problem }
    }

    /// A fault of a file as a whole, on no one line.
    pub fn about(path: &Path, code: &'static str, message: impl Into<String>) -> Error {
        Error::invalid(path, Problem::new(code, None, message))
    }
}
