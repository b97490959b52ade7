//! Where the simulation makes the disk fail, or kills the server. Outside tests, it does nothing.

use backend::Error;

#[cfg(test)]
thread_local! {
    /// How many more points are passed on this thread before every one fails.
    pub(crate) static FAIL_AFTER: std::cell::Cell<Option<usize>> = const { std::cell::Cell::new(None) };
}

/// Makes one write. A fault may come before it, or after it has gone through.
pub(crate) fn write<T>(write: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    point()?;
    let written = write()?;
    point()?;
    Ok(written)
}

fn point() -> Result<(), Error> {
    #[cfg(test)]
    if FAIL_AFTER.replace(FAIL_AFTER.get().map(|left| left.saturating_sub(1))) == Some(0) {
        return Err(Error::writing("a simulated disk".as_ref())(
            std::io::ErrorKind::StorageFull.into(),
        ));
    }
    Ok(())
}
