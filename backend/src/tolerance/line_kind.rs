//! Tells a move from a `#` line, a title, a drawn board, or a line that cannot be read.

use super::fields::{Splitter, is_padding};
use super::looks_like;
use super::typed_move::{self, EXAMPLE};
use crate::encoding::ZERO_BYTES;
use crate::log::{LONGEST_LINE, Move, header};
use crate::write::LEGEND;
use crate::{GameId, Name};

pub(super) enum LineKind<'a> {
    /// A move, and its player's name if the line gives one.
    Move(GameId, Move, Option<Name>),
    Header(GameId, Vec<&'a str>),
    /// The comment that each log of ours opens with.
    Legend,
    /// A blank row, or a comment.
    Nothing,
    ColumnNames,
    /// A title, or other text.
    Prose,
    /// A row of a drawn board.
    BoardRow,
    /// It cannot be read, and may have held a move.
    Unreadable(Option<GameId>, String),
}

impl<'a> LineKind<'a> {
    pub(super) fn of(line: &'a str, splitter: &'a mut Splitter) -> LineKind<'a> {
        let text = line.trim_matches(is_padding);
        if line.len() > LONGEST_LINE {
            let why = format!("the line is longer than the limit of {} KiB", LONGEST_LINE / 1024);
            return LineKind::Unreadable(leading_game(text), why);
        }
        let fields = splitter.split(text);
        if fields.iter().all(|field| field.is_empty()) {
            return LineKind::Nothing;
        }
        if fields[0].starts_with('#') {
            return header_or_comment(text, fields);
        }
        match typed_move::parse(&fields) {
            Ok((game, step, name)) => LineKind::Move(game, step, name),
            Err(why) => other_than_a_move(text, &fields, &why),
        }
    }

    /// Whether only a saved game would hold this line. `text` is the line.
    pub(super) fn is_of_a_game(&self, text: &str) -> bool {
        match self {
            LineKind::Move(..) | LineKind::Header(..) => true,
            // Many files have lines that begin with a bare number.
            LineKind::Unreadable(Some(_), _) => {
                text.chars().find(|c| c.is_alphanumeric()).is_some_and(char::is_alphabetic)
            }
            LineKind::Unreadable(None, _) => looks_like::our_move(text),
            _ => false,
        }
    }
}

fn header_or_comment<'a>(text: &str, fields: Vec<&'a str>) -> LineKind<'a> {
    if let Some(id) = game_of_header(&fields) {
        return LineKind::Header(id, fields);
    }
    let names_a_game = leading_game(text.trim_start_matches(['#', ' '])).is_some();
    if text == LEGEND {
        LineKind::Legend
    } else if looks_like::damaged_header(text, names_a_game) {
        let why = "this # line is damaged: it must begin like `# Game1, board=3x3,`";
        LineKind::Unreadable(leading_game(text), why.into())
    } else {
        LineKind::Nothing
    }
}

/// The game that a `#` line describes, or `None` if the line is a comment.
fn game_of_header(fields: &[&str]) -> Option<GameId> {
    let [first, second, ..] = fields else { return None };
    let name = first.strip_prefix('#')?.trim_start();
    let key = header::key_and_value(second).map(|(key, _)| key);
    let has_a_key = key.is_some_and(|key| !key.is_empty() && !key.contains(' '));
    if name.starts_with(['G', 'g']) && (has_a_key || header::is_whole(fields)) {
        name.parse().ok()
    } else {
        None
    }
}

/// `why` says why the line is no move.
fn other_than_a_move<'a>(text: &str, fields: &[&str], why: &str) -> LineKind<'a> {
    let unreadable = |why: &str| LineKind::Unreadable(None, why.into());
    let with_example = |why: &str| format!("{why}. A move looks like `{EXAMPLE}`");
    if text.contains('\0') {
        LineKind::Unreadable(leading_game(text), ZERO_BYTES.into())
    } else if looks_like::utf_8_read_as_utf_16(text) {
        unreadable("UTF-8 lines were added to this UTF-16 file; move them to a file of their own")
    } else if looks_like::row_of_a_board(text) {
        LineKind::BoardRow
    } else if looks_like::three_digits(text) && fields.len() > 1 {
        unreadable(&with_example("this is only three digits, like a row of a drawn board"))
    } else if looks_like::bare_pair(text) {
        unreadable(&with_example("this is a bare pair, which does not say which number is the row"))
    } else if looks_like::a_move(text, fields) {
        let game = fields[0].parse().ok().or_else(|| leading_game(text));
        LineKind::Unreadable(game, with_example(&format!("this move cannot be read: {why}")))
    } else if looks_like::binary(text) {
        unreadable("the line holds binary data, not text")
    } else if looks_like::swapped_columns(text, fields) {
        unreadable(&format!("the columns must be in the order of `{EXAMPLE}`"))
    } else if looks_like::column_names(text) {
        LineKind::ColumnNames
    } else {
        LineKind::Prose
    }
}

/// The `Game12` at the very start of a line whose fields cannot be told apart.
fn leading_game(text: &str) -> Option<GameId> {
    let digits = text.find(|c: char| c.is_ascii_digit()).filter(|&at| at > 0)?;
    let end = text[digits..].find(|c: char| !c.is_ascii_digit()).map_or(text.len(), |n| digits + n);
    text[..end].parse().ok()
}
