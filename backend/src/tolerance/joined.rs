//! Logs that were joined, as by `cat a b`, in which several games have one id.

use crate::log::{GameLines, Games, header, lines};
use crate::write::original_id_line;
use crate::{GameId, Problem};

/// A line whose game has another id than the one written on it.
#[derive(Clone, Copy, Debug)]
pub(super) struct NewId {
    line: u32,
    id: GameId,
    /// On a game's first line: the id that it came with, unless the file says that already.
    original: Option<GameId>,
}

#[derive(Debug, Default)]
pub(crate) struct Joins {
    /// The line on which the latest of the joined logs begins; `None` before any legend.
    latest_log: Option<u32>,
    /// Each line of a game that shares its id, with that game's place among the games.
    lines: Vec<(u32, u32)>,
    /// In the order of their lines.
    pub(super) new_ids: Vec<NewId>,
}

impl Joins {
    pub(crate) fn note_legend(&mut self, line: u32) {
        // The first legend stands for the top of the file, wherever a spreadsheet has sorted it to.
        self.latest_log = Some(if self.has_legend() { line } else { 0 });
    }

    pub(super) fn has_legend(&self) -> bool {
        self.latest_log.is_some()
    }

    pub(crate) fn note_line(&mut self, line: u32, game: u32) {
        self.lines.push((line, game));
    }

    /// Whether a `#` line with a known game's id begins another game. It does if it gives another
    /// start, or stands in a later log: two logs' Game1 may begin in the same second.
    pub(crate) fn begins_another(&self, known: &GameLines, fields: &[&str]) -> bool {
        let Some(started) = header::started(fields) else { return false };
        let known_start = known.header.as_ref().and_then(|header| header.started);
        let is_in_a_later_log = self.latest_log.is_some_and(|top| known.last_line < top);
        known_start.is_some_and(|known| known != started) || is_in_a_later_log
    }
}

/// Gives each game that shares its id one of its own. Only the whole file tells which are free.
pub(super) fn give_new_ids(games: &mut Games, warnings: &mut Vec<Problem>) {
    let sharing = games.all.iter().filter(|game| game.shares_id).count();
    if sharing == 0 {
        return;
    }
    let mut unused = Vec::from_iter(games.unused_ids().take(sharing)).into_iter();
    for (line, at) in std::mem::take(&mut games.joins.lines) {
        let game = &mut games.all[at as usize];
        let mut original = None;
        if game.shares_id {
            let id = unused.next().expect("there is an id for each such game");
            if games.joins.new_ids.is_empty() {
                warnings.push(warning(line, game.id, id, sharing - 1));
            }
            let header = game.header.get_or_insert_default();
            if header.original_id.is_none() {
                original = Some(game.id);
                header.original_id = original;
            }
            game.id = id;
            game.shares_id = false;
            if let Some(problem) = &mut game.problem {
                problem.game = Some(id);
            }
        }
        games.joins.new_ids.push(NewId { line, id: game.id, original });
    }
    games.reload_ids();
}

/// The file with the new ids in place of the old.
pub(super) fn write_new_ids(file: &[u8], new_ids: &[NewId]) -> Vec<u8> {
    let mut new_ids = new_ids.iter().peekable();
    let mut renumbered = Vec::with_capacity(file.len());
    for (line, number) in lines(file).zip(1..) {
        let line = &file[line.with_line_end()];
        let Some(new) = new_ids.next_if(|new| new.line == number) else {
            renumbered.extend(line);
            continue;
        };
        // In every spelling of a line, the first number is the game's.
        let start = line.iter().take_while(|byte| !byte.is_ascii_digit()).count();
        let digits = line[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        renumbered.extend(&line[..start]);
        renumbered.extend(new.id.number().to_string().as_bytes());
        renumbered.extend(&line[start + digits..]);
        if let Some(original) = new.original {
            renumbered.extend(original_id_line(new.id, original).as_bytes());
        }
    }
    renumbered
}

fn warning(line: u32, old: GameId, new: GameId, others: usize) -> Problem {
    let mut message =
        format!("a second {old} begins here, as in joined logs, so it is read as {new}");
    if others > 0 {
        message += &format!("; {others} more are renumbered likewise");
    }
    Problem::new("joined_logs", Some(line), message)
}
