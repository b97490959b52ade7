//! The input as tokens or as lines. It never reads ahead, so a typed line is answered at once.

use std::io::{self, BufRead};

use encoding_rs::{Decoder, UTF_8};

/// The most bytes kept of one token or line. The rest is read and dropped.
const MAX_LENGTH: usize = 4096;

/// What to say about input for which [`is_text`] is false.
pub(super) const NOT_TEXT: &str = "the input is not UTF-8, or UTF-16 with a byte order mark";

/// Whether a token or a line was read as its author meant it. Bytes that cannot be decoded become
/// U+FFFD, and no text holds a zero.
pub(super) fn is_text(text: &str) -> bool {
    !text.contains([char::REPLACEMENT_CHARACTER, '\0'])
}

#[derive(Debug)]
pub(super) struct Reader<R> {
    source: R,
    /// Reads UTF-8, unless a byte order mark says UTF-16.
    decoder: Decoder,
    /// The characters that are decoded and not yet taken.
    decoded: String,
    has_ended: bool,
    /// Whether the last token had more of its line after it.
    mid_line: bool,
}

impl<R: BufRead> Reader<R> {
    pub(super) fn new(source: R) -> Reader<R> {
        Reader {
            source,
            decoder: UTF_8.new_decoder(),
            // The decoder writes only into spare room, and one byte gives at most a few characters.
            decoded: String::with_capacity(32),
            has_ended: false,
            mid_line: false,
        }
    }

    /// The next run of characters between white space or commas; `None` at the end of input.
    pub(super) fn token(&mut self) -> io::Result<Option<String>> {
        while let Some(token) = self.until(is_separator)? {
            if !token.is_empty() {
                self.skip_to_next_token()?;
                return Ok(Some(token));
            }
        }
        Ok(None)
    }

    /// Whether the line of the last token holds another.
    pub(super) fn is_mid_line(&self) -> bool {
        self.mid_line
    }

    /// The rest of the current line, or else the next line, trimmed.
    pub(super) fn line(&mut self) -> io::Result<Option<String>> {
        self.until(|c| c == '\n')
    }

    fn until(&mut self, is_end: impl Fn(char) -> bool) -> io::Result<Option<String>> {
        let mut text = String::new();
        self.mid_line = false;
        while let Some(next) = self.peek()? {
            self.decoded.remove(0);
            if is_end(next) {
                self.mid_line = next != '\n';
                return Ok(Some(text.trim().to_owned()));
            }
            if text.len() < MAX_LENGTH {
                text.push(next);
            }
        }
        Ok(if text.is_empty() { None } else { Some(text.trim().to_owned()) })
    }

    /// Stops at the end of the line, which a terminal has already delivered.
    fn skip_to_next_token(&mut self) -> io::Result<()> {
        while self.mid_line {
            match self.peek()? {
                Some(next) if is_separator(next) => {
                    self.decoded.remove(0);
                    self.mid_line = next != '\n';
                }
                Some(_) => break,
                None => self.mid_line = false,
            }
        }
        Ok(())
    }

    /// The next character, without taking it.
    fn peek(&mut self) -> io::Result<Option<char>> {
        while self.decoded.is_empty() && !self.has_ended {
            let byte = io::Read::bytes(&mut self.source).next().transpose()?;
            self.has_ended = byte.is_none();
            let _ =
                self.decoder.decode_to_string(byte.as_slice(), &mut self.decoded, self.has_ended);
        }
        Ok(self.decoded.chars().next())
    }
}

fn is_separator(c: char) -> bool {
    c.is_ascii_whitespace() || c == ','
}
