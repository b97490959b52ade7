//! Finds the game to resume, and makes sure that the log holds it.

use std::path::{Path, PathBuf};

use backend::{GameId, Reading};
use chrono::{DateTime, Utc};

use super::saves::Saves;
use crate::saved::{file_messages, game_to_resume, moves_behind};
use crate::{Error, SavedFile, SavedGame, Session, Status};

/// Which game to resume. The default is game.xml; if that is missing or finished, the log's
/// latest unfinished game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
        if let Some(path) = &source.file {
            return self.open_file(path, source, now);
        }
        if source.game.is_some() {
            return self.open_log(source, now);
        }
        let xml_path = self.xml_path().to_owned();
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

    fn open_log(&mut self, source: &Source, now: DateTime<Utc>) -> Result<Session, Error> {
        let path = self.log_path().to_owned();
        let log = self.log()?;
        let mut notices = file_messages(&path, log.problems(), log.warnings());
        let found = game_to_resume(log, source.game, source.reading, &path, &mut notices);
        self.notices.extend(notices);
        self.open_game(found?, &path, now)
    }

    fn open_file(
        &mut self,
        path: &Path,
        source: &Source,
        now: DateTime<Utc>,
    ) -> Result<Session, Error> {
        let file = SavedFile::open(path, source.reading)?;
        self.notices.extend(file_messages(path, file.problems(), file.warnings()));
        let found = file.game_to_resume(source.game, &mut self.notices)?;
        if !(file.is_xml() && backend::is_same_file(path, self.xml_path())) {
            return self.open_game(found, path, now);
        }
        // A crash between writing game.txt and game.xml leaves our own game.xml one move behind.
        match moves_behind(self.log()?, found.record()) {
            Some((stored, 1)) if found.problem().is_none() => self.replay(stored),
            _ => self.open_game(found, path, now),
        }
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
        Session::replay(stored).map_err(|problem| Error::invalid(self.log_path(), problem))
    }
}
