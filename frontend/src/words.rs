//! How the windows, line mode and the reports all put things, so that they agree.

use std::path::Path;

use logic::{Analysis, Cell, Formation, Hint, Level, Mark, Reason, Rules, Slip, Value, Verdict};
use middleware::{Ending, Record, SavedGame, Status};
use unicode_width::UnicodeWidthStr;

/// `60 s a move`.
pub(crate) fn clock(seconds: u16) -> String {
    format!("{seconds} s a move")
}

/// How many moves an analysis of a large board shows.
const BEST_MOVES: usize = 5;

/// The few best moves, in order. One that is proved to lose is among them only if all do.
pub(crate) fn best_moves(analysis: &Analysis) -> Vec<(Cell, Verdict)> {
    let loses = |verdict: Verdict| verdict.value() == Some(Value::Loss);
    let mut ranking = analysis.ranking();
    ranking.retain(|&(cell, verdict)| {
        cell == analysis.best || loses(analysis.verdict) || !loses(verdict)
    });
    ranking.truncate(BEST_MOVES);
    ranking
}

/// Whether a verdict on each cell would hide the marks, so that only the best moves are shown.
pub(crate) fn shows_only_best_moves(rules: Rules) -> bool {
    rules.cells().count() > 36
}

/// `best`, or `level 7`.
pub(crate) fn level(level: Level) -> String {
    if Level::ALL.contains(&level) { level.to_string() } else { format!("level {level}") }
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
pub(crate) fn with_mark(name: &str, mark: Mark) -> String {
    if name.ends_with(&format!(" {mark}")) { name.to_owned() } else { format!("{name} ({mark})") }
}

/// `X won`, `tie`, `O to move`: a game's state, for a list.
pub(crate) fn status(game: &SavedGame) -> String {
    match game.status() {
        Status::Unfinished => format!("{} to move", Mark::after(game.game().moves().len())),
        Status::Won(mark) if matches!(game.ending(), Some(Ending::Time(_))) => {
            format!("{mark} won on time")
        }
        Status::Won(mark) if game.ending().is_some() => format!("{mark} won by forfeit"),
        Status::Abandoned(_) if game.record().abandoned_by.is_none() => "stopped".into(),
        Status::Won(mark) => format!("{mark} won"),
        Status::Draw => "tie".into(),
        Status::Abandoned(mark) => format!("{mark} left"),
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

/// `Hint: row 1, column 3 blocks a line.`
pub(crate) fn hint(hint: Hint) -> String {
    format!("Hint: {} {}.", hint.cell, purpose(hint))
}

/// What a move does, as in `makes an open three and stops a three`.
pub(crate) fn purpose(hint: Hint) -> String {
    let makes = hint.makes.map(|made| format!("makes {}", formation(made, hint.win)));
    let stops = hint.stops.map(|stopped| format!("stops {}", formation(stopped, hint.win)));
    let on_the_board = match (makes, stops) {
        (Some(makes), Some(stops)) => Some(format!("{makes} and {stops}")),
        (makes, stops) => makes.or(stops),
    };
    let proved = match hint.reason {
        Reason::WinsNow => return "wins now".into(),
        Reason::Blocks if hint.win == Rules::CLASSIC.win() => return "blocks a line".into(),
        Reason::Blocks => return format!("blocks {}", formation(Formation::Four, hint.win)),
        Reason::TwoThreats => return "makes two threats".into(),
        Reason::ForcesWin(Some(moves)) => format!("wins in {moves}"),
        Reason::ForcesWin(None) => "forces a win".into(),
        Reason::HoldsDraw => "holds the draw".into(),
        Reason::Resists => "resists best, though best play beats it".into(),
        _ => {
            let lines = if hint.open_lines == 1 { "line" } else { "lines" };
            let room = || format!("lies on {} {lines} that can still be made", hint.open_lines);
            return on_the_board.unwrap_or_else(room);
        }
    };
    on_the_board.map_or(proved.clone(), |what| format!("{proved}: it {what}"))
}

/// `an open three`, or under other rules `an open two`.
fn formation(formation: Formation, win: u8) -> String {
    const NUMBERS: [&str; 8] = ["none", "one", "two", "three", "four", "five", "six", "seven"];
    let Some(missing) = formation.missing() else { return "two threats at once".into() };
    if (formation, win) == (Formation::Four, Rules::CLASSIC.win()) {
        return "a threat".into();
    }
    let marks = win.saturating_sub(missing);
    let length = NUMBERS.get(usize::from(marks)).map_or(format!("line of {marks}"), |&n| n.into());
    format!("{} {length}", if formation.is_open() { "an open" } else { "a" })
}

/// What a move did to its side's game, as in `turned a win into a draw`.
pub(crate) fn slip(slip: Slip) -> String {
    match (slip.had, slip.left) {
        (Some(had), Some(left)) => format!("turned a {had} into a {left}"),
        (Some(Value::Win), None) => "passed over a forced win".into(),
        (_, Some(Value::Loss)) => "allowed a forced win".into(),
        _ => "seems to have changed the result".into(),
    }
}

/// `win in 2`, `draw` or `+40`. People count the winner's moves, as in "mate in 2".
pub(crate) fn verdict(verdict: Verdict) -> String {
    match verdict {
        Verdict::Proved { value, plies: Some(plies) } => {
            format!("{value} in {}", plies.div_ceil(2))
        }
        Verdict::Proved { value, plies: None } => value.to_string(),
        Verdict::Estimated(guess) => estimate(guess),
    }
}

/// `8,7`: a row and a column from 1, where there is no room for words.
pub(crate) fn short_cell(cell: Cell) -> String {
    format!("{},{}", cell.row() + 1, cell.column() + 1)
}

/// `X 8,7  O 9,9`: moves that follow the first `played` of a game.
pub(crate) fn line(played: usize, cells: &[Cell]) -> String {
    let one = |(&cell, number)| format!("{} {}", Mark::after(number), short_cell(cell));
    cells.iter().zip(played..).map(one).collect::<Vec<_>>().join("  ")
}

/// An estimate as `+40`. It stops short of 100, which would read as certain.
pub(crate) fn estimate(guess: f32) -> String {
    format!("{:+}", (guess * 99.0).round() as i8)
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
pub(crate) fn sentence(message: impl ToString) -> String {
    let mut text = crate::console::printable(&message.to_string());
    let opens_with_word =
        text.split(' ').next().is_some_and(|w| w.bytes().all(|b| b.is_ascii_lowercase()));
    if let Some(first) = text.get_mut(..1).filter(|_| opens_with_word) {
        first.make_ascii_uppercase();
    }
    if !text.ends_with(['.', '!', '?']) {
        text.push('.');
    }
    text
}

/// `1 point`, `2 points`.
#[cfg(feature = "web")]
pub(crate) fn points(points: u32) -> String {
    format!("{points} point{}", if points == 1 { "" } else { "s" })
}

/// `1,234,567`
pub(crate) fn thousands(number: u64) -> String {
    let mut text = number.to_string();
    for place in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(place, ',');
    }
    text
}
