//! What a line looks like, if it cannot be read as a move. That decides whether it is passed over
//! or reported, and with which message.

use super::fields::is_padding;
use crate::{GameId, Seat, spelling};

/// Whether the line was meant as a move, rather than as a title.
pub(super) fn a_move(line: &str, fields: &[&str]) -> bool {
    let has_digit = |text: &str| text.contains(|c: char| c.is_ascii_digit());
    let names_a_game = fields.first().is_some_and(|field| field.parse::<GameId>().is_ok());
    let names_a_move = |field: &&str| spelling::move_number(field).is_some();
    let begins_a_move = |field: &&str| "moveid".starts_with(&field.to_ascii_lowercase());
    holds_a_cell(line)
        || is_all_parts_of_a_move(line)
        || has_a_move_label(line)
        || (names_a_game && fields.get(1).is_some_and(|f| names_a_move(f) || begins_a_move(f)))
        || (fields.len() >= 5 && fields.iter().filter(|field| has_digit(field)).count() >= 3)
}

/// Whether the line is a move in our own layout, however damaged.
pub(super) fn our_move(line: &str) -> bool {
    has_a_move_label(line) && holds_a_cell(line)
}

/// `MoveID1`, or the specification's `MoveDI1`.
fn has_a_move_label(line: &str) -> bool {
    let line = line.to_ascii_lowercase();
    ["moveid", "movedi"].iter().any(|label| {
        line.split(label).skip(1).any(|after| after.starts_with(|c: char| c.is_ascii_digit()))
    })
}

/// An opening bracket, and then two small numbers.
fn holds_a_cell(line: &str) -> bool {
    let is_gap = |c: char| c.is_whitespace() || "[](),;".contains(c);
    // Whether the last word was a row, and whether a bracket has opened since that word.
    let (mut after_row, mut opened) = (false, false);
    for part in line.split_inclusive(is_gap) {
        let word = part.trim_end_matches(is_gap);
        if !word.is_empty() {
            let is_small = word.parse::<i8>().is_ok();
            if is_small && after_row {
                return true;
            }
            after_row = is_small && opened;
            opened = false;
        }
        opened |= part.ends_with(['[', '(']);
    }
    false
}

/// Several short labels, of which at least two name parts of a move; or Excel's `sep=;`.
pub(super) fn column_names(line: &str) -> bool {
    const PARTS: [&str; 9] =
        ["game", "move", "step", "time", "second", "player", "sign", "cell", "row"];
    let line = line.to_ascii_lowercase();
    let labels = || line.split([',', ';', '\t', '|']);
    let names_a_part = |label: &&str| PARTS.iter().any(|part| label.contains(part));
    let is_short = |label: &str| label.split_whitespace().count() <= 3;
    line == "sep=" || (labels().all(is_short) && labels().filter(names_a_part).count() >= 2)
}

/// One word for each of a move's six fields, or seven with its type: `Spiel;Zug;Zeit;…`.
pub(super) fn column_names_in_any_language(line: &str) -> bool {
    let labels: Vec<&str> = line.trim_matches(is_padding).split([',', ';', '\t']).collect();
    let is_a_word = |label: &&str| label.split_whitespace().count() == 1;
    matches!(labels.len(), 6 | 7) && labels.iter().all(is_a_word)
}

/// A sign and at least three numbers, however they are separated, and no word of prose.
fn is_all_parts_of_a_move(line: &str) -> bool {
    let words = || line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_number = |word: &str| word.ends_with(|c: char| c.is_ascii_digit());
    let is_sign = |word: &str| word != "0" && spelling::mark(word).is_some();
    let is_label = |word: &str| {
        ["game", "move"].iter().any(|label| word.eq_ignore_ascii_case(label))
            || word.parse::<Seat>().is_ok()
    };
    words().all(|word| is_number(word) || is_sign(word) || is_label(word))
        && words().any(is_sign)
        && words().filter(|word| is_number(word)).count() >= 3
}

/// `2 1` or `X 2, 1`.
pub(super) fn bare_pair(line: &str) -> bool {
    let words: Vec<&str> = line.split(is_padding).filter(|word| !word.is_empty()).take(4).collect();
    let numbers = words.iter().filter(|word| word.parse::<u8>().is_ok()).count();
    numbers == 2
        && words.iter().all(|word| word.parse::<u8>().is_ok() || spelling::mark(word).is_some())
}

/// Whether this is a row of column names with the player before the time, or the column before
/// the row. All four are numbers, so the moves under it would be misread without a word.
pub(super) fn swapped_columns(line: &str, fields: &[&str]) -> bool {
    // Only whole words count, so that Colin and Rowan are no column and row.
    let line = line.to_lowercase();
    let words: Vec<&str> = line.split(|c: char| !c.is_alphabetic()).collect();
    let place_of = |part: &str| {
        const ENDINGS: [&str; 9] = ["", "s", "id", "no", "num", "number", "index", "name", "stamp"];
        let is_part = |word: &&str| word.strip_prefix(part).is_some_and(|e| ENDINGS.contains(&e));
        words.iter().position(is_part)
    };
    let comes_before = |one, other| match (place_of(one), place_of(other)) {
        (Some(one), Some(other)) => one < other,
        _ => false,
    };
    let swapped = [("player", "time"), ("col", "row"), ("column", "row")];
    let is_a_label = |field: &&str| field.split_whitespace().count() <= 4 && !field.contains(':');
    fields.len() >= 5
        && fields.iter().all(is_a_label)
        && swapped.into_iter().any(|(one, other)| comes_before(one, other))
}

/// A few words that do not end as a sentence does.
pub(super) fn title(line: &str) -> bool {
    let line = line.trim_matches(|c| is_padding(c) || c == '"');
    line.chars().count() <= 60
        && line.split_whitespace().count() <= 8
        && !line.ends_with(['.', '?', '。'])
}

/// Whether a `#` line that names no game properly was meant to, rather than to be a comment.
pub(super) fn damaged_header(line: &str, names_a_game: bool) -> bool {
    let line = line.to_ascii_lowercase();
    let keys = ["started=", "board=", "win=", "ended=", "format="];
    let has_keys = keys.iter().filter(|&key| line.contains(key)).count() >= 2;
    // People write of boards and wins too, but only we write these.
    let is_ours = names_a_game || line.contains("started=") || line.contains("format=");
    has_keys && is_ours && !line.starts_with("# torn:")
}

/// Whether a last line with no line end could be the first few bytes of one of ours.
pub(super) fn start_of_our_line(text: &str) -> bool {
    let text = text.strip_prefix("# ").unwrap_or(text);
    let after_id = text.strip_prefix("Game").map(|rest| rest.trim_start_matches(char::is_numeric));
    match after_id {
        Some(rest) => rest.is_empty() || (rest.starts_with(',') && rest.len() < ", started=".len()),
        None => !text.is_empty() && "Game".starts_with(text),
    }
}

pub(super) fn binary(line: &str) -> bool {
    line.contains(|c: char| c.is_control() && !is_padding(c))
}

/// `cat a >> b` can add UTF-8 to a UTF-16 file. These are the bytes of `Game`, read in either order.
pub(super) fn utf_8_read_as_utf_16(line: &str) -> bool {
    line.contains("\u{6147}\u{656D}") || line.contains("\u{4761}\u{6D65}")
}

/// `X | O | .`, `['X', ' ', 'O']` or `4 | X | 6`.
pub(super) fn row_of_a_board(line: &str) -> bool {
    let is_mark = |c: char| "XOxo".contains(c);
    // A row may begin with its own number.
    let unnumbered = line.strip_prefix(|c: char| c.is_ascii_digit()).unwrap_or(line);
    let has_only_marks = unnumbered.chars().all(|c| is_mark(c) || is_drawing(c));
    (has_only_marks && unnumbered.contains(is_mark)) || is_row_of_numbered_cells(line)
}

/// Many programs show an empty cell of 3x3 as its number, from 1 to 9.
fn is_row_of_numbered_cells(line: &str) -> bool {
    let cells: Vec<&str> = line.split('|').map(str::trim).collect();
    let is_shown_as = |(cell, number): (&&str, &&str)| cell == number || ["X", "O"].contains(cell);
    let rows = [["1", "2", "3"], ["4", "5", "6"], ["7", "8", "9"]];
    cells.len() == 3 && rows.iter().any(|numbers| cells.iter().zip(numbers).all(is_shown_as))
}

/// `0, 1, 0` or `[0, 1, 0]`.
pub(super) fn three_digits(line: &str) -> bool {
    let words = || line.split(is_drawing).filter(|word| !word.is_empty());
    words().count() == 3 && words().all(|word| matches!(word.as_bytes(), [b'0'..=b'9']))
}

fn is_drawing(c: char) -> bool {
    is_padding(c) || "._-[]'\"│".contains(c)
}
