use std::io;

/// Why a check or a match could not be run to its end.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The options do not go together.
    #[error("{0}")]
    Usage(String),
    /// Something that the run needs cannot be used.
    #[error("{0}")]
    Failed(String),
    /// A file could not be read or written.
    #[error(transparent)]
    File(#[from] backend::Error),
    /// A file of openings, or a log, is missing or wrong.
    #[error(transparent)]
    Content(#[from] middleware::Error),
    /// The result could not be written.
    #[error(transparent)]
    Output(io::Error),
}
