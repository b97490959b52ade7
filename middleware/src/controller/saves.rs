//! The folder of saves: game.txt, the authority, and game.xml, the copy of the game last played.

use std::path::{Path, PathBuf};

use backend::{Contents, Log, Reading, Record, Store, Writer};
use chrono::{DateTime, Utc};

use super::import::import;
use crate::saved_files::StoredCopy;
use crate::{LOG_FILE, XML_FILE, xml};

#[derive(Debug)]
pub(super) struct Saves {
    pub(super) folder: PathBuf,
    pub(super) store: Store,
    pub(super) xml_path: PathBuf,
    /// Content of game.xml whose game is known to be in the log.
    stored_xml: Option<Vec<u8>>,
    /// For the user: what went wrong, or had to be assumed.
    pub(super) warnings: Vec<String>,
    /// For the user: how a loaded game was stored.
    pub(super) news: Vec<String>,
}

impl Saves {
    pub(super) fn new(folder: PathBuf) -> Saves {
        // `./game.txt` reads worse in a message than `game.txt`.
        let inside =
            |name| if folder == Path::new(".") { PathBuf::from(name) } else { folder.join(name) };
        Saves {
            store: Store::new(inside(LOG_FILE)),
            xml_path: inside(XML_FILE),
            folder,
            stored_xml: None,
            warnings: Vec::new(),
            news: Vec::new(),
        }
    }

    /// Lets `change` change a game in game.txt, and then copies that game to game.xml, all under
    /// one lock. If only game.xml fails, the change stands.
    pub(super) fn write(
        &mut self,
        now: DateTime<Utc>,
        change: impl FnOnce(&mut Writer) -> Result<Record, backend::Error>,
    ) -> Result<Record, backend::Error> {
        let mut writer = self.store.lock()?;
        let rescued = rescue_xml(&self.xml_path, &mut self.stored_xml, &mut writer, now);
        let committed = change(&mut writer).and_then(|game| {
            writer.commit()?;
            Ok(game)
        });
        self.warnings.extend_from_slice(writer.notices());
        if let Ok(Some(notice)) = &rescued {
            self.warnings.push(notice.clone());
        }
        let game = committed?;

        let text = xml::write(&game);
        match rescued.and_then(|_| xml::replace_file(&self.xml_path, &text)) {
            Ok(notice) => {
                self.warnings.extend(notice);
                self.stored_xml = Some(text.into_bytes());
            }
            Err(error) => {
                self.warnings.push(format!("saved in {LOG_FILE}, but not in {XML_FILE}: {error}"));
            }
        }
        Ok(game)
    }

    /// Makes sure that the log holds a game just as `found` has it, and returns it as stored.
    pub(super) fn import(
        &mut self,
        found: &Record,
        from: &Path,
        now: DateTime<Utc>,
    ) -> Result<Record, backend::Error> {
        if let Some(StoredCopy::Same(stored)) = StoredCopy::find(self.store.read()?, found) {
            return Ok(stored);
        }
        // Its game is about to be stored as the caller read it, perhaps under flags. A log that is
        // called game.xml may hold other games too, so that one must still be rescued.
        if backend::is_same_file(from, &self.xml_path)
            && let Some(Contents::Xml(bytes)) = backend::read(from)?
        {
            self.stored_xml = Some(bytes);
        }
        let mut notice = None;
        let stored = self.write(now, |writer| {
            let stored = StoredCopy::find(writer.log(), found);
            let imported = import(writer, found, stored, from, now)?;
            notice = imported.notice;
            Ok(imported.stored)
        });
        match &stored {
            // It was read with --from-one or another board, which the log does not state.
            Ok(Record { id: Some(new), .. }) if backend::is_same_file(from, self.store.path()) => {
                if let Some(old) = found.id.filter(|old| old != new) {
                    self.news.push(format!("{old} stays as it is, and goes on as {new}"));
                }
            }
            Ok(_) => self.news.extend(notice),
            Err(_) => self.stored_xml = None,
        }
        stored
    }
}

/// Makes sure that overwriting game.xml loses nothing: its game goes into the log, or the file is
/// set aside. Returns what to tell the user.
fn rescue_xml(
    path: &Path,
    stored_xml: &mut Option<Vec<u8>>,
    writer: &mut Writer,
    now: DateTime<Utc>,
) -> Result<Option<String>, backend::Error> {
    let Some(bytes) = backend::read_file(path, Log::LARGEST)? else { return Ok(None) };
    if stored_xml.as_ref() == Some(&bytes) {
        return Ok(None);
    }
    let session = match xml::read(&bytes, Reading::USUAL).and_then(|(game, _)| game.into_session())
    {
        Ok(session) => session,
        Err(problem) => {
            let aside = backend::set_aside(path)?;
            return Ok(Some(format!("{} is now {}: {problem}", path.display(), aside.display())));
        }
    };
    let stored = StoredCopy::find(writer.log(), session.record());
    let mut notice = None;
    if matches!(stored, None | Some(StoredCopy::Behind(_))) {
        notice = import(writer, session.record(), stored, path, now)?.notice;
        writer.commit()?;
    }
    // If the file cannot be replaced, it must not bring back moves that are then undone.
    *stored_xml = Some(bytes);
    Ok(notice)
}
