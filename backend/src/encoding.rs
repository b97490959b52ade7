//! From a file's bytes to text. No encoding is guessed.

use encoding_rs::{Encoding, UTF_8};

use crate::log::lines;
use crate::{Problem, quoted};

/// Why a file that holds zero bytes cannot be read.
pub(crate) const ZERO_BYTES: &str = "it holds zero bytes, as binary data does, or text in another \
    encoding, such as UTF-16 with no byte order mark; save the file as UTF-8";

/// A file's content as text, with `\n` at the end of each line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text {
    /// The text.
    pub text: String,
    /// Says so if some bytes were not text. Each stands in the text as `�`.
    pub warning: Option<Problem>,
}

/// Decodes a whole file: by its byte order mark, else by the encoding that it `declared`, else as
/// UTF-8.
pub fn decode(bytes: &[u8], declared: Option<&str>) -> Result<Text, Problem> {
    let encoding = declared.map_or(Ok(UTF_8), encoding_called)?;
    let (text, encoding, has_bad_bytes) = encoding.decode(bytes);
    if let Some(at) = text.find('\0') {
        return Err(Problem::new("not_text", Some(line_at(&text, at)), ZERO_BYTES));
    }
    let warning = has_bad_bytes.then(|| bad_bytes(&text, 0, encoding));
    Ok(Text { text: text.replace("\r\n", "\n").replace('\r', "\n"), warning })
}

/// The warning for the first bad byte of `text`, which follows `lines_before` lines of its file.
pub(crate) fn bad_bytes(text: &str, lines_before: u32, encoding: &'static Encoding) -> Problem {
    let line = text.find(char::REPLACEMENT_CHARACTER).map(|at| lines_before + line_at(text, at));
    let name = encoding.name();
    let message = format!("a byte is not {name}, and is shown as �; save the file as UTF-8");
    Problem::new("not_text", line, message)
}

fn encoding_called(label: &str) -> Result<&'static Encoding, Problem> {
    let Some(encoding) = Encoding::for_label_no_replacement(label.as_bytes()) else {
        let message = format!("the encoding {} is not known; declare and use UTF-8", quoted(label));
        return Err(Problem::new("unknown_encoding", Some(1), message));
    };
    // .NET declares `utf-16` in files that it saves as UTF-8. This takes that for UTF-8, and real
    // UTF-16 is known by its byte order mark.
    Ok(encoding.output_encoding())
}

fn line_at(text: &str, at: usize) -> u32 {
    lines(&text.as_bytes()[..=at]).count() as u32
}
