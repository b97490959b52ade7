//! game.xml, the copy of the game last played.

use std::path::PathBuf;

use backend::{Log, Reading, Record, Writer};
use chrono::{DateTime, Utc};

use super::import::import;
use crate::saved::Held;
use crate::xml;

#[derive(Debug)]
pub(super) struct XmlCopy {
    pub(super) path: PathBuf,
    /// Content whose game is known to be in the log.
    pub(super) safe: Option<Vec<u8>>,
}

impl XmlCopy {
    /// Makes sure that overwriting the file loses nothing, and says so if that took any doing.
    pub(super) fn preserve(
        &mut self,
        writer: &mut Writer,
        now: DateTime<Utc>,
    ) -> Result<Option<String>, backend::Error> {
        let Some(bytes) = backend::read_file(&self.path, Log::LARGEST)? else { return Ok(None) };
        if self.safe.as_ref() == Some(&bytes) {
            return Ok(None);
        }
        let session =
            match xml::read(&bytes, Reading::USUAL).and_then(|(game, _)| game.into_session()) {
                Ok(session) => session,
                Err(problem) => {
                    let (path, aside) = (self.path.display(), backend::set_aside(&self.path)?);
                    return Ok(Some(format!("{path} is now {}: {problem}", aside.display())));
                }
            };
        let (held, mut notice) = (Held::find(writer.log(), session.record()), None);
        if held.as_ref().is_none_or(|held| held.copy_is.is_gt()) {
            notice = import(writer, session.record(), held, &self.path, now)?.notice;
            writer.commit()?;
        }
        // If the file cannot be replaced, it must not bring back moves that are then undone.
        self.safe = Some(bytes);
        Ok(notice)
    }

    pub(super) fn write(&mut self, record: &Record) -> Result<(), backend::Error> {
        let bytes = xml::write(record).into_bytes();
        backend::replace_file(&self.path, &bytes)?;
        self.safe = Some(bytes);
        Ok(())
    }
}
