//! What the windows and line mode share for `load game`.

use std::path::Path;

use middleware::{Error, Problem, Source};

/// What a person typed after `load game`: nothing for the usual game, a game's id, or a path.
pub(crate) fn typed_source(text: &str) -> Source {
    let text = text.trim();
    if text.is_empty() {
        return Source::default();
    }
    match text.parse() {
        Ok(id) => Source { game: Some(id), ..Source::default() },
        Err(_) => Source { file: Some(typed_path(text).to_owned()), ..Source::default() },
    }
}

/// A way to open a game that is invalid as it was read. The command line has flags for this; a
/// window or a menu offers it instead.
#[derive(Clone, Debug)]
pub(crate) struct OtherReading {
    pub(crate) source: Source,
    /// What is wrong with the game as it was read.
    pub(crate) reason: &'static str,
    /// As in `open it on 5x5`.
    pub(crate) action: String,
}

impl OtherReading {
    pub(crate) fn for_problem(source: &Source, problem: &Problem) -> Option<OtherReading> {
        let source = Source { reading: problem.other_reading?, ..source.clone() };
        let (reason, action) = if source.reading.from_one {
            ("This game's cells look counted from 1.", "open it that way".into())
        } else {
            let size = source.reading.rules.size();
            ("This game's moves do not fit on 3x3.", format!("open it on {size}"))
        };
        Some(OtherReading { source, reason, action })
    }

    pub(crate) fn for_error(source: &Source, error: &Error) -> Option<OtherReading> {
        let Error::Invalid { problem, .. } = error else { return None };
        OtherReading::for_problem(source, problem)
    }
}

/// A file that is dropped on a terminal arrives in quotes.
pub(crate) fn typed_path(text: &str) -> &Path {
    Path::new(text.trim().trim_matches(['"', '\'']))
}
