//! Lines and cells as the protocol writes them.

use std::io::{self, BufRead, Read};

use logic::Cell;

/// No line of the protocol is nearly this long. The rest of a longer one is dropped.
const LONGEST_LINE: u64 = 4096;

/// The next line that is not blank, trimmed; `None` at the end of the input.
pub(super) fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    loop {
        let mut bytes = Vec::new();
        if input.take(LONGEST_LINE).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        if bytes.len() as u64 == LONGEST_LINE && bytes.last() != Some(&b'\n') {
            input.skip_until(b'\n')?;
        }
        let line = String::from_utf8_lossy(&bytes);
        let line = line.trim_start_matches('\u{feff}').trim();
        if !line.is_empty() {
            return Ok(Some(line.to_owned()));
        }
    }
}

/// A line's first word in capitals, and the rest.
pub(super) fn split(line: &str) -> (String, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_ascii_uppercase(), rest.trim())
}

/// Exactly `N` small numbers, with commas between them.
pub(super) fn numbers<const N: usize>(text: &str) -> Option<[u8; N]> {
    let numbers: Option<Vec<u8>> = text.split(',').map(|word| word.trim().parse().ok()).collect();
    numbers?.try_into().ok()
}

/// Reads `x,y`: the column first, both from 0.
pub(super) fn read_cell(text: &str) -> Option<Cell> {
    numbers(text).map(|[x, y]| Cell::new(y, x))
}

pub(super) fn write_cell(cell: Cell) -> String {
    format!("{},{}", cell.column(), cell.row())
}
