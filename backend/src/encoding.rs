//! From a file's bytes to text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::{Problem, quoted};

const UTF_8_BOM: &[u8] = b"\xEF\xBB\xBF";

/// A file's content as text, with `\n` at the end of each line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text {
    /// The text.
    pub text: String,
    /// Says so if the encoding had to be assumed.
    pub warning: Option<Problem>,
}

/// Decodes a whole file: by its byte order mark, else as UTF-8 if it is that, else by the
/// encoding that it `declared`, else as windows-1252 with a warning.
pub fn decode(bytes: &[u8], declared: Option<&str>) -> Result<Text, Problem> {
    let mut warning = None;
    let bytes = bytes.strip_prefix(UTF_8_BOM).unwrap_or(bytes);
    let text = if let Some(wide) = Wide::of(bytes) {
        Cow::Owned(wide.decode(bytes))
    } else if let Ok(text) = str::from_utf8(bytes) {
        // An editor that re-saves a file as UTF-8 leaves its old declaration in place.
        Cow::Borrowed(text)
    } else if let Some(encoding) = legacy_encoding(declared)? {
        encoding.decode_without_bom_handling(bytes).0
    } else {
        warning = Some(assumed_1252(None));
        from_1252(bytes)
    };
    Ok(Text { text: text.replace("\r\n", "\n").replace('\r', "\n"), warning })
}

/// Whether the file, in any encoding, begins as XML does.
pub(crate) fn opens_with_a_tag(bytes: &[u8]) -> bool {
    let mut content = bytes.iter().filter(|byte| !is_filler(byte));
    content.next() == Some(&b'<')
        && content.next().is_some_and(|next| next.is_ascii_alphabetic() || b"?!".contains(next))
}

pub(crate) fn closes_with_a_tag(bytes: &[u8]) -> bool {
    bytes.iter().rfind(|byte| !is_filler(byte)) == Some(&b'>')
}

/// White space, a byte order mark, or the zeros of a wide encoding.
fn is_filler(byte: &u8) -> bool {
    byte.is_ascii_whitespace() || b"\0\xEF\xBB\xBF\xFE\xFF".contains(byte)
}

fn legacy_encoding(label: Option<&str>) -> Result<Option<&'static Encoding>, Problem> {
    let Some(label) = label else { return Ok(None) };
    let encoding = Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
        let message =
            format!("the encoding {} is not known; save the file as UTF-8", quoted(label));
        Problem::new("unknown_encoding", Some(1), message)
    })?;
    Ok(Some(encoding).filter(|encoding| ![UTF_8, UTF_16LE, UTF_16BE].contains(encoding)))
}

/// An encoding with more than one byte to each unit.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Wide {
    Utf16(&'static Encoding),
    Utf32(fn([u8; 4]) -> u32),
}

impl Wide {
    /// Tells it from a file's byte order mark or its zero bytes.
    pub(crate) fn of(bytes: &[u8]) -> Option<Wide> {
        match bytes {
            [0xFF, 0xFE, 0, 0, ..] => Some(Wide::Utf32(u32::from_le_bytes)),
            [0, 0, 0xFE, 0xFF, ..] => Some(Wide::Utf32(u32::from_be_bytes)),
            [0xFF, 0xFE, ..] | [1..=127, 0, 1..=127, 0, ..] => Some(Wide::Utf16(UTF_16LE)),
            [0xFE, 0xFF, ..] | [0, 1..=127, 0, 1..=127, ..] => Some(Wide::Utf16(UTF_16BE)),
            _ => None,
        }
    }

    pub(crate) fn unit_length(self) -> usize {
        match self {
            Wide::Utf16(_) => 2,
            Wide::Utf32(_) => 4,
        }
    }

    /// The text, without its byte order mark.
    pub(crate) fn decode(self, bytes: &[u8]) -> String {
        match self {
            Wide::Utf16(encoding) => encoding.decode_with_bom_removal(bytes).0.into_owned(),
            Wide::Utf32(number) => {
                let units = bytes.as_chunks().0.iter().map(|&unit| char::from_u32(number(unit)));
                let text = units.map(|unit| unit.unwrap_or(char::REPLACEMENT_CHARACTER));
                text.skip_while(|&c| c == '\u{FEFF}').collect()
            }
        }
    }
}

pub(crate) fn from_1252(bytes: &[u8]) -> Cow<'_, str> {
    WINDOWS_1252.decode_without_bom_handling(bytes).0
}

pub(crate) fn assumed_1252(line: Option<u32>) -> Problem {
    let message = "the text is not UTF-8, so it was read as windows-1252; check the names";
    Problem::new("assumed_encoding", line, message)
}
