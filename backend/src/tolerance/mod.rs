//! Files that this program did not write, or not alone: typed by hand, saved again by a spreadsheet,
//! joined with `cat`, cut short by a crash, or no log at all. A file of ours takes none of these
//! paths.
//!
//! A line goes `fields` → `line_kind` → `typed_move` or `looks_like`, and its values are read by
//! `spelling`. `not_a_log` and `joined` judge the whole file, and `repair` makes it fit to add to.

mod fields;
mod joined;
mod line_kind;
mod looks_like;
mod not_a_log;
mod repair;
pub mod spelling;
mod typed_move;

pub(crate) use fields::Splitter;
pub(crate) use joined::Joins;
use line_kind::LineKind;
pub(crate) use not_a_log::{Clues, opens_with_a_tag, xml_or_log};
pub(crate) use repair::repair;
pub use typed_move::read_move_line;

use crate::log::{LONGEST_LINE, Tail, header};
use crate::{Log, Problem, quoted};

/// Reads a line that is not spelt as we write it.
pub(crate) fn read_line(log: &mut Log, text: &str, splitter: &mut Splitter) {
    add_line(log, LineKind::of(text, splitter), text);
}

/// Reads a last line that has no line end. It was either typed that way or cut by a crash. A cut
/// move was never shown as played, so it is reported, and spoils no game.
pub(crate) fn read_unended_line(log: &mut Log, line: &str, splitter: &mut Splitter) {
    // After a power cut, a file can end in zeros where its last write should be.
    let text = line.trim_end_matches('\0');
    let kind = LineKind::of(text, splitter);
    match &kind {
        LineKind::Move(..) => {}
        LineKind::Header(_, fields) if header::is_whole(fields) => {}
        LineKind::Header(..) | LineKind::Unreadable(..) => return add_torn_line(log, &kind, text),
        _ if looks_like::start_of_our_line(text) || looks_like::binary(text) => {
            return add_torn_line(log, &kind, text);
        }
        _ => {}
    }
    log.tail = Tail::NoLineEnd;
    if text.len() < line.len() {
        log.tail = Tail::Zeros;
        log.report(torn(log.lines, &line[text.len()..]));
    }
    add_line(log, kind, text);
}

/// Keeps only enough of a line that has not ended to tell that it is too long.
pub(crate) fn shorten_long_line(line: &mut String) {
    let end = line.strip_suffix('\r').unwrap_or(line).len();
    if let Some(cut) = (LONGEST_LINE + 1..end).find(|&at| line.is_char_boundary(at)) {
        line.drain(cut..end);
    }
}

/// Settles what only the whole file can tell.
pub(crate) fn judge_whole_file(log: &mut Log) {
    joined::give_new_ids(&mut log.games, &mut log.warnings);
    log.not_a_log = not_a_log::why(log);
}

fn add_line(log: &mut Log, kind: LineKind, text: &str) {
    let line = log.lines;
    log.clues.note(&kind, text, line);
    match kind {
        LineKind::Move(id, step, name) => {
            if let Some(name) = name {
                log.games.names.insert(line, name);
            }
            log.games.add_move(id, step, line);
        }
        LineKind::Header(id, fields) => log.add_header(id, &fields),
        LineKind::Unreadable(id, why) => {
            let problem = Problem::new("unreadable_line", Some(line), why);
            match id {
                Some(id) => log.invalidate(id, problem),
                None => log.report(problem),
            }
        }
        LineKind::Legend => log.games.joins.note_legend(line),
        LineKind::Nothing | LineKind::ColumnNames | LineKind::Prose | LineKind::BoardRow => {}
    }
}

fn add_torn_line(log: &mut Log, kind: &LineKind, text: &str) {
    log.tail = Tail::Torn;
    log.clues.note_torn(kind, text, log.lines);
    let mut problem = torn(log.lines, text);
    match kind {
        LineKind::Header(id, _) => problem.game = Some(*id),
        LineKind::Unreadable(id, why) => {
            problem.game = *id;
            problem.message += &format!(" ({why})");
        }
        _ => {}
    }
    log.report(problem);
}

fn torn(line: u32, text: &str) -> Problem {
    let message = format!("the last line is torn, and was left out: {}", quoted(text));
    Problem::new("torn_line", Some(line), message)
}
