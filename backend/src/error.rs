use std::io;
use std::path::{Path, PathBuf};

use crate::{GameId, Problem};

/// Why a file could not be read or changed.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The system refused to read.
    #[error("cannot read {}: {cause}", path.display())]
    Read {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The system refused to write. The file is as it was.
    #[error("cannot write {}: {cause}", path.display())]
    Write {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The file holds something else, such as an essay, so no game is added to it.
    #[error("{}: {why}", path.display())]
    NotALog {
        /// The file.
        path: PathBuf,
        /// What was found in it.
        why: Problem,
    },
    /// The game in the log is no longer the one that the change was made to.
    #[error("{0} was changed by another program")]
    Changed(GameId),
}

impl Error {
    /// For `map_err`, on a failure to read `path`.
    pub fn reading(path: &Path) -> impl Fn(io::Error) -> Error {
        |cause| Error::Read { path: path.to_owned(), cause }
    }

    /// For `map_err`, on a failure to write `path`.
    pub fn writing(path: &Path) -> impl Fn(io::Error) -> Error {
        |cause| Error::Write { path: path.to_owned(), cause }
    }
}
