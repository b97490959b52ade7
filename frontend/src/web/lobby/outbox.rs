//! All that the hub has for one connection. The lobby never waits for a client, so the queue is
//! bounded in bytes, and one that overflows costs its own client the connection.
//!
//! Heartbeats and the order to close come this way too. A connection then waits on only two
//! things, its socket and this, which matters when thousands wake in turn with a cold cache.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Poll, Waker};

use axum::extract::ws::Utf8Bytes;

use super::farewell::Farewell;

const MOST_BYTES: usize = 256 * 1024;

/// What has gathered since the connection last looked.
#[derive(Debug, Default)]
pub(super) struct Mail {
    pub(super) texts: Vec<Utf8Bytes>,
    /// Whether it is time to see if the client is still there.
    pub(super) heartbeat: bool,
    pub(super) farewell: Option<Farewell>,
    bytes: usize,
}

#[derive(Debug, Default)]
struct Slot {
    mail: Option<Mail>,
    reader: Option<Waker>,
}

/// The hub's end. Dropping it closes the connection.
#[derive(Debug)]
pub(super) struct Outbox {
    slot: Arc<Mutex<Slot>>,
    farewell: Farewell,
}

/// The connection's end.
#[derive(Debug)]
pub(super) struct Collector(Arc<Mutex<Slot>>);

impl Outbox {
    pub(super) fn new() -> (Outbox, Collector) {
        let slot = Arc::default();
        (Outbox { slot: Arc::clone(&slot), farewell: Farewell::Stopping }, Collector(slot))
    }

    /// Whether there was room.
    #[must_use]
    pub(super) fn send(&self, text: Utf8Bytes) -> bool {
        self.post(|mail| {
            mail.bytes += text.len();
            let fits = mail.bytes <= MOST_BYTES;
            mail.texts.extend(fits.then_some(text));
            fits
        })
    }

    pub(super) fn beat(&self) {
        self.post(|mail| mail.heartbeat = true);
    }

    pub(super) fn close(mut self, farewell: Farewell) {
        self.farewell = farewell;
    }

    fn post<T>(&self, add: impl FnOnce(&mut Mail) -> T) -> T {
        let mut slot = lock(&self.slot);
        let (result, reader) = (add(slot.mail.get_or_insert_default()), slot.reader.take());
        drop(slot);
        reader.into_iter().for_each(Waker::wake);
        result
    }
}

impl Drop for Outbox {
    fn drop(&mut self) {
        self.post(|mail| mail.farewell = Some(self.farewell.clone()));
    }
}

impl Collector {
    /// Waits for mail. If the wait is given up, none is lost.
    pub(super) fn next(&self) -> impl Future<Output = Mail> {
        std::future::poll_fn(|context| {
            let mut slot = lock(&self.0);
            slot.mail.take().map(Poll::Ready).unwrap_or_else(|| {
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
        let (outbox, collector) = Outbox::new();
        let fill = || (0..999).filter(|_| outbox.send("x".repeat(1024).into())).count();
        assert_eq!(fill(), 256);
        assert_eq!(collector.next().now_or_never().unwrap().texts.len(), 256);
        assert!(collector.next().now_or_never().is_none());
        assert_eq!(fill(), 256);
    }
}
