//! The folder of saves: game.txt, the authority, and game.xml, which follows it.

use std::path::{Path, PathBuf};

use backend::{Contents, Log, Record, Store, Writer};
use chrono::{DateTime, Utc};

use super::import::import;
use super::xml_copy::XmlCopy;
use crate::saved::Held;
use crate::{Change, LOG_FILE, XML_FILE};

#[derive(Debug)]
pub(super) struct Saves {
    pub(super) folder: PathBuf,
    store: Store,
    xml_copy: XmlCopy,
    pub(super) notices: Vec<String>,
}

impl Saves {
    pub(super) fn new(folder: PathBuf) -> Saves {
        // `./game.txt` reads worse in a message than `game.txt`.
        let inside =
            |name| if folder == Path::new(".") { PathBuf::from(name) } else { folder.join(name) };
        let xml_copy = XmlCopy { path: inside(XML_FILE), safe: None };
        Saves { store: Store::new(inside(LOG_FILE)), xml_copy, notices: Vec::new(), folder }
    }

    pub(super) fn log_path(&self) -> &Path {
        self.store.path()
    }

    pub(super) fn xml_path(&self) -> &Path {
        &self.xml_copy.path
    }

    pub(super) fn log(&mut self) -> Result<&Log, backend::Error> {
        self.store.read()
    }

    /// Stores a change to a game, and returns the game as stored.
    pub(super) fn save(
        &mut self,
        game: &Record,
        change: &Change,
        now: DateTime<Utc>,
    ) -> Result<Record, backend::Error> {
        self.write(now, |writer| {
            let id = writer.find_or_add(game)?;
            change.store(id, writer)?;
            writer.record(id)
        })
    }

    /// Makes sure that the log holds a game just as `found` has it, and returns it as stored.
    pub(super) fn import(
        &mut self,
        found: &Record,
        from: &Path,
        now: DateTime<Utc>,
    ) -> Result<Record, backend::Error> {
        if let Some(held) = Held::find(self.log()?, found).filter(|held| held.copy_is.is_eq()) {
            return Ok(held.stored);
        }
        if backend::is_same_file(from, &self.xml_copy.path) {
            // Its game is about to be stored as the caller read it, perhaps under flags. A log of
            // that name may hold other games too, so it is not safe.
            if let Some(Contents::Markup(bytes)) = Contents::read(from)? {
                self.xml_copy.safe = Some(bytes);
            }
        }
        let mut notice = None;
        let stored = self.write(now, |writer| {
            let held = Held::find(writer.log(), found);
            let imported = import(writer, found, held, from, now)?;
            notice = imported.notice;
            Ok(imported.stored)
        });
        match &stored {
            Ok(_) => self.notices.extend(notice),
            Err(_) => self.xml_copy.safe = None,
        }
        stored
    }

    /// Changes game.txt, then game.xml, under one lock. If only game.xml fails, the change stands.
    fn write(
        &mut self,
        now: DateTime<Utc>,
        change: impl FnOnce(&mut Writer) -> Result<Record, backend::Error>,
    ) -> Result<Record, backend::Error> {
        let mut writer = self.store.lock()?;
        let preserved = self.xml_copy.preserve(&mut writer, now);
        let stored = change(&mut writer).and_then(|stored| writer.commit().map(|()| stored));
        self.notices.extend_from_slice(writer.notices());
        let copied = preserved.and_then(|notice| {
            self.notices.extend(notice);
            stored.as_ref().map_or(Ok(()), |stored| self.xml_copy.write(stored))
        });
        if let (Ok(_), Err(error)) = (&stored, copied) {
            self.notices.push(format!("saved in {LOG_FILE}, but not in {XML_FILE}: {error}"));
        }
        stored
    }
}
