//! Logs that were joined, as by `cat a b`, in which several games have one id.

use super::header;
use super::indexed::IndexedGame;
use crate::{GameId, Problem};

/// A line whose game has another id than the one written on it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct NewId {
    pub(crate) line: u32,
    pub(crate) id: GameId,
    /// On a game's first line: the id that it came with, unless the file says that already.
    pub(crate) original: Option<GameId>,
}

#[derive(Debug, Default)]
pub(super) struct Joins {
    /// The line on which the latest of the joined logs begins; `None` before any legend.
    latest_log: Option<u32>,
    /// Each line of a game that shares its id, with that game's place in the index.
    lines: Vec<(u32, u32)>,
    pub(super) new_ids: Vec<NewId>,
}

impl Joins {
    /// The first legend joins nothing, wherever a spreadsheet has sorted it to.
    pub(super) fn note_legend(&mut self, line: u32) {
        self.latest_log = Some(self.latest_log.map_or(0, |_| line));
    }

    pub(super) fn note_line(&mut self, line: u32, game: u32) {
        self.lines.push((line, game));
    }

    /// Whether a `#` line with a known game's id opens another game. It does if its start is
    /// another, and in a later log: a class begins many a Game1 in the same second.
    pub(super) fn begins_another(&self, known: &IndexedGame, fields: &[&str]) -> bool {
        let Some(started) = header::started(fields) else { return false };
        let known_start = known.header.as_ref().and_then(|header| header.started);
        known_start.is_some_and(|known| known != started) || Some(known.last_line) < self.latest_log
    }

    /// Hands out `ids` to the games that share theirs, and says so.
    pub(super) fn renumber(
        &mut self,
        games: &mut [IndexedGame],
        ids: &[GameId],
        warnings: &mut Vec<Problem>,
    ) {
        let mut unused = ids.iter();
        for (line, at) in std::mem::take(&mut self.lines) {
            let (game, mut original) = (&mut games[at as usize], None);
            if std::mem::take(&mut game.shares_id)
                && let Some(&id) = unused.next()
            {
                if self.new_ids.is_empty() {
                    warnings.push(warning(line, game.id, id, ids.len() - 1));
                }
                let header = game.header.get_or_insert_default();
                original = Some(game.id).filter(|_| header.original_id.is_none());
                header.original_id.get_or_insert(game.id);
                game.id = id;
                if let Some(problem) = &mut game.problem {
                    problem.game = Some(id);
                }
            }
            self.new_ids.push(NewId { line, id: game.id, original });
        }
    }
}

fn warning(line: u32, old: GameId, new: GameId, others: usize) -> Problem {
    let mut message =
        format!("a second {old} begins here, as in joined logs, so it is read as {new}");
    if others > 0 {
        message += &format!("; {others} more are renumbered likewise");
    }
    Problem::new("joined_logs", Some(line), message)
}
