//! Tells a log with no games yet from a file that is no log at all.

use super::line_kind::{LineKind, is_start_of_our_line};
use super::move_line::EXAMPLE;
use crate::Problem;

/// What the lines that are not in our exact spelling have been.
#[derive(Debug, Default)]
pub(super) struct OtherText {
    /// Whether any could only be from a saved game, however damaged.
    has_game: bool,
    first_prose: Option<u32>,
    first_board_row: Option<u32>,
    /// The first that could not be read, and why.
    first_unreadable: Option<(u32, String)>,
}

impl OtherText {
    pub(super) fn note(&mut self, kind: &LineKind, text: &str, line: u32) {
        self.has_game = self.has_game || kind.is_of_a_game(text);
        match kind {
            LineKind::Prose => self.first_prose = self.first_prose.or(Some(line)),
            LineKind::BoardRow => self.first_board_row = self.first_board_row.or(Some(line)),
            LineKind::Unreadable(_, why) if self.first_unreadable.is_none() => {
                self.first_unreadable = Some((line, why.clone()));
            }
            LineKind::Unreadable(..)
            | LineKind::Move(..)
            | LineKind::Header(..)
            | LineKind::Legend
            | LineKind::Nothing => {}
        }
    }

    /// A crash can tear a log's very first game.
    pub(super) fn note_torn(&mut self, kind: &LineKind, text: &str, line: u32) {
        self.has_game |= is_start_of_our_line(text);
        self.note(kind, text, line);
    }

    /// The one thing to say of a file with no move in it, unless it is a log all the same.
    pub(super) fn why_no_log(&self) -> Option<Problem> {
        let with_example = |why| format!("{why}. A move looks like `{EXAMPLE}`");
        let (code, line, message) =
            match (self.first_board_row, self.first_prose, &self.first_unreadable) {
                _ if self.has_game => return None,
                (Some(line), ..) => (
                    "unknown_layout",
                    line,
                    with_example(
                        "this is a board with no moves that can be read: drawn boards are not \
                         read, and no line of the file is a move in this program's layout",
                    ),
                ),
                (_, Some(line), _) => (
                    "unknown_layout",
                    line,
                    with_example("this is not a saved game: it is neither XML nor lines of moves"),
                ),
                (.., Some((line, why))) => {
                    ("unreadable_line", *line, format!("this is not a saved game: {why}"))
                }
                _ => return None,
            };
        Some(Problem::new(code, Some(line), message))
    }
}
