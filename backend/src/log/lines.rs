//! A log's bytes as numbered lines.

/// One line, and what ended it: LF, CRLF, CR, or nothing at the end of the file.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RawLine<'a> {
    pub(crate) content: &'a [u8],
    pub(crate) end: &'a [u8],
}

pub(crate) fn lines(mut bytes: &[u8]) -> impl Iterator<Item = RawLine<'_>> {
    std::iter::from_fn(move || {
        if bytes.is_empty() {
            return None;
        }
        let length = memchr::memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len());
        let (content, rest) = bytes.split_at(length);
        let end_length = if rest.starts_with(b"\r\n") { 2 } else { rest.len().min(1) };
        let (end, rest) = rest.split_at(end_length);
        bytes = rest;
        Some(RawLine { content, end })
    })
}
