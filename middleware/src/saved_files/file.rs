use std::path::{Path, PathBuf};

use backend::{Contents, GameId, Log, Problem, Reading};

use crate::{Error, SavedGame, Status, xml};

/// A file of saved games, opened for reading. Its content tells whether it is a log or XML.
#[derive(Debug)]
pub struct SavedFile {
    path: PathBuf,
    reading: Reading,
    content: Content,
}

#[derive(Debug)]
enum Content {
    Log(Box<Log>),
    Xml { game: Box<SavedGame>, warnings: Vec<Problem> },
}

impl SavedFile {
    /// Reads the file, and changes nothing. `reading` applies to games that state no board.
    pub fn open(path: &Path, reading: Reading) -> Result<SavedFile, Error> {
        let content = match backend::read(path)?.ok_or_else(|| Error::Missing(path.to_owned()))? {
            Contents::Log(log) => Content::Log(log),
            Contents::Xml(bytes) => {
                let (game, warnings) =
                    xml::read(&bytes, reading).map_err(|p| Error::invalid(path, p))?;
                Content::Xml { game: game.into(), warnings }
            }
        };
        Ok(SavedFile { path: path.to_owned(), reading, content })
    }

    /// Where the file is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Every game, in order of first appearance.
    pub fn games(&self) -> Box<dyn Iterator<Item = SavedGame> + '_> {
        match &self.content {
            Content::Log(log) => Box::new(log.games(self.reading).map(SavedGame::replay)),
            Content::Xml { game, .. } => Box::new(std::iter::once(SavedGame::clone(game))),
        }
    }

    /// The ids of a log's games, the most recently played first. Nothing is replayed.
    pub fn latest_first(&self) -> Vec<GameId> {
        match &self.content {
            Content::Log(log) => log.latest_first(),
            Content::Xml { game, .. } => Vec::from_iter(game.record().id),
        }
    }

    /// The game with this id. An XML game that has no id counts as Game1.
    pub fn game(&self, id: GameId) -> Result<SavedGame, Error> {
        match &self.content {
            Content::Log(log) => {
                game_to_resume(log, Some(id), self.reading, &self.path, &mut Vec::new())
            }
            Content::Xml { game, .. } => {
                let own_id = game.record().id.unwrap_or(GameId::new(1));
                if id != own_id {
                    let message = format!("it holds no {id}; its one game is {own_id}");
                    return Err(Error::about(&self.path, "no_such_game", message));
                }
                Ok(SavedGame::clone(game))
            }
        }
    }

    /// The lines that could not be read, apart from each game's own [`SavedGame::problem`].
    pub fn problems(&self) -> &[Problem] {
        match &self.content {
            Content::Log(log) => log.problems(),
            Content::Xml { .. } => &[],
        }
    }

    /// What was assumed or left aside in order to read the file.
    pub fn warnings(&self) -> &[Problem] {
        match &self.content {
            Content::Log(log) => log.warnings(),
            Content::Xml { warnings, .. } => warnings,
        }
    }

    /// The file's one game, if it is an XML file.
    pub(crate) fn xml_game(&self) -> Option<&SavedGame> {
        match &self.content {
            Content::Log(_) => None,
            Content::Xml { game, .. } => Some(game),
        }
    }

    pub(crate) fn game_to_resume(
        &self,
        id: Option<GameId>,
        notices: &mut Vec<String>,
    ) -> Result<SavedGame, Error> {
        match (&self.content, id) {
            (Content::Log(log), _) => game_to_resume(log, id, self.reading, &self.path, notices),
            (Content::Xml { .. }, Some(id)) => self.game(id),
            (Content::Xml { game, .. }, None) => Ok(SavedGame::clone(game)),
        }
    }
}

/// The game with this id; or else the latest unfinished game; or else the latest game.
/// If a later game is passed over because it is invalid, that goes in `notices`.
pub(crate) fn game_to_resume(
    log: &Log,
    id: Option<GameId>,
    reading: Reading,
    path: &Path,
    notices: &mut Vec<String>,
) -> Result<SavedGame, Error> {
    let game = |id| log.game(id, reading).map(SavedGame::replay);
    if let Some(id) = id {
        return game(id).ok_or_else(|| no_such_game(path, id));
    }
    let latest = log.latest_first();
    if let ([], [why_no_log]) = (&latest[..], log.problems())
        && why_no_log.code != "torn_line"
    {
        return Err(Error::invalid(path, why_no_log.clone()));
    }
    let mut passed_over = None;
    for game in latest.iter().copied().filter_map(game) {
        if game.status() == Status::Unfinished {
            if let Some(problem) = passed_over {
                notices.push(format!("{}: passed over {problem}", path.display()));
            }
            return Ok(game);
        }
        if passed_over.is_none() {
            passed_over = game.problem().cloned();
        }
    }
    latest.first().copied().and_then(game).ok_or_else(|| Error::NothingToResume(path.to_owned()))
}

/// Problems and warnings as messages that name their file.
pub(crate) fn file_messages(
    path: &Path,
    problems: &[Problem],
    warnings: &[Problem],
) -> Vec<String> {
    problems
        .iter()
        .chain(warnings)
        .map(|problem| format!("{}: {problem}", path.display()))
        .collect()
}

fn no_such_game(path: &Path, id: GameId) -> Error {
    let message = format!("it holds no {id}; `tictactoe show {}` lists its games", path.display());
    Error::about(path, "no_such_game", message)
}
