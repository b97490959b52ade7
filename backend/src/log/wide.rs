//! A log in UTF-16 or UTF-32, to which `>>` may have added lines in UTF-8.

use super::fields::Splitter;
use super::line_kind::LineKind;
use super::raw_lines::lines;
use crate::encoding::Wide;

/// The shortest line of a game.
const MIN_LENGTH: usize = "1,1,,1,X,[0,0]".len();

/// The log with its wide text turned into UTF-8; `None` if it does not begin as wide text.
pub(crate) fn wide_to_narrow(bytes: &[u8]) -> Option<Vec<u8>> {
    let wide = Wide::of(bytes)?;
    let (mut narrow, splitter) = (Vec::new(), &mut Splitter::default());
    // Wide text has a zero in every line end, and narrow text has none at all.
    let (mut decoded, mut run_start) = (0_usize, 0_usize);
    for run_end in memchr::memchr_iter(0, bytes).chain([bytes.len()]) {
        let start = decoded + (run_start - decoded).next_multiple_of(wide.unit_length());
        run_start = run_end + 1;
        let mut run = bytes.get(start..run_end).unwrap_or_default();
        if run_end < bytes.len() {
            run = &run[..memchr::memrchr(b'\n', run).map_or(0, |last| last + 1)];
        }
        if run.len() >= MIN_LENGTH && tells_of_a_game(run, splitter) {
            narrow.extend(wide.decode(&bytes[decoded..start]).as_bytes());
            narrow.extend(run);
            decoded = start + run.len();
        }
    }
    narrow.extend(wide.decode(&bytes[decoded..]).as_bytes());
    Some(narrow)
}

/// Wide text in Chinese or Russian has long runs with no zero as well.
fn tells_of_a_game(run: &[u8], splitter: &mut Splitter) -> bool {
    lines(run).any(|line| {
        let text = String::from_utf8_lossy(line.content);
        LineKind::parse(&text, splitter).is_of_a_game(&text)
    })
}
