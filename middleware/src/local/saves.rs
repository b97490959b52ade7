//! The folder of saves: game.txt, the authority, and game.xml, which follows it.

use std::path::{Path, PathBuf};

use backend::{Contents, Log, Reading, Record, Store, Writer};
use chrono::{DateTime, Utc};

use crate::saved::{find_same, moves_behind};
use crate::{Change, LOG_FILE, XML_FILE, xml};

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

    /// The stored game that is the same as `found`, which is stored first if there is none.
    pub(super) fn import(
        &mut self,
        found: &Record,
        from: &Path,
        now: DateTime<Utc>,
    ) -> Result<Record, backend::Error> {
        if let Some(stored) = find_same(self.log()?, found) {
            return Ok(stored);
        }
        if backend::is_same_file(from, &self.xml_copy.path) {
            // Its game is about to be stored as the caller read it, perhaps under flags. A log of
            // that name may hold other games too, so it is not safe.
            if let Some(Contents::Markup(bytes)) = Contents::read(from)? {
                self.xml_copy.safe = Some(bytes);
            }
        }
        let stored = self.write(now, |writer| match find_same(writer.log(), found) {
            Some(stored) => Ok(stored),
            None => add_as_new(writer, found, now),
        });
        match &stored {
            Ok(stored) => self.notices.push(import_notice(from, stored)),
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

/// game.xml.
#[derive(Debug)]
struct XmlCopy {
    path: PathBuf,
    /// Content whose game is known to be in the log.
    safe: Option<Vec<u8>>,
}

impl XmlCopy {
    /// Makes sure that overwriting the file loses nothing, and says so if that took any doing.
    fn preserve(
        &self,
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
        let (log, found) = (writer.log(), session.record());
        if moves_behind(log, found).is_some() || find_same(log, found).is_some() {
            return Ok(None);
        }
        let stored = add_as_new(writer, found, now)?;
        writer.commit()?;
        Ok(Some(import_notice(&self.path, &stored)))
    }

    fn write(&mut self, record: &Record) -> Result<(), backend::Error> {
        let bytes = xml::write(record).into_bytes();
        backend::replace_file(&self.path, &bytes)?;
        self.safe = Some(bytes);
        Ok(())
    }
}

fn add_as_new(
    writer: &mut Writer,
    found: &Record,
    now: DateTime<Utc>,
) -> Result<Record, backend::Error> {
    let mut record = found.clone();
    record.id = None;
    record.started.get_or_insert(now);
    writer.add(&record)
}

fn import_notice(from: &Path, stored: &Record) -> String {
    let id = stored.id.map(|id| format!(" as {id}")).unwrap_or_default();
    format!(
        "the game read from {} is not one that {LOG_FILE} holds, so it was added{id}",
        from.display()
    )
}
