//! On Windows and its shares, a virus scanner or an indexer holds a new file for a moment, and
//! nobody else can write or rename it meanwhile.

use std::io::{self, ErrorKind};
use std::time::Duration;

/// The waits between tries. Together they are about a second.
const WAITS_IN_MS: [u64; 7] = [1, 5, 20, 50, 100, 300, 500];

/// Tries again for a while, as long as another program holds the file.
pub(super) fn while_held<T>(operation: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    retry(operation, std::thread::sleep)
}

fn retry<T>(
    mut operation: impl FnMut() -> io::Result<T>,
    mut sleep: impl FnMut(Duration),
) -> io::Result<T> {
    for wait in WAITS_IN_MS {
        match operation() {
            Err(error) if is_held(&error) => sleep(Duration::from_millis(wait)),
            done => return done,
        }
    }
    operation()
}

fn is_held(error: &io::Error) -> bool {
    // ERROR_ACCESS_DENIED, ERROR_SHARING_VIOLATION and ERROR_LOCK_VIOLATION.
    let is_held_on_windows = cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32 | 33));
    is_held_on_windows || error.kind() == ErrorKind::ResourceBusy
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether an operation that fails so many times succeeds, and how long that took.
    fn outcome(error: fn() -> io::Error, failures: usize) -> (bool, u128) {
        let mut errors = std::iter::repeat_with(error).take(failures);
        let mut waited = 0;
        let done = retry(|| errors.next().map_or(Ok(()), Err), |wait| waited += wait.as_millis());
        (done.is_ok(), waited)
    }

    #[test]
    fn only_a_held_file_is_tried_again_and_not_for_ever() {
        let held = || match cfg!(windows) {
            true => io::Error::from_raw_os_error(32),
            false => ErrorKind::ResourceBusy.into(),
        };
        assert_eq!(outcome(held, 3), (true, 26));
        assert_eq!(outcome(held, 100), (false, 976));
        assert_eq!(outcome(|| ErrorKind::StorageFull.into(), 1), (false, 0));
    }
}
