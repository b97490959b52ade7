use std::path::{Path, PathBuf};

use backend::{GameId, Log, Problem, Reading, Store, Writer};

use super::file::file_messages;
use super::stored_copy::{StoredCopy, StoredGames, add_later_moves};
use crate::{Error, SavedFile, SavedGame, xml};

/// What [`convert`] did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Conversion {
    /// How many games were written.
    pub written: usize,
    /// How many were left out because the log already held them.
    pub already_there: usize,
    /// Why each invalid game was left out.
    pub invalid: Vec<Problem>,
    /// Anything else that the user should know.
    pub notices: Vec<String>,
    /// From [`collect`]: each file, game or line that was left out, with its path and the reason.
    pub errors: Vec<String>,
}

/// Writes a file's games, or only one, to `output` in the format that its extension names.
///
/// A log gains the games, and the further moves of those that it holds. An XML file holds one
/// game, and is replaced only with `force`.
pub fn convert(
    input: &SavedFile,
    only: Option<GameId>,
    output: &Path,
    force: bool,
) -> Result<Conversion, Error> {
    let games = chosen_games(input, only)?;
    if extension(output) == "xml" {
        return to_xml(input.path(), games, output, force);
    }
    to_log(output, "its name must end in .txt or .xml", |stored, writer, done| {
        merge(games, stored, writer, done)
    })
}

/// Adds the games of many files to one log, which is read and synced only once. A file that
/// cannot be read goes in [`Conversion::errors`], and the rest are taken.
pub fn collect(
    inputs: &[PathBuf],
    reading: Reading,
    only: Option<GameId>,
    output: &Path,
) -> Result<Conversion, Error> {
    to_log(
        output,
        "games are collected in a log, whose name ends in .txt",
        |stored, writer, done| {
            for path in inputs {
                let file = match SavedFile::open(path, reading) {
                    Ok(file) => file,
                    Err(error) => {
                        done.errors.push(error.to_string());
                        continue;
                    }
                };
                match chosen_games(&file, only) {
                    Ok(games) => {
                        merge(games, stored, writer, done)?;
                        let invalid = std::mem::take(&mut done.invalid);
                        done.errors.extend(file_messages(path, &invalid, file.problems()));
                        done.notices.extend(file_messages(path, &[], file.warnings()));
                    }
                    Err(error) => done.errors.push(error.to_string()),
                }
            }
            Ok(())
        },
    )
}

/// At least one game, or why there is none.
fn chosen_games(
    input: &SavedFile,
    only: Option<GameId>,
) -> Result<impl Iterator<Item = SavedGame>, Error> {
    let games = match only {
        Some(id) => Box::new(std::iter::once(input.game(id)?)),
        None => input.games(),
    };
    let mut games = games.peekable();
    if games.peek().is_none() {
        let empty = Problem::new("no_games", None, "it holds no game");
        let why = input.problems().first().cloned().unwrap_or(empty);
        return Err(Error::invalid(input.path(), why));
    }
    Ok(games)
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn to_xml(
    input: &Path,
    mut games: impl Iterator<Item = SavedGame>,
    output: &Path,
    force: bool,
) -> Result<Conversion, Error> {
    let (Some(game), None) = (games.next(), games.next()) else {
        let message = "it holds several games, and an XML file holds one: choose it with --game";
        return Err(Error::about(input, "several_games", message));
    };
    let session = game.into_session().map_err(|problem| Error::invalid(input, problem))?;
    if !force && backend::read_file(output, Log::LARGEST)?.is_some() {
        return Err(Error::about(output, "exists", "it already exists; add --force to replace it"));
    }
    let notice = xml::replace_file(output, &xml::write(session.record()))?;
    Ok(Conversion { written: 1, notices: Vec::from_iter(notice), ..Conversion::default() })
}

/// Locks the log, lets `add` change it, and commits. `wrong_name` is said if it is not called a log.
fn to_log(
    output: &Path,
    wrong_name: &str,
    add: impl FnOnce(&mut StoredGames, &mut Writer, &mut Conversion) -> Result<(), Error>,
) -> Result<Conversion, Error> {
    if !matches!(extension(output).as_str(), "txt" | "csv" | "log") {
        return Err(Error::about(output, "unknown_extension", wrong_name));
    }
    let mut store = Store::new(output);
    // Locking would refuse an essay too, but would leave a lock file beside it.
    store.check_is_log()?;
    let mut writer = store.lock()?;
    let mut done = Conversion::default();
    add(&mut StoredGames::of(writer.log()), &mut writer, &mut done)?;
    writer.commit()?;
    done.notices.extend_from_slice(writer.notices());
    Ok(done)
}

/// Gives the log the games and moves of one file that it lacks.
fn merge(
    games: impl Iterator<Item = SavedGame>,
    stored: &mut StoredGames,
    writer: &mut Writer,
    done: &mut Conversion,
) -> Result<(), Error> {
    for game in games {
        let record = game.record();
        if let Some(problem) = game.problem() {
            done.invalid.push(problem.clone());
            continue;
        }
        match stored.claim(writer.log(), record) {
            Some(StoredCopy::Same(_) | StoredCopy::Ahead(_)) => done.already_there += 1,
            Some(StoredCopy::Behind(earlier)) => {
                add_later_moves(writer, &earlier, record)?;
                done.written += 1;
            }
            None => {
                let id = backend::write(writer, record)?;
                stored.add(&writer.record(id)?);
                done.written += 1;
            }
        }
    }
    stored.release_claims(writer.log());
    Ok(())
}
