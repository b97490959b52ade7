//! Tells a log, however empty or damaged, from an essay, a picture or an XML file.

use super::line_kind::LineKind;
use super::looks_like;
use super::typed_move::EXAMPLE;
use crate::{Contents, Log, Problem};

/// What the lines that are not in our own spelling say of their file.
#[derive(Debug, Default)]
pub(crate) struct Clues {
    /// Whether any line could only be from a saved game.
    has_game: bool,
    first_prose: Option<u32>,
    first_board_row: Option<u32>,
    /// The first line that could not be read, and why.
    first_unreadable: Option<(u32, String)>,
    has_column_names: bool,
    has_title: bool,
    has_more_than_a_title: bool,
}

impl Clues {
    pub(super) fn note(&mut self, kind: &LineKind, text: &str, line: u32) {
        self.has_game = self.has_game || kind.is_of_a_game(text);
        match kind {
            LineKind::Prose => {
                self.first_prose.get_or_insert(line);
                self.has_column_names |= looks_like::column_names_in_any_language(text);
                // A title may be underlined.
                if text.contains(char::is_alphanumeric) {
                    self.has_more_than_a_title |= self.has_title || !looks_like::title(text);
                    self.has_title = true;
                }
            }
            LineKind::BoardRow => {
                self.first_board_row.get_or_insert(line);
                self.has_more_than_a_title = true;
            }
            LineKind::Unreadable(_, why) => {
                self.first_unreadable.get_or_insert_with(|| (line, why.clone()));
                self.has_more_than_a_title = true;
            }
            LineKind::ColumnNames => self.has_column_names = true,
            LineKind::Move(..) | LineKind::Header(..) | LineKind::Legend | LineKind::Nothing => {}
        }
    }

    /// A crash can tear a log's very first line.
    pub(super) fn note_torn(&mut self, kind: &LineKind, text: &str, line: u32) {
        self.has_game |= looks_like::start_of_our_line(text);
        self.note(kind, text, line);
    }
}

/// Why the file is no log, if it has other text and no trace of a game.
pub(super) fn why(log: &Log) -> Option<Problem> {
    let (games, clues) = (&log.games, &log.clues);
    let is_ours = games.joins.has_legend() || games.all.iter().any(|game| game.header.is_some());
    // A title alone could head any text. Above column names, it heads a log with no games yet.
    let is_empty_table = clues.has_column_names && !clues.has_more_than_a_title;
    if games.has_moves() || is_ours || clues.has_game || is_empty_table {
        return None;
    }
    let unknown_layout = |line, why: &str| {
        Problem::new("unknown_layout", Some(line), format!("{why}. A move looks like `{EXAMPLE}`"))
    };
    if let Some(line) = clues.first_board_row {
        let why = "this is a board with no moves that can be read: drawn boards are not read, and \
                   no line of the file is a move in this program's layout";
        return Some(unknown_layout(line, why));
    }
    if let Some(line) = clues.first_prose {
        let why = "this is not a saved game: it is neither XML nor lines of moves";
        return Some(unknown_layout(line, why));
    }
    let (line, why) = clues.first_unreadable.as_ref()?;
    Some(Problem::new("unreadable_line", Some(*line), format!("this is not a saved game: {why}")))
}

/// Whether the file begins as XML does.
pub(crate) fn opens_with_a_tag(bytes: &[u8]) -> bool {
    let mut content = bytes.iter().filter(|byte| !is_filler(byte));
    content.next() == Some(&b'<')
        && content.next().is_some_and(|next| next.is_ascii_alphabetic() || b"?!".contains(next))
}

/// A file that opens with a tag is XML, unless it is a log with a title such as `<b>Club</b>`.
pub(crate) fn xml_or_log(bytes: Vec<u8>) -> Contents {
    let closes_with_a_tag = bytes.iter().rfind(|byte| !is_filler(byte)) == Some(&b'>');
    if !closes_with_a_tag {
        let log = Log::parse(&bytes);
        if log.games.has_moves() {
            return Contents::Log(Box::new(log));
        }
    }
    Contents::Xml(bytes)
}

/// White space, a byte order mark, or the zeros of UTF-16.
fn is_filler(byte: &u8) -> bool {
    byte.is_ascii_whitespace() || b"\0\xEF\xBB\xBF\xFE\xFF".contains(byte)
}
