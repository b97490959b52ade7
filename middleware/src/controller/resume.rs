//! Finds the game to resume, and makes sure that the log holds it.

use std::path::{Path, PathBuf};

use backend::{GameId, Reading};
use chrono::{DateTime, Utc};

use super::saves::Saves;
use crate::saved_files::{StoredCopy, file_messages, game_to_resume};
use crate::{Error, LOG_FILE, SavedFile, SavedGame, Session, Status, XML_FILE};

/// Which game to resume. The default is game.xml's, at the later of its position there and in the
/// log; if that is missing or finished, the log's latest unfinished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// A log or an XML file, anywhere.
    pub file: Option<PathBuf>,
    /// One game of that file, or of the folder's own log.
    pub game: Option<GameId>,
    /// How to read a game that states no board.
    pub reading: Reading,
}

impl Default for Source {
    fn default() -> Source {
        Source { file: None, game: None, reading: Reading::USUAL }
    }
}

impl Saves {
    pub(super) fn open(&mut self, source: &Source, now: DateTime<Utc>) -> Result<Session, Error> {
        self.catch_up_with_xml(now);
        if let Some(path) = &source.file {
            return self.open_file(path, source, now);
        }
        if source.game.is_some() {
            return self.open_log(source, now);
        }
        let xml_path = self.xml_path.clone();
        let last_played = match self.open_file(&xml_path, source, now) {
            Ok(session) if session.status() == Status::Unfinished => return Ok(session),
            Ok(finished) => Some(finished),
            Err(Error::Missing(_) | Error::NothingToResume(_)) => None,
            Err(error) => return Err(error),
        };
        match (self.open_log(source, now), last_played) {
            (Ok(session), _) if session.status() == Status::Unfinished => Ok(session),
            (Ok(_) | Err(Error::NothingToResume(_) | Error::Invalid { .. }), Some(finished)) => {
                Ok(finished)
            }
            (Err(Error::NothingToResume(_)), None) => {
                Err(Error::NothingToResume(self.folder.clone()))
            }
            (other, _) => other,
        }
    }

    /// If game.xml is further on than its stored game, that game gains the moves. Errors are not
    /// reported here, since opening the file meets them again.
    fn catch_up_with_xml(&mut self, now: DateTime<Utc>) {
        let path = self.xml_path.clone();
        let Ok(file) = SavedFile::open(&path, Reading::USUAL) else { return };
        let Some(game) = file.xml_game().filter(|game| game.problem().is_none()) else { return };
        let Ok(log) = self.store.read() else { return };
        if let Some(StoredCopy::Behind(_)) = StoredCopy::find(log, game.record()) {
            let _ = self.import(game.record(), &path, now);
        }
    }

    fn open_log(&mut self, source: &Source, now: DateTime<Utc>) -> Result<Session, Error> {
        let path = self.store.path().to_owned();
        let log = self.store.read()?;
        let mut notices = file_messages(&path, log.problems(), log.warnings());
        let found = game_to_resume(log, source.game, source.reading, &path, &mut notices);
        self.warnings.extend(unless_repeated(notices, &found));
        self.open_game(found?, &path, now)
    }

    fn open_file(
        &mut self,
        path: &Path,
        source: &Source,
        now: DateTime<Utc>,
    ) -> Result<Session, Error> {
        let file = SavedFile::open(path, source.reading)?;
        let mut notices = file_messages(path, file.problems(), file.warnings());
        let found = file.game_to_resume(source.game, &mut notices);
        self.warnings.extend(unless_repeated(notices, &found));
        let found = found?;
        // A file that the user names is opened as it is.
        if source.file.is_none()
            && file.xml_game().is_some()
            && let Some(session) = self.later_than_xml(&found)?
        {
            return Ok(session);
        }
        self.open_game(found, path, now)
    }

    /// The stored game, if it is to be played in place of the earlier position in game.xml.
    fn later_than_xml(&mut self, found: &SavedGame) -> Result<Option<Session>, Error> {
        if found.problem().is_some() {
            return Ok(None);
        }
        let stored = StoredCopy::find(self.store.read()?, found.record());
        let Some(StoredCopy::Ahead(stored)) = stored else { return Ok(None) };
        let gained = stored.steps.len() - found.record().steps.len();
        let Ok(session) = self.replay(stored) else { return Ok(None) };
        // A crash between writing the two files leaves game.xml one move behind. If it is further
        // behind a game that is over, someone put it here in order to play on from it.
        if gained > 1 && session.status() != Status::Unfinished {
            return Ok(None);
        }
        self.news.push(format!(
            "{XML_FILE} is behind {LOG_FILE}, which was used. To go on from the earlier \
             position as a new game, name {} after `resume` or in `load game`",
            self.xml_path.display()
        ));
        Ok(Some(session))
    }

    /// A finished game is only looked at, so it need not be stored.
    fn open_game(
        &mut self,
        found: SavedGame,
        from: &Path,
        now: DateTime<Utc>,
    ) -> Result<Session, Error> {
        let session = found.into_session().map_err(|problem| Error::invalid(from, problem))?;
        if session.status() != Status::Unfinished {
            return Ok(session);
        }
        let stored = self.import(session.record(), from, now).map_err(Error::NotSaved)?;
        self.replay(stored)
    }

    fn replay(&self, stored: backend::Record) -> Result<Session, Error> {
        Session::replay(stored).map_err(|problem| Error::invalid(self.store.path(), problem))
    }
}

/// The notices, less one that the error says as well.
fn unless_repeated(mut notices: Vec<String>, found: &Result<SavedGame, Error>) -> Vec<String> {
    if let Err(error) = found {
        notices.retain(|notice| *notice != error.to_string());
    }
    notices
}
