//! KeyInput as tokens or as lines. It never reads ahead, so it never waits for more than it needs.

use std::io::{self, BufRead};

use super::utf_16::AsUtf8;

/// The most bytes kept of one token or line. The rest is read and dropped.
const MAX_LENGTH: usize = 4096;

#[derive(Debug)]
pub(super) struct Reader<R> {
    source: AsUtf8<R>,
    /// Whether the last token had more of its line after it.
    mid_line: bool,
}

impl<R: BufRead> Reader<R> {
    pub(super) fn new(source: R) -> Reader<R> {
        Reader { source: AsUtf8::new(source), mid_line: false }
    }

    /// The next run of characters between white space or commas; `None` at the end of input.
    pub(super) fn token(&mut self) -> io::Result<Option<String>> {
        while let Some(token) = self.until(|byte| byte.is_ascii_whitespace() || byte == b',')? {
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
        self.until(|byte| byte == b'\n')
    }

    fn until(&mut self, is_end: impl Fn(u8) -> bool) -> io::Result<Option<String>> {
        let mut bytes = Vec::new();
        self.mid_line = false;
        loop {
            let Some(byte) = self.peek()? else {
                return Ok((!bytes.is_empty()).then(|| text_of(&bytes)));
            };
            self.source.advance();
            if is_end(byte) {
                self.mid_line = byte != b'\n';
                return Ok(Some(text_of(&bytes)));
            } else if bytes.len() < MAX_LENGTH {
                bytes.push(byte);
            }
        }
    }

    /// Stops at the end of the line, which a terminal has already delivered.
    fn skip_to_next_token(&mut self) -> io::Result<()> {
        while self.mid_line {
            match self.peek()? {
                Some(byte) if byte.is_ascii_whitespace() || byte == b',' => {
                    self.source.advance();
                    self.mid_line = byte != b'\n';
                }
                Some(_) => break,
                None => self.mid_line = false,
            }
        }
        Ok(())
    }

    fn peek(&mut self) -> io::Result<Option<u8>> {
        loop {
            match self.source.peek() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                other => return other,
            }
        }
    }
}

/// Windows puts a byte order mark in front of what it pipes.
fn text_of(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).trim_start_matches('\u{FEFF}').trim().to_owned()
}
