use std::path::Path;

use backend::{GameId, Log, Problem, Store};

use super::same_game::HeldGames;
use crate::{Error, SavedFile, SavedGame, xml};

/// What [`convert`] did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conversion {
    /// How many games were written.
    pub written: usize,
    /// How many were left out because the log already held them.
    pub already_there: usize,
    /// Why each invalid game was left out.
    pub invalid: Vec<Problem>,
    /// Anything else that the user should know.
    pub notices: Vec<String>,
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
    let games = match only {
        Some(id) => Box::new(std::iter::once(input.game(id)?)),
        None => input.games(),
    };
    let mut games = games.peekable();
    if games.peek().is_none() {
        let empty = Problem::new("no_games", None, "it holds no game");
        return Err(Error::invalid(
            input.path(),
            input.problems().first().cloned().unwrap_or(empty),
        ));
    }
    match output.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("xml") => to_xml(input.path(), games, output, force),
        Some("txt" | "csv" | "log") => to_log(games, output),
        _ => Err(Error::about(output, "unknown_extension", "its name must end in .txt or .xml")),
    }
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
    backend::replace_file(output, xml::write(session.record()).as_bytes())?;
    Ok(Conversion { written: 1, ..Conversion::default() })
}

fn to_log(games: impl Iterator<Item = SavedGame>, output: &Path) -> Result<Conversion, Error> {
    let mut store = Store::new(output);
    let mut writer = store.lock()?;
    let (mut held, mut done) = (HeldGames::of(writer.log()), Conversion::default());
    for game in games {
        let record = game.record();
        if let Some(problem) = game.problem() {
            done.invalid.push(problem.clone());
            continue;
        }
        match held.claim(writer.log(), record) {
            Some(found) if found.copy_is.is_le() => done.already_there += 1,
            Some(found) => {
                found.catch_up(record, &mut writer)?;
                done.written += 1;
            }
            None => {
                held.add(&writer.add(record)?);
                done.written += 1;
            }
        }
    }
    writer.commit()?;
    done.notices = writer.notices().to_vec();
    Ok(done)
}
