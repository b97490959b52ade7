//! Tells what kind of line a line is.

use super::fields::{Splitter, is_padding};
use super::move_line::{self, EXAMPLE, Move};
use super::new_lines::LEGEND;
use super::{header, non_moves};
use crate::{GameId, Name};

/// The longest line, in bytes. Ours stay under 1,000.
pub(super) const MAX_LENGTH: usize = 64 * 1024;

pub(super) enum LineKind<'a> {
    /// A move, and its player's name if the line gives one.
    Move(GameId, Move, Option<Name>),
    Header(GameId, Vec<&'a str>),
    /// The comment that each log of ours opens with.
    Legend,
    /// A blank row, a comment, or a row of column names.
    Nothing,
    /// A title, or other text.
    Prose,
    /// A row of a drawn board.
    BoardRow,
    /// It cannot be read, and may have held a move.
    Unreadable(Option<GameId>, String),
}

impl<'a> LineKind<'a> {
    pub(super) fn parse(text: &'a str, splitter: &'a mut Splitter) -> LineKind<'a> {
        let (length, text) = (text.len(), text.trim_matches(is_padding));
        if length > MAX_LENGTH {
            let why = format!("the line is longer than the limit of {} KiB", MAX_LENGTH / 1024);
            return LineKind::Unreadable(leading_game(text), why);
        }
        let fields = splitter.split(text);
        if fields.iter().all(|field| field.is_empty()) {
            return LineKind::Nothing;
        }
        if fields[0].starts_with('#') {
            return match header::game_id(&fields) {
                Some(id) => LineKind::Header(id, fields),
                None if text == LEGEND => LineKind::Legend,
                None if header::is_damaged(
                    text,
                    leading_game(text.trim_start_matches(['#', ' '])).is_some(),
                ) =>
                {
                    let why = "this # line is damaged: it must begin like `# Game1, board=3x3,`";
                    LineKind::Unreadable(leading_game(text), why.into())
                }
                None => LineKind::Nothing,
            };
        }
        match move_line::parse(&fields) {
            Ok((game, step, name)) => LineKind::Move(game, step, name),
            Err(_) if text.contains('\0') => {
                let why = "the line holds binary data, or text in another encoding";
                LineKind::Unreadable(leading_game(text), why.into())
            }
            Err(_) if non_moves::is_row_of_a_board(text) => LineKind::BoardRow,
            Err(_) if non_moves::is_three_digits(text) && fields.len() > 1 => {
                let why = "this is only three digits, like a row of a drawn board";
                LineKind::Unreadable(None, format!("{why}. A move looks like `{EXAMPLE}`"))
            }
            Err(_) if non_moves::is_bare_pair(text) => {
                let why = "this is a bare pair, which does not say which number is the row";
                LineKind::Unreadable(None, format!("{why}. A move looks like `{EXAMPLE}`"))
            }
            Err(why) if non_moves::is_meant_as_move(text, &fields) => {
                let why = format!("this move cannot be read: {why}. A move looks like `{EXAMPLE}`");
                LineKind::Unreadable(fields[0].parse().ok().or_else(|| leading_game(text)), why)
            }
            Err(_) if is_binary(text) => {
                LineKind::Unreadable(None, "the line holds binary data, not text".into())
            }
            Err(_) if non_moves::has_swapped_columns(text, &fields) => LineKind::Unreadable(
                None,
                format!("the columns must be in the order of `{EXAMPLE}`"),
            ),
            Err(_) if non_moves::is_column_names(text) => LineKind::Nothing,
            Err(_) => LineKind::Prose,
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
            _ => false,
        }
    }
}

pub(super) fn is_binary(text: &str) -> bool {
    text.contains(|c: char| c.is_control() && !is_padding(c))
}

/// The `Game12` at the very start of a line whose fields cannot be told apart.
fn leading_game(text: &str) -> Option<GameId> {
    let digits = text.find(|c: char| c.is_ascii_digit()).filter(|&at| at > 0)?;
    let end = text[digits..].find(|c: char| !c.is_ascii_digit()).map_or(text.len(), |n| digits + n);
    text[..end].parse().ok()
}

/// Whether a last line with no line end could be the first few bytes of one of ours.
pub(super) fn is_start_of_our_line(text: &str) -> bool {
    let text = text.strip_prefix("# ").unwrap_or(text);
    let after_id = text.strip_prefix("Game").map(|rest| rest.trim_start_matches(char::is_numeric));
    match after_id {
        Some(rest) => rest.is_empty() || (rest.starts_with(',') && rest.len() < ", started=".len()),
        None => !text.is_empty() && "Game".starts_with(text),
    }
}
