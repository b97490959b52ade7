//! Reads game.txt: bytes become text, text becomes lines, and each line goes to its game.
//!
//! The lines that [`write`](crate::write()) spells are read here. Any other line is handed to
//! `tolerance`.

use std::path::Path;

use encoding_rs::{Decoder, UTF_8};
use logic::{Cell, Mark};

use crate::log::{LONGEST_LINE, Move, Tail, header, lines};
use crate::spelling::{self, Time};
use crate::tolerance::{self, Splitter};
use crate::write::LEGEND;
use crate::{Error, GameId, Log, PlayerId, disk, encoding};

/// What a file of saved games holds. Its content decides, and not its name.
#[derive(Debug)]
pub enum Contents {
    /// Lines in the game.txt format.
    Log(Box<Log>),
    /// XML, which the middleware reads.
    Xml(Vec<u8>),
}

/// Reads a file of saved games, or returns `None` if there is no such file. It changes nothing.
///
/// A log is read in chunks, so a long one is never whole in memory.
pub fn read(path: &Path) -> Result<Option<Contents>, Error> {
    let mut reader = LogReader::new();
    let unread = disk::read_in_chunks(path, 0, Log::LARGEST, |bytes| {
        if reader.has_begun || !tolerance::opens_with_a_tag(bytes) {
            reader.read_chunk(bytes);
            bytes.clear();
        }
    });
    Ok(match unread.map_err(Error::reading(path))? {
        None => None,
        Some(bytes) if bytes.is_empty() => Some(Contents::Log(Box::new(reader.finish()))),
        Some(bytes) => Some(tolerance::xml_or_log(bytes)),
    })
}

/// Turns a file's chunks into a log.
struct LogReader {
    log: Log,
    /// Decodes UTF-8, or UTF-16 if the file opens with its byte order mark.
    decoder: Decoder,
    /// The decoded text of a line that has not ended yet.
    text: String,
    has_begun: bool,
    has_bad_bytes: bool,
}

impl LogReader {
    fn new() -> LogReader {
        LogReader {
            log: Log::default(),
            decoder: UTF_8.new_decoder(),
            text: String::new(),
            has_begun: false,
            has_bad_bytes: false,
        }
    }

    fn read_chunk(&mut self, bytes: &[u8]) {
        self.has_begun = true;
        self.decode(bytes, false);
        // A CR at the very end may be the first half of a CRLF, so it waits for the next chunk.
        let settled = self.text.strip_suffix('\r').unwrap_or(&self.text);
        if let Some(last_end) = memchr::memrchr2(b'\n', b'\r', settled.as_bytes()) {
            self.log.read_lines(&self.text[..=last_end]);
            self.text.drain(..=last_end);
        }
        tolerance::shorten_long_line(&mut self.text);
    }

    fn finish(mut self) -> Log {
        self.decode(&[], true);
        self.log.read_lines(&self.text);
        self.log.is_utf_16 = self.decoder.encoding() != UTF_8;
        tolerance::judge_whole_file(&mut self.log);
        self.log
    }

    fn decode(&mut self, bytes: &[u8], is_last: bool) {
        let room = self.decoder.max_utf8_buffer_length(bytes.len());
        self.text.reserve(room.expect("a chunk is small"));
        let (_, _, has_bad_bytes) = self.decoder.decode_to_string(bytes, &mut self.text, is_last);
        if has_bad_bytes && !self.has_bad_bytes {
            self.has_bad_bytes = true;
            let warning = encoding::bad_bytes(&self.text, self.log.lines, self.decoder.encoding());
            self.log.warnings.push(warning);
        }
    }
}

impl Log {
    /// Reads a whole log that is already in memory.
    pub(crate) fn parse(bytes: &[u8]) -> Log {
        let mut reader = LogReader::new();
        for chunk in bytes.chunks(disk::CHUNK) {
            reader.read_chunk(chunk);
        }
        reader.finish()
    }

    /// Reads the next lines of the file.
    pub(crate) fn read_lines(&mut self, text: &str) {
        let mut splitter = Splitter::default();
        self.tail = Tail::Complete;
        self.not_a_log = None;
        for line in lines(text.as_bytes()) {
            self.lines += 1;
            let content = &text[line.content.clone()];
            if !line.has_line_end() {
                tolerance::read_unended_line(self, content, &mut splitter);
            } else if let Some((id, step)) = parse_move(content) {
                self.games.add_move(id, step, self.lines);
            } else if let Some((id, fields)) = parse_header(content) {
                self.add_header(id, &fields);
            } else if content == LEGEND {
                self.games.joins.note_legend(self.lines);
            } else {
                tolerance::read_line(self, content, &mut splitter);
            }
        }
    }
}

/// Reads `Game1, MoveID1, 20, 10, X, [0, 1]`.
#[inline]
pub(crate) fn parse_move(line: &str) -> Option<(GameId, Move)> {
    let rest = &mut line.as_bytes();
    let game = GameId::new(number_after(b"Game", rest)?.into());
    let number = number_after(b", MoveID", rest)?;
    let time = Time::Elapsed(number_after(b", ", rest)?);
    let player = PlayerId::new(number_after(b", ", rest)?.into());
    let (mark, row) = match number_after(b", X, [", rest) {
        Some(row) => (Mark::X, row),
        None => (Mark::O, number_after(b", O, [", rest)?),
    };
    let column = number_after(b", ", rest)?;
    if *rest != b"]" {
        return None;
    }
    let cell = Cell::new(row.try_into().ok()?, column.try_into().ok()?);
    Some((game, Move { number, time: Some(time), player, seat: None, mark, cell }))
}

/// Splits `# Game1, board=3x3, win=3, format=1` into its fields, which `log/header.rs` reads.
pub(crate) fn parse_header(line: &str) -> Option<(GameId, Vec<&str>)> {
    let rest = &mut line.as_bytes();
    let game = GameId::new(number_after(b"# Game", rest)?.into());
    // We write no quotes, so each comma ends a field.
    if !rest.starts_with(b", ") || line.contains('"') || line.len() > LONGEST_LINE {
        return None;
    }
    let fields: Vec<&str> =
        line.split(',').map(|field| spelling::trim(field.trim_ascii_start())).collect();
    header::is_whole(&fields).then_some((game, fields))
}

/// Takes `label` and a number of up to nine digits off the front of `rest`.
#[inline(always)]
fn number_after(label: &[u8], rest: &mut &[u8]) -> Option<u32> {
    let after_label = rest.strip_prefix(label)?;
    let (mut number, mut digits) = (0, 0);
    while digits < 9
        && let Some(digit @ b'0'..=b'9') = after_label.get(digits)
    {
        number = number * 10 + u32::from(digit - b'0');
        digits += 1;
    }
    if digits == 0 {
        return None;
    }
    *rest = &after_label[digits..];
    Some(number)
}
