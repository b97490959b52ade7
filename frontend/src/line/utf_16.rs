//! KeyInput in UTF-16, as PowerShell 5 saves a file, turned into UTF-8 one character at a time.

use std::io::{self, BufRead, Read};

/// Reads UTF-8 from a source in UTF-8 or UTF-16, which its first bytes tell apart.
#[derive(Debug)]
pub(super) struct AsUtf8<R> {
    source: R,
    encoding: Option<Encoding>,
    /// What is left of the character that was last decoded.
    decoded: Vec<u8>,
}

#[derive(Clone, Copy, Debug)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

impl<R: BufRead> AsUtf8<R> {
    pub(super) fn new(source: R) -> AsUtf8<R> {
        AsUtf8 { source, encoding: None, decoded: Vec::new() }
    }

    /// The next byte, which stays the next until [`AsUtf8::advance`].
    pub(super) fn peek(&mut self) -> io::Result<Option<u8>> {
        let encoding = match self.encoding {
            Some(known) => known,
            None => *self.encoding.insert(match self.source.fill_buf()? {
                [0xFF, 0xFE, _, 0, ..] | [1..=127, 0, 1..=127, 0, ..] => {
                    Encoding::Utf16(u16::from_le_bytes)
                }
                [0xFE, 0xFF, 0, ..] | [0, 1..=127, 0, 1..=127, ..] => {
                    Encoding::Utf16(u16::from_be_bytes)
                }
                _ => Encoding::Utf8,
            }),
        };
        let Encoding::Utf16(unit_of) = encoding else {
            return Ok(self.source.fill_buf()?.first().copied());
        };
        if self.decoded.is_empty() {
            let mut units = Vec::from_iter(self.pair()?.map(unit_of));
            // A high surrogate is the first half of a character.
            if matches!(units[..], [0xD800..=0xDBFF]) {
                units.extend(self.pair()?.map(unit_of));
            }
            self.decoded = String::from_utf16_lossy(&units).into_bytes();
        }
        Ok(self.decoded.first().copied())
    }

    pub(super) fn advance(&mut self) {
        if self.decoded.is_empty() {
            self.source.consume(1);
        } else {
            self.decoded.remove(0);
        }
    }

    fn pair(&mut self) -> io::Result<Option<[u8; 2]>> {
        let mut pair = Vec::with_capacity(2);
        self.source.by_ref().take(2).read_to_end(&mut pair)?;
        Ok(pair.try_into().ok())
    }
}
