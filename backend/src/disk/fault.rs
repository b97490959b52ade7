//! Where tests make the disk fail. Outside tests, these functions do nothing.

use std::io;

#[cfg(test)]
thread_local! {
    /// How many writes, syncs and renames succeed on this thread before one fails.
    pub(crate) static FAIL_AFTER: std::cell::Cell<Option<usize>> = const { std::cell::Cell::new(None) };
    /// The system's error code for every sync and lock on this thread.
    pub(crate) static SYNC_AND_LOCK_ERROR: std::cell::Cell<Option<i32>> = const { std::cell::Cell::new(None) };
}

pub(super) fn in_write() -> io::Result<()> {
    #[cfg(test)]
    if FAIL_AFTER.replace(FAIL_AFTER.get().and_then(|left| left.checked_sub(1))) == Some(0) {
        return Err(io::ErrorKind::StorageFull.into());
    }
    Ok(())
}

pub(super) fn in_sync_or_lock() -> io::Result<()> {
    #[cfg(test)]
    if let Some(code) = SYNC_AND_LOCK_ERROR.get() {
        return Err(io::Error::from_raw_os_error(code));
    }
    Ok(())
}
