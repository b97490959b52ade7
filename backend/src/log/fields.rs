//! One line into its fields, whatever separated and quoted them.

use std::borrow::Cow;
use std::io::{Cursor, SeekFrom};

const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// Keeps one CSV reader for each separator, since building one costs as much as 100 lines.
#[derive(Debug, Default)]
pub(super) struct Splitter {
    readers: [Option<csv::Reader<Cursor<Vec<u8>>>>; SEPARATORS.len()],
}

impl Splitter {
    /// The trimmed fields, less the empty ones that a spreadsheet leaves at either end.
    pub(super) fn split<'a>(&mut self, line: &'a str) -> Vec<Cow<'a, str>> {
        let fields = self.split_once(line);
        match &fields[..] {
            // A spreadsheet that expected another separator quotes the whole line as one cell.
            [Cow::Owned(whole)] => {
                self.split_once(whole).into_iter().map(|field| field.into_owned().into()).collect()
            }
            _ => fields,
        }
    }

    fn split_once<'a>(&mut self, line: &'a str) -> Vec<Cow<'a, str>> {
        let line = line.trim_matches(is_padding);
        let first = line.chars().find_map(|c| SEPARATORS.iter().position(|&s| s == c));
        let which = first.unwrap_or(0);
        if !line.contains('"') {
            return line.split(SEPARATORS[which]).map(|field| field.trim().into()).collect();
        }
        // The CSV reader takes a quote after a space for text, so those come off here.
        let tidy = |field: &str| field.trim().trim_matches('"').trim().to_owned().into();
        let mut fields: Vec<Cow<str>> = self.read(which, line).iter().map(tidy).collect();
        fields.truncate(fields.iter().rposition(|field| !field.is_empty()).map_or(0, |at| at + 1));
        fields.into_iter().skip_while(|field| field.is_empty()).collect()
    }

    /// The reader sees one line at a time, so an unclosed quote cannot swallow the next.
    fn read(&mut self, which: usize, line: &str) -> csv::StringRecord {
        let reader = self.readers[which].get_or_insert_with(|| {
            let mut builder = csv::ReaderBuilder::new();
            builder.delimiter(SEPARATORS[which] as u8).has_headers(false).flexible(true);
            builder.from_reader(Cursor::default())
        });
        let mut record = csv::StringRecord::new();
        line.as_bytes().clone_into(reader.get_mut().get_mut());
        let read = reader
            .seek_raw(SeekFrom::Start(0), csv::Position::new())
            .and_then(|()| reader.read_record(&mut record));
        if read.is_ok() { record } else { csv::StringRecord::from(vec![line]) }
    }
}

/// What may surround a line and mean nothing, a byte order mark and DOS's end of file among it.
pub(super) fn is_padding(c: char) -> bool {
    c.is_whitespace() || SEPARATORS.contains(&c) || matches!(c, '\u{FEFF}' | '\u{200B}' | '\x1A')
}
