//! All that the hub has for one connection. The lobby never waits for a client, so the queue is
//! bounded in bytes, and one that overflows costs its own client the connection.
//!
//! Pings and the order to close come this way too. A connection then waits on only two
//! things, its socket and this, which matters when thousands wake in turn with a cold cache. A
//! channel of tokio's counts messages and not bytes, and costs 3 KiB more for each connection.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Poll, Waker};

use axum::extract::ws::Utf8Bytes;

use super::close_reason::CloseReason;

const MAX_BYTES: usize = 256 * 1024;

/// What has gathered since the connection last looked.
#[derive(Debug, Default)]
pub(crate) struct Batch {
    pub(crate) texts: Vec<Utf8Bytes>,
    /// Whether it is time to see if the client is still there.
    pub(crate) heartbeat: bool,
    /// The number of a ping of the lobby's own, or else 0.
    pub(crate) ping: u64,
    pub(crate) close_reason: Option<CloseReason>,
    bytes: usize,
}

#[derive(Debug, Default)]
struct Slot {
    batch: Option<Batch>,
    reader: Option<Waker>,
}

/// The hub's end. Dropping it closes the connection.
#[derive(Debug)]
pub(crate) struct Outbox {
    slot: Arc<Mutex<Slot>>,
    close_reason: CloseReason,
}

/// The connection's end.
#[derive(Debug)]
pub(crate) struct OutboxReader(Arc<Mutex<Slot>>);

impl Outbox {
    pub(crate) fn new() -> (Outbox, OutboxReader) {
        let slot = Arc::default();
        (
            Outbox { slot: Arc::clone(&slot), close_reason: CloseReason::ShuttingDown },
            OutboxReader(slot),
        )
    }

    /// Whether there was room.
    #[must_use]
    pub(crate) fn send(&self, text: Utf8Bytes) -> bool {
        self.update(|batch| {
            batch.bytes += text.len();
            let fits = batch.bytes <= MAX_BYTES;
            batch.texts.extend(fits.then_some(text));
            fits
        })
    }

    pub(crate) fn beat(&self) {
        self.update(|batch| batch.heartbeat = true);
    }

    pub(crate) fn ping(&self, number: u64) {
        self.update(|batch| batch.ping = number);
    }

    pub(crate) fn close(mut self, close_reason: CloseReason) {
        self.close_reason = close_reason;
    }

    fn update<T>(&self, add: impl FnOnce(&mut Batch) -> T) -> T {
        let mut slot = lock(&self.slot);
        let (result, reader) = (add(slot.batch.get_or_insert_default()), slot.reader.take());
        drop(slot);
        if let Some(reader) = reader {
            reader.wake();
        }
        result
    }
}

impl Drop for Outbox {
    fn drop(&mut self) {
        self.update(|batch| batch.close_reason = Some(self.close_reason.clone()));
    }
}

impl OutboxReader {
    /// Waits for the next batch. It is cancel-safe: a dropped wait loses nothing.
    pub(crate) fn next(&self) -> impl Future<Output = Batch> {
        std::future::poll_fn(|context| {
            let mut slot = lock(&self.0);
            slot.batch.take().map(Poll::Ready).unwrap_or_else(|| {
                slot.reader = Some(context.waker().clone());
                Poll::Pending
            })
        })
    }
}

fn lock(slot: &Mutex<Slot>) -> MutexGuard<'_, Slot> {
    slot.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn it_holds_256_kib_and_collecting_makes_room() {
        let (outbox, reader) = Outbox::new();
        let fill = || (0..999).filter(|_| outbox.send("x".repeat(1024).into())).count();
        assert_eq!(fill(), 256);
        assert_eq!(reader.next().now_or_never().unwrap().texts.len(), 256);
        assert!(reader.next().now_or_never().is_none());
        assert_eq!(fill(), 256);
    }
}
