//! The games that a folder holds, as a list of rows.

use std::path::{Path, PathBuf};

use middleware::{Error, GameId, LOG_FILE, Reading, SavedFile, SavedGame, Source, XML_FILE};

/// game.xml, then the log's games, newest first. Only the ids are listed up front; a game is
/// replayed when its row is drawn, so a hundred thousand cost no more to show than ten.
pub(super) struct SavedGames {
    xml: Option<(PathBuf, SavedGame)>,
    log: Option<SavedFile>,
    ids: Vec<GameId>,
}

impl SavedGames {
    /// Also returns why a file that is there could not be read.
    pub(super) fn of(folder: &Path) -> (SavedGames, Option<Error>) {
        let mut warning = None;
        let mut open = |name| match SavedFile::open(&folder.join(name), Reading::USUAL) {
            Ok(file) => Some(file),
            Err(Error::Missing(_)) => None,
            Err(error) => warning.replace(error).and(None),
        };
        let xml =
            open(XML_FILE).and_then(|file| Some((file.path().to_owned(), file.games().next()?)));
        let log = open(LOG_FILE);
        let ids = log.as_ref().map(SavedFile::latest_first).unwrap_or_default();
        (SavedGames { xml, log, ids }, warning)
    }

    pub(super) fn len(&self) -> usize {
        usize::from(self.xml.is_some()) + self.ids.len()
    }

    /// What a row is called, and its game.
    pub(super) fn row(&self, row: usize) -> Option<(String, SavedGame)> {
        match self.id_in(row) {
            Some(id) => Some((id.to_string(), self.log.as_ref()?.game(id).ok()?)),
            None => self
                .xml
                .as_ref()
                .filter(|_| row == 0)
                .map(|(_, game)| (XML_FILE.into(), game.clone())),
        }
    }

    /// How to have the controller load a row.
    pub(super) fn source(&self, row: usize) -> Source {
        let mut source = Source::default();
        source.game = self.id_in(row);
        source.file = self.xml.as_ref().filter(|_| row == 0).map(|(path, _)| path.clone());
        source
    }

    fn id_in(&self, row: usize) -> Option<GameId> {
        self.ids.get(row.checked_sub(self.xml.is_some().into())?).copied()
    }
}
