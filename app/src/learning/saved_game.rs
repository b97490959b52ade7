//! Picks the game of a file that `review` or `analyze` is to judge.

use std::fmt::Display;
use std::path::Path;

use frontend::console;
use middleware::{GameId, Reading, SavedFile, SavedGame};

use crate::failure::Failure;

/// The game with this id, or else the one last played. A game with no move was not played.
pub(super) fn saved_game(
    path: &Path,
    reading: Reading,
    id: Option<GameId>,
) -> Result<SavedGame, Failure> {
    let file = SavedFile::open(path, reading)?;
    let ids = file.latest_first();
    let has_move = |&id: &GameId| {
        file.game(id).is_ok_and(|game| !game.record().steps.is_empty() || game.problem().is_some())
    };
    let last_played = || ids.iter().copied().find(has_move).or(ids.first().copied());
    let chosen = id.or_else(last_played);
    if let (None, Some(chosen), 2..) = (id, chosen, ids.len()) {
        console::tell(format_args!("This is {chosen}, the last played; --game picks another."));
    }
    let saved = match chosen {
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
