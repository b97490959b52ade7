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
        let content = match Contents::read(path)?.ok_or_else(|| Error::Missing(path.to_owned()))? {
            Contents::Log(log) => Content::Log(log),
            Contents::Markup(bytes) => {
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

    /// The game with this id.
    pub fn game(&self, id: GameId) -> Result<SavedGame, Error> {
        match &self.content {
            Content::Log(log) => {
                game_to_resume(log, Some(id), self.reading, &self.path, &mut Vec::new())
            }
            Content::Xml { game, .. } if game.record().id == Some(id) => Ok(SavedGame::clone(game)),
            Content::Xml { .. } => Err(no_such_game(&self.path, id)),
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

    pub(crate) fn is_xml(&self) -> bool {
        matches!(self.content, Content::Xml { .. })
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
    let games = || latest.iter().copied().filter_map(game);
    let is_unfinished = |game: &SavedGame| game.status() == Status::Unfinished;
    let found = games().find(is_unfinished);
    if found.is_some() {
        let passed_over = games()
            .take_while(|game| !is_unfinished(game))
            .find_map(|game| game.problem().cloned());
        notices.extend(
            passed_over.map(|problem| format!("{}: passed over {problem}", path.display())),
        );
    }
    found.or_else(|| games().next()).ok_or_else(|| Error::NothingToResume(path.to_owned()))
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
    Error::about(
        path,
        "no_such_game",
        format!("it holds no {id}; `tictactoe show` lists its games"),
    )
}
