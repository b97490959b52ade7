//! The two changes that cannot be made by appending. Both leave all other lines as they were.

use crate::encoding::{from_1252, from_wide};
use crate::log::{Tail, lines};

/// The log in UTF-8, with a torn last line turned into a comment so that it joins no record.
pub(super) fn repaired(bytes: &[u8], tail: Tail) -> Vec<u8> {
    let wide = from_wide(bytes);
    let mut repaired = Vec::with_capacity(bytes.len());
    for line in lines(wide.as_ref().map_or(bytes, String::as_bytes)) {
        let (whole, torn) = match tail {
            Tail::Torn(at) if line.end.is_empty() => {
                line.content.split_at(at.min(line.content.len()))
            }
            _ => (line.content, &[][..]),
        };
        match str::from_utf8(whole) {
            Ok(_) => repaired.extend(whole),
            Err(_) => repaired.extend(from_1252(whole).as_bytes()),
        }
        if line.end.is_empty() && !whole.is_empty() {
            repaired.push(b'\n');
        }
        repaired.extend(line.end);
        if !torn.is_empty() {
            repaired.extend(comment(torn).as_bytes());
        }
    }
    repaired
}

fn comment(torn: &[u8]) -> String {
    /// Keeps the comment well under the longest line that can be read.
    const MAX_KEPT: usize = 4096;
    let text = String::from_utf8_lossy(torn);
    let kept: String = text.chars().filter(|c| !c.is_control()).take(MAX_KEPT).collect();
    format!("# torn: {kept}\n")
}

/// The log without the lines that have these numbers.
pub(super) fn without(bytes: &[u8], unwanted: &[u32]) -> Vec<u8> {
    let mut kept = Vec::with_capacity(bytes.len());
    for (line, _) in lines(bytes).zip(1..).filter(|(_, number)| !unwanted.contains(number)) {
        kept.extend(line.content);
        kept.extend(line.end);
    }
    kept
}
