//! What both ends of the Gomocup protocol share: its lines, its cells and its rules.

use std::collections::VecDeque;

use logic::{Cell, Rules, RulesError, Size};

/// How many in a row win, unless `INFO win` says otherwise.
pub(crate) const WIN: u8 = 5;

/// No line of the protocol is nearly this long. The rest of a longer one is dropped.
const MAX_LINE: usize = 4096;

/// The rules when no line length is given: [`WIN`] in a row, or the board's usual line if that
/// many do not fit.
pub(crate) fn rules(size: Size, win: Option<u8>) -> Result<Rules, RulesError> {
    match win {
        Some(_) => Rules::new(size, win),
        None => Rules::new(size, Some(WIN)).or_else(|_| Rules::new(size, None)),
    }
}

/// Cuts a stream into lines, which end with CR, LF or both. Blank lines are left out.
#[derive(Debug, Default)]
pub(crate) struct Lines {
    complete: VecDeque<String>,
    partial: Vec<u8>,
}

impl Lines {
    /// Takes the stream's next bytes. None at all mean that it has ended.
    pub(crate) fn push(&mut self, bytes: &[u8]) {
        for (index, piece) in bytes.split(|byte| matches!(byte, b'\r' | b'\n')).enumerate() {
            if index > 0 || bytes.is_empty() {
                self.end_line();
            }
            let room = MAX_LINE - self.partial.len();
            self.partial.extend_from_slice(&piece[..piece.len().min(room)]);
        }
    }

    /// The oldest complete line.
    pub(crate) fn pop(&mut self) -> Option<String> {
        self.complete.pop_front()
    }

    /// What has come since the last line end.
    pub(crate) fn unfinished(&self) -> Option<String> {
        let line = String::from_utf8_lossy(&self.partial);
        (!line.trim().is_empty()).then(|| line.into_owned())
    }

    fn end_line(&mut self) {
        let line = String::from_utf8_lossy(&self.partial);
        let line = line.trim_start_matches('\u{feff}').trim_end();
        if !line.is_empty() {
            self.complete.push_back(line.to_owned());
        }
        self.partial.clear();
    }
}

/// A line's first word in capitals, and the rest.
pub(crate) fn split(line: &str) -> (String, &str) {
    let line = line.trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_ascii_uppercase(), rest.trim())
}

/// Exactly `N` small numbers, with commas between them.
pub(crate) fn numbers<const N: usize>(text: &str) -> Option<[u8; N]> {
    let mut words = text.split(',');
    let mut numbers = [0; N];
    for number in &mut numbers {
        *number = words.next()?.trim().parse().ok()?;
    }
    words.next().is_none().then_some(numbers)
}

/// Reads `x,y`: the column first, both from 0.
pub(crate) fn read_cell(text: &str) -> Option<Cell> {
    numbers(text).map(|[x, y]| Cell::new(y, x))
}

pub(crate) fn write_cell(cell: Cell) -> String {
    format!("{},{}", cell.column(), cell.row())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_do_not_depend_on_their_ends_or_on_how_the_stream_is_cut() {
        let long = "x".repeat(MAX_LINE);
        let stream = format!("\u{feff}OK\r\n1,2\r\r é\n \n{long}and more\rlast");
        for size in [1, 2, 3, 5000] {
            let mut lines = Lines::default();
            stream.as_bytes().chunks(size).for_each(|bytes| lines.push(bytes));
            assert_eq!(lines.complete, ["OK", "1,2", " é", &long]);
            lines.push(&[]);
            assert_eq!(lines.complete[4], "last");
        }
    }
}
