//! The messages on their way to one client. The lobby never waits for a client, so the queue is
//! bounded in bytes, and one that overflows costs its own client the connection.

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::farewell::Farewell;

const MOST_BYTES: usize = 256 * 1024;

#[derive(Debug)]
pub(super) enum Outgoing {
    /// Dropping the permit gives its room back.
    Text(Utf8Bytes, OwnedSemaphorePermit),
    Close(Farewell),
}

#[derive(Debug)]
pub(super) struct Outbox {
    queue: UnboundedSender<Outgoing>,
    room: Arc<Semaphore>,
}

impl Outbox {
    pub(super) fn new() -> (Outbox, UnboundedReceiver<Outgoing>) {
        let (queue, receiver) = unbounded_channel();
        (Outbox { queue, room: Arc::new(Semaphore::new(MOST_BYTES)) }, receiver)
    }

    /// Whether there was room.
    #[must_use]
    pub(super) fn send(&self, text: Utf8Bytes) -> bool {
        let room = Arc::clone(&self.room).try_acquire_many_owned(text.len() as u32);
        // If the connection has ended, the lobby is about to hear so.
        room.map(|room| drop(self.queue.send(Outgoing::Text(text, room)))).is_ok()
    }

    pub(super) fn close(self, farewell: Farewell) {
        let _ = self.queue.send(Outgoing::Close(farewell));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_holds_256_kib_and_reading_makes_room() {
        let (outbox, mut receiver) = Outbox::new();
        let fill = || (0..999).filter(|_| outbox.send("x".repeat(1024).into())).count();
        assert_eq!(fill(), 256);
        drop(receiver.try_recv());
        assert_eq!(fill(), 1);
    }
}
