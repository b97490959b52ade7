//! How a process learns that others have only appended to the log, without reading it again.
//!
//! Each writer leaves a note in the lock file: "from the state `base` to the state `latest`,
//! lines were only added". An editor leaves no note, so after one the stamps disagree and the
//! whole log is read. The note is never synced: losing it only costs that one reading.

use crate::disk::{FileStamp, Lock};

/// The state from which the log has grown only by appends, if the note is up to date.
pub(super) fn read(now: FileStamp, lock: &mut Lock) -> Option<FileStamp> {
    // Two stamps, each of three numbers of eight bytes.
    let mut note = [[[0; 8]; 3]; 2];
    lock.read_note(note.as_flattened_mut().as_flattened_mut()).ok()?;
    let [base, latest] = note.map(|stamp| {
        let [length, changed, identity] = stamp.map(u64::from_le_bytes);
        FileStamp { length, changed, identity }
    });
    (latest == now).then_some(base)
}

pub(super) fn write(base: FileStamp, latest: FileStamp, lock: &mut Lock) {
    let numbers = [base, latest].map(|stamp| [stamp.length, stamp.changed, stamp.identity]);
    let note: Vec<u8> = numbers.into_iter().flatten().flat_map(u64::to_le_bytes).collect();
    let _ = lock.write_note(&note);
}
