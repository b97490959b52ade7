//! One line into its fields, whatever separated and quoted them.

use std::io::{Cursor, SeekFrom};

use csv::StringRecord;

const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// Splits lines with the `csv` crate.
#[derive(Debug, Default)]
pub(crate) struct Splitter {
    readers: Readers,
    record: StringRecord,
}

impl Splitter {
    /// The trimmed fields, less the empty ones that a spreadsheet leaves at either end.
    pub(super) fn split(&mut self, line: &str) -> Vec<&str> {
        self.readers.read(line, &mut self.record);
        // A spreadsheet that expected another separator quotes the whole line as one cell.
        if line.contains('"')
            && let [whole] = fields(&self.record)[..]
        {
            let whole = whole.to_string();
            self.readers.read(&whole, &mut self.record);
        }
        fields(&self.record)
    }
}

fn fields(record: &StringRecord) -> Vec<&str> {
    // The CSV reader takes a quote after a space for text, so those come off here.
    let trimmed = record.iter().map(|field| field.trim().trim_matches('"').trim());
    let mut fields: Vec<&str> = trimmed.skip_while(|field| field.is_empty()).collect();
    while fields.last() == Some(&"") {
        fields.pop();
    }
    fields
}

/// One CSV reader for each separator. They are kept, since building one costs as much as 100 lines.
#[derive(Debug, Default)]
struct Readers([Option<csv::Reader<Cursor<Vec<u8>>>>; SEPARATORS.len()]);

impl Readers {
    /// Splits at whichever separator comes first. The reader sees one line at a time, so an
    /// unclosed quote cannot swallow the next.
    fn read(&mut self, line: &str, record: &mut StringRecord) {
        let line = line.trim_matches(is_padding);
        let which = line.chars().find_map(|c| SEPARATORS.iter().position(|&s| s == c)).unwrap_or(0);
        let reader = self.0[which].get_or_insert_with(|| {
            let mut builder = csv::ReaderBuilder::new();
            builder.delimiter(SEPARATORS[which] as u8).has_headers(false).flexible(true);
            builder.from_reader(Cursor::default())
        });
        line.as_bytes().clone_into(reader.get_mut().get_mut());
        let read = reader
            .seek_raw(SeekFrom::Start(0), csv::Position::new())
            .and_then(|()| reader.read_record(record));
        if read.is_err() {
            *record = StringRecord::from(vec![line]);
        }
    }
}

/// What may surround a line and mean nothing, a byte order mark and DOS's end of file among it.
pub(super) fn is_padding(c: char) -> bool {
    c.is_whitespace() || SEPARATORS.contains(&c) || matches!(c, '\u{FEFF}' | '\u{200B}' | '\x1A')
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::read::parse_header;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn our_own_header_is_split_as_csv_would(line in r"# Game[0-9]{1,3}(, [a-z=é;|\t %]{0,9}){0,5}, format=1") {
            let (_, ours) = parse_header(&line).unwrap();
            let mut splitter = Splitter::default();
            prop_assert_eq!(ours, splitter.split(&line));
        }
    }
}
