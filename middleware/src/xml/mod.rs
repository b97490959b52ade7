//! Records to and from XML `step` elements. Reading goes text → `tree` → `step` and
//! `player` → `read`, which puts the steps in the order of their ids.

mod player;
mod read;
mod step;
mod tree;
mod write;

use std::path::Path;

use backend::{Log, Problem, Text};
pub(crate) use read::read;
pub(crate) use write::write;

/// The newest version that we read. A file is written in the oldest that can hold its game.
const LATEST_VERSION: u64 = 2;

/// The largest XML file, in bytes. A full 25x25 game takes 45 KiB.
const MAX_BYTES: u64 = 4 << 20;

/// Puts `text` in an XML file. If the old file has bytes that could not be read, it is kept as a
/// backup, and this returns what to tell the user.
pub(crate) fn replace_file(path: &Path, text: &str) -> Result<Option<String>, backend::Error> {
    let mut notice = None;
    if let Some(old) = backend::read_file(path, Log::LARGEST)?
        && decode(&old).is_ok_and(|decoded| decoded.warning.is_some())
    {
        notice = Some(backend::back_up(path, &old)?);
    }
    backend::replace_file(path, text.as_bytes())?;
    Ok(notice)
}

fn decode(bytes: &[u8]) -> Result<Text, Problem> {
    backend::decode(bytes, tree::declared_encoding(bytes).as_deref())
}
