//! Saves on a drive that fails, or that cannot sync or lock.

use logic::{Cell, Mark, Rules};

use crate::disk::{FAIL_AFTER, SYNC_AND_LOCK_ERROR};
use crate::{Error, Reading, Record, Step, Store, Update, Writer, replace_file, update};

fn with_moves(record: &Record, moves: u8) -> Record {
    let step = |n: u8| Step::new(Mark::after(n.into()), Cell::new(n / 3, n % 3), Some(n.into()));
    Record { steps: (0..moves).map(step).collect(), ..record.clone() }
}

/// Plays moves or takes them back, with the calls that the controller makes.
fn change(writer: &mut Writer, game: &Record, moves: u8) -> Result<Record, Error> {
    let (before, after) = (game.steps.len(), with_moves(game, moves).steps);
    let id = writer.find_or_add(game)?;
    match after.get(before..) {
        Some(new) => update(writer, id, before, Update::AddMoves(new))?,
        None => update(writer, id, before, Update::TakeBack(before - after.len()))?,
    }
    writer.record(id)
}

fn save(store: &mut Store, game: &Record, moves: u8) -> Result<Record, Error> {
    let mut writer = store.lock()?;
    let stored = change(&mut writer, game, moves)?;
    writer.commit()?;
    Ok(stored)
}

fn on_disk(store: &Store) -> Vec<Record> {
    let mut fresh = Store::new(store.path());
    fresh.read().unwrap().games(Reading::USUAL).map(|entry| entry.record).collect()
}

#[test]
fn a_failed_save_changes_no_game_and_can_be_tried_again() {
    let typed = "Game1, MoveID1, 20, 10, X, [0, 1]\n";
    let utf_16 = format!("\u{FEFF}{typed}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let torn = format!("{typed}Game1, MoveID2, 2").into_bytes();
    for start in [None, Some(utf_16), Some(torn)] {
        let mut faults = 0;
        for n in 0.. {
            let folder = tempfile::tempdir().unwrap();
            let mut store = Store::new(folder.path().join("game.txt"));
            start.iter().for_each(|bytes| replace_file(store.path(), bytes).unwrap());
            let mut record = Record::new(Rules::CLASSIC, Default::default());

            FAIL_AFTER.set(Some(n));
            for moves in [1, 2, 3, 1, 2] {
                let (after, games) = (with_moves(&record, moves), on_disk(&store));
                record = save(&mut store, &record, moves).unwrap_or_else(|error| {
                    faults += 1;
                    assert!(matches!(error, Error::Write { .. }), "fault {n}: {error}");
                    assert_eq!(on_disk(&store), games, "fault {n}");
                    save(&mut store, &record, moves).unwrap()
                });
                assert_eq!(record.steps, after.steps);
                assert_eq!(on_disk(&store).last(), Some(&record), "fault {n}");
            }
            assert!(store.read().unwrap().problems().is_empty());
            if FAIL_AFTER.take().is_some() {
                assert_eq!(faults, n, "every fault must reach the caller");
                break;
            }
        }
        assert!(faults >= 10);
    }
}

/// The system's codes for "this drive has no such thing", and for a real failure.
fn error_codes() -> (Vec<i32>, i32) {
    #[cfg(unix)]
    {
        use rustix::io::Errno;
        let not_offered = [Errno::NOTSUP, Errno::INVAL, Errno::NOLCK];
        (not_offered.map(Errno::raw_os_error).into(), Errno::IO.raw_os_error())
    }
    #[cfg(not(unix))]
    (vec![1, 50], 1117)
}

#[test]
fn a_drive_with_no_sync_and_no_locks_saves_with_one_warning() {
    let (not_offered, failed) = error_codes();
    for code in not_offered {
        let folder = tempfile::tempdir().unwrap();
        let mut store = Store::new(folder.path().join("new/game.txt"));
        let (mut record, mut notices) = (Record::new(Rules::CLASSIC, Default::default()), vec![]);
        SYNC_AND_LOCK_ERROR.set(Some(code));
        for moves in [1, 3, 2] {
            let mut writer = store.lock().unwrap();
            record = change(&mut writer, &record, moves).unwrap();
            writer.commit().unwrap();
            notices.extend_from_slice(writer.notices());
        }
        assert_eq!(on_disk(&store), [record.clone()]);
        assert!(
            matches!(&notices[..], [one] if one.contains("cannot lock") && one.contains("power cut"))
        );

        let mut writer = store.lock().unwrap();
        change(&mut writer, &record, 3).unwrap();
        SYNC_AND_LOCK_ERROR.set(Some(failed));
        assert!(matches!(writer.commit(), Err(Error::Write { .. })));
        drop(writer);
        assert!(store.lock().is_err());
        assert_eq!(on_disk(&store), [record]);
    }
}

#[cfg(unix)]
#[test]
fn a_lock_file_that_nfs_will_not_lock_is_named_as_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    SYNC_AND_LOCK_ERROR.set(Some(rustix::io::Errno::BADF.raw_os_error()));
    let refusal = Store::new(folder.path().join("game.txt")).lock().unwrap_err().to_string();
    assert!(refusal.contains(".lock file is another user's"), "{refusal}");
}
