//! Makes a log fit to add lines to. A log that we wrote needs none of this, unless a crash tore it.

use encoding_rs::UTF_8;

use super::joined;
use crate::log::{Tail, lines};
use crate::{Error, Writer};

/// Converts UTF-16 to UTF-8, turns a torn last line into a comment, and gives each game of joined
/// logs its own id. All other lines stay as they are.
pub(crate) fn repair(writer: &mut Writer) -> Result<(), Error> {
    let (log, path) = (writer.log(), writer.path().display());
    let (is_utf_16, tail, new_ids) = (log.is_utf_16, log.tail, log.games.joins.new_ids.clone());
    let mut notices = Vec::new();
    if is_utf_16 {
        notices.push(format!("{path} is now UTF-8"));
    }
    if matches!(tail, Tail::Torn | Tail::Zeros) {
        notices.push(format!("{path}: the last line was torn, and is now a comment"));
    }
    if !new_ids.is_empty() {
        notices.push(format!("{path}: games that shared an id now each have their own"));
    }
    if notices.is_empty() {
        return Ok(());
    }
    writer.rewrite(|old| {
        let mut new = if is_utf_16 { to_utf_8(old) } else { old.to_vec() };
        end_last_line(&mut new, tail);
        joined::write_new_ids(&new, &new_ids)
    })?;
    writer.notices.extend(notices);
    Ok(())
}

/// `decode` obeys the byte order mark, which is how the file was known to be UTF-16.
fn to_utf_8(file: &[u8]) -> Vec<u8> {
    UTF_8.decode(file).0.into_owned().into_bytes()
}

fn end_last_line(file: &mut Vec<u8>, tail: Tail) {
    let torn_from = match tail {
        Tail::Complete => return,
        Tail::NoLineEnd => return file.push(b'\n'),
        Tail::Zeros => file.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1),
        Tail::Torn => lines(file).last().map_or(0, |line| line.content.start),
    };
    let torn = file.split_off(torn_from);
    if file.last().is_some_and(|byte| !b"\r\n".contains(byte)) {
        file.push(b'\n');
    }
    file.extend(comment(&torn).as_bytes());
}

fn comment(torn: &[u8]) -> String {
    /// Keeps the comment well under the longest line that can be read.
    const MAX_KEPT: usize = 4096;
    let text = String::from_utf8_lossy(torn);
    let kept: String = text.chars().filter(|c| !c.is_control()).take(MAX_KEPT).collect();
    format!("# torn: {kept}\n")
}
