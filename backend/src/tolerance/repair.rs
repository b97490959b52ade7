//! The changes that cannot be made by appending. They leave all other lines as they were.

use crate::encoding::from_1252;
use crate::log::{NewId, NewLines, Tail, lines, wide_to_narrow};

/// The log in UTF-8, with a torn last line turned into a comment so that it joins no record.
pub(super) fn repaired(bytes: &[u8], tail: Tail) -> Vec<u8> {
    let wide = wide_to_narrow(bytes);
    let mut repaired = Vec::with_capacity(bytes.len());
    for line in lines(wide.as_deref().unwrap_or(bytes)) {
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

/// Joined logs as one, in which each game has an id of its own. `new_ids` are in order of lines.
pub(super) fn renumbered(bytes: Vec<u8>, new_ids: &[NewId]) -> Vec<u8> {
    let mut new_ids = new_ids.iter().peekable();
    let mut renumbered = Vec::with_capacity(bytes.len());
    for (line, number) in lines(&bytes).zip(1..) {
        let Some(new) = new_ids.next_if(|new| new.line == number) else {
            renumbered.extend([line.content, line.end].concat());
            continue;
        };
        // In every spelling of a line, its first number is its game's.
        let start = line.content.iter().take_while(|byte| !byte.is_ascii_digit()).count();
        let (before, rest) = line.content.split_at(start);
        let after = &rest[rest.iter().take_while(|byte| byte.is_ascii_digit()).count()..];
        renumbered
            .extend([before, new.id.number().to_string().as_bytes(), after, line.end].concat());
        if let Some(original) = new.original {
            let mut note = NewLines::new(false);
            note.original_id(new.id, original);
            renumbered.extend(note.into_bytes());
        }
    }
    renumbered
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
