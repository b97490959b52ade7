//! Picks the game of a file that `review` or `analyze` is to judge.

use std::fmt::Display;
use std::path::Path;

use frontend::console;
use middleware::{GameId, Reading, SavedFile, SavedGame};

use crate::failure::Failure;

/// The game with this id, or else the one last played.
pub(super) fn saved_game(
    path: &Path,
    reading: Reading,
    id: Option<GameId>,
) -> Result<SavedGame, Failure> {
    let file = SavedFile::open(path, reading)?;
    let ids = file.latest_first();
    if let (None, [latest, _, ..]) = (id, &ids[..]) {
        console::tell(format_args!("This is {latest}, the last played; --game picks another."));
    }
    let saved = match id.or(ids.first().copied()) {
        Some(id) => Some(file.game(id)?),
        None => file.games().next(),
    };
    let fail = |why: &dyn Display| Failure::Failed(format!("{}: {why}", path.display()));
    match (saved, file.problems()) {
        (Some(saved), _) => match saved.problem() {
            Some(why) => Err(fail(why)),
            None => Ok(saved),
        },
        (None, [why, ..]) => Err(fail(why)),
        (None, []) => Err(fail(&"it holds no game")),
    }
}
