use std::io;
use std::path::Path;

use super::Log;
use super::line_kind::MAX_LENGTH;
use crate::encoding::{self, Wide};
use crate::{Error, disk};

/// What a file of saved games holds, as told by its content.
#[derive(Debug)]
pub enum Contents {
    /// Lines in the game.txt format.
    Log(Box<Log>),
    /// Something in angle brackets, for a layer above to read.
    Markup(Vec<u8>),
}

impl Contents {
    /// `None` if there is no such file. A UTF-8 log is read in pieces, and is never whole in memory.
    pub fn read(path: &Path) -> Result<Option<Contents>, Error> {
        Contents::read_from(path).map_err(Error::reading(path))
    }

    pub(crate) fn read_from(path: &Path) -> io::Result<Option<Contents>> {
        let (mut log, mut in_chunks) = (Log::default(), None);
        let rest = disk::read_in_chunks(path, 0, Log::LARGEST, |bytes| {
            let is_plain = || Wide::of(bytes).is_none() && !encoding::opens_with_a_tag(bytes);
            if *in_chunks.get_or_insert_with(is_plain) {
                read_whole_lines(bytes, &mut log);
            }
        })?;
        Ok(rest.map(|bytes| {
            let tagged = log.is_empty() && encoding::opens_with_a_tag(&bytes);
            if tagged && encoding::closes_with_a_tag(&bytes) {
                return Contents::Markup(bytes);
            }
            // What only opens with a tag is XML that was cut short, or a log with an odd title.
            let log = log.ending_with(&bytes);
            if tagged && !log.index.has_moves() {
                Contents::Markup(bytes)
            } else {
                Contents::Log(log.into())
            }
        }))
    }
}

/// Leaves in `bytes` only the line that has not ended, and of that only enough to judge it.
fn read_whole_lines(bytes: &mut Vec<u8>, log: &mut Log) {
    // A CR at the very end may be the first half of a CRLF.
    let settled = bytes.strip_suffix(b"\r").unwrap_or(bytes);
    if let Some(last) = memchr::memrchr2(b'\n', b'\r', settled) {
        log.extend(bytes.drain(..=last).as_slice());
    }
    if bytes.len() > MAX_LENGTH + 2 {
        bytes.drain(MAX_LENGTH + 1..bytes.len() - 1);
    }
}
