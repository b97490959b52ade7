//! Finds the lines of a file, whether they end in LF, CRLF or CR.

use std::ops::Range;

/// The longest line that is read, in bytes. Ours stay under 1,000.
pub(crate) const LONGEST_LINE: usize = 64 * 1024;

/// Where one line stands in its file.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    /// The line without its line end.
    pub(crate) content: Range<usize>,
    /// Where the next line starts.
    pub(crate) next: usize,
}

impl Line {
    /// Only a file's last line can lack one.
    pub(crate) fn has_line_end(&self) -> bool {
        self.next > self.content.end
    }

    pub(crate) fn with_line_end(&self) -> Range<usize> {
        self.content.start..self.next
    }
}

pub(crate) fn lines(file: &[u8]) -> impl Iterator<Item = Line> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let (start, rest) = (next, &file[next..]);
        if rest.is_empty() {
            return None;
        }
        let end = start + memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        next = match file[end..] {
            [] => end,
            [b'\r', b'\n', ..] => end + 2,
            _ => end + 1,
        };
        Some(Line { content: start..end, next })
    })
}
