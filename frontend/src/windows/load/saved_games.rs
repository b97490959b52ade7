//! The games that a folder holds, as a list of rows.

use std::path::{Path, PathBuf};

use logic::Mark;
use middleware::{Error, GameId, LOG_FILE, Reading, SavedFile, SavedGame, Source, XML_FILE};

use crate::words;

/// Where a row's game is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Xml,
    Log(GameId),
}

/// game.xml, then the log's other games, newest first. A game is replayed only when its row is
/// drawn or searched, so a hundred thousand cost no more to show than ten.
pub(super) struct SavedGames {
    xml: Option<(PathBuf, SavedGame)>,
    log: Option<SavedFile>,
    all: Vec<Place>,
    /// Those of them that the search finds.
    rows: Vec<Place>,
}

impl SavedGames {
    /// Also returns why a file that is there could not be read.
    pub(super) fn of(folder: &Path) -> (SavedGames, Option<Error>) {
        let mut unreadable = None;
        let mut open = |name| match SavedFile::open(&folder.join(name), Reading::USUAL) {
            Ok(file) => Some(file),
            Err(Error::Missing(_)) => None,
            Err(error) => {
                unreadable = Some(error);
                None
            }
        };
        let xml =
            open(XML_FILE).and_then(|file| Some((file.path().to_owned(), file.games().next()?)));
        let log = open(LOG_FILE);

        let mut all = Vec::from_iter(xml.as_ref().map(|_| Place::Xml));
        if let Some(log) = &log {
            let copied = xml.as_ref().and_then(|(_, game)| copied_from(log, game));
            let others = log.latest_first().into_iter().filter(|&id| Some(id) != copied);
            all.extend(others.map(Place::Log));
        }
        (SavedGames { xml, log, rows: all.clone(), all }, unreadable)
    }

    /// Whether the folder has no game at all.
    pub(super) fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub(super) fn rows(&self) -> usize {
        self.rows.len()
    }

    /// Keeps as rows the games whose id, names, date, board or result hold every word.
    pub(super) fn search(&mut self, text: &str) {
        let text = text.to_lowercase();
        let is_found = |&place: &Place| {
            let Some((label, game)) = self.game(place) else { return false };
            let said = searched_text(&label, &game);
            text.split_whitespace().all(|word| said.contains(word))
        };
        self.rows = self.all.iter().copied().filter(is_found).collect();
    }

    /// What a row is called, and its game.
    pub(super) fn row(&self, row: usize) -> Option<(String, SavedGame)> {
        self.game(*self.rows.get(row)?)
    }

    /// How to have the controller load a row.
    pub(super) fn source(&self, row: usize) -> Option<Source> {
        Some(match *self.rows.get(row)? {
            Place::Xml => Source { file: Some(self.xml.as_ref()?.0.clone()), ..Source::default() },
            Place::Log(id) => Source { game: Some(id), ..Source::default() },
        })
    }

    fn game(&self, place: Place) -> Option<(String, SavedGame)> {
        match place {
            Place::Xml => self.xml.as_ref().map(|(_, game)| (XML_FILE.into(), game.clone())),
            Place::Log(id) => Some((id.to_string(), self.log.as_ref()?.game(id).ok()?)),
        }
    }
}

/// The game of the log that game.xml is an exact copy of.
fn copied_from(log: &SavedFile, copy: &SavedGame) -> Option<GameId> {
    let stored = log.game(copy.record().id?).ok()?;
    let is_same = stored.record().started == copy.record().started
        && stored.record().steps == copy.record().steps
        && stored.status() == copy.status();
    stored.record().id.filter(|_| is_same)
}

fn searched_text(label: &str, game: &SavedGame) -> String {
    let record = game.record();
    let id = record.id.map(|id| id.to_string()).unwrap_or_default();
    let [x, o] = Mark::BOTH.map(|mark| record.player(mark).shown_name(mark));
    let (started, board, result) =
        (words::started(record), record.rules.size(), words::status(game));
    format!("{label} {id} {x} {o} {started} {board} {result}").to_lowercase()
}
