//! The wording that the windows, line mode and the reports share, so that they agree.

mod analysis;
mod hint;
mod review;

use std::path::Path;

use logic::{Cell, Level, Mark, Rules};
use middleware::{Ending, Record, SavedGame, Status};
use unicode_width::UnicodeWidthStr;

pub(crate) use self::analysis::{LEAD, estimate, verdict};
pub use self::analysis::{best_moves, line, rating, shows_only_best_moves};
pub use self::hint::{hint, purpose};
pub(crate) use self::review::progress;
pub use self::review::{Names, mistake, outlook, summary};

/// `60 s a move`.
pub fn clock(seconds: u16) -> String {
    format!("{seconds} s a move")
}

/// `3x3`, or `6x6 with 4`: a board and its line, in a row of options.
pub fn board(rules: Rules) -> String {
    if rules == Rules::CLASSIC {
        return rules.size().to_string();
    }
    format!("{} with {}", rules.size(), rules.win())
}

/// `best`, or `level 7`.
pub fn level(level: Level) -> String {
    if Level::NAMED.contains(&level) { level.to_string() } else { format!("level {level}") }
}

/// `Ann`, or `Computer (best)`.
pub(crate) fn player(record: &Record, mark: Mark) -> String {
    let player = record.player(mark);
    match player.plays_at() {
        Some(level) => format!("{} ({})", player.shown_name(mark), self::level(level)),
        None => player.shown_name(mark).to_owned(),
    }
}

/// `Ann (X)`. `Player X` already says its mark.
pub fn with_mark(name: &str, mark: Mark) -> String {
    if name.ends_with(&format!(" {mark}")) { name.to_owned() } else { format!("{name} ({mark})") }
}

/// `X won`, `tie`, `O to move`: a game's state, for a list.
pub fn status(game: &SavedGame) -> String {
    match game.status() {
        Status::Unfinished => format!("{} to move", Mark::after(game.game().moves().len())),
        Status::Won(mark) if matches!(game.ending(), Some(Ending::Time(_))) => {
            format!("{mark} won on time")
        }
        Status::Won(mark) if game.ending().is_some() => format!("{mark} won by forfeit"),
        Status::Stopped => "stopped".into(),
        Status::Won(mark) => format!("{mark} won"),
        Status::Draw => "tie".into(),
        Status::Left(mark) => format!("{mark} left"),
        Status::Invalid => "invalid".into(),
    }
}

/// `2026-12-25 14:03`, in UTC, or nothing.
pub(crate) fn started(record: &Record) -> String {
    let stamp = record.started.map(middleware::write_timestamp).unwrap_or_default();
    stamp.replace('T', " ").chars().take("2026-12-25 14:03".len()).collect()
}

/// `Computer (O) plays row 1, column 3.`
pub(crate) fn last_move(record: &Record) -> Option<String> {
    let step = record.steps.last()?;
    let name = record.player(step.mark).shown_name(step.mark);
    Some(format!("{} plays {}.", with_mark(name, step.mark), step.cell))
}

/// `8,7`: a row and a column from 1, where there is no room for words.
pub(crate) fn short_cell(cell: Cell) -> String {
    format!("{},{}", cell.row() + 1, cell.column() + 1)
}

/// `Games are saved in /home/ann`, in at most `width` columns. A long path keeps its end.
pub(crate) fn where_saved(folder: &Path, width: u16) -> String {
    const LEAD: &str = "Games are saved in ";
    let whole = std::path::absolute(folder).unwrap_or(folder.to_owned());
    let path = crate::console::printable(&whole.display().to_string());
    let room = usize::from(width).saturating_sub(LEAD.len() + 1);
    match path.char_indices().find(|&(at, _)| path[at..].width() <= room) {
        Some((0, _)) | None => format!("{LEAD}{path}"),
        Some((at, _)) => format!("{LEAD}…{}", &path[at..]),
    }
}

/// An error or a notice as a sentence: a capital, unless it opens with a file's name, and a stop.
pub fn sentence(message: impl ToString) -> String {
    let mut text = crate::console::printable(&message.to_string());
    let first_word = text.split(' ').next().unwrap_or_default();
    if !first_word.is_empty() && first_word.bytes().all(|byte| byte.is_ascii_lowercase()) {
        text[..1].make_ascii_uppercase();
    }
    if !text.ends_with(['.', '!', '?']) {
        text.push('.');
    }
    text
}

/// `1,234,567`
pub fn thousands(number: u64) -> String {
    let mut text = number.to_string();
    let mut place = text.len();
    while place > 3 {
        place -= 3;
        text.insert(place, ',');
    }
    text
}
