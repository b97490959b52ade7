//! The one thread that owns the lobby. It takes all the events that have gathered, handles them
//! as a batch, and hands out the answers. The longer a sync takes, the more moves share the next.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread;
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use middleware::lobby::{ConnectionId, Effect, Event, Lobby, Notice};
use tokio::sync::mpsc::{Receiver, Sender, channel};

use super::close_reason::CloseReason;
use super::outbox::Outbox;
use crate::protocol::ServerMessage;
use crate::web::shutdown::Shutdown;

/// When this many events wait, connections are read no further until there is room.
const QUEUE_LENGTH: usize = 4096;

/// Each tick gives the heartbeat to its share of the connections, so that pings never come in a wave.
const TICKS_PER_HEARTBEAT: u32 = 40;

#[derive(Debug)]
pub(super) enum Input {
    Opened(ConnectionId, Outbox),
    Event(Event),
    /// The number counts round from 0 to [`TICKS_PER_HEARTBEAT`].
    Tick(u32),
    Stop,
}

struct Hub {
    lobby: Lobby,
    outboxes: HashMap<ConnectionId, Outbox>,
    /// Where a search sends its result.
    inputs: Sender<Input>,
    /// A failure that lasts is logged once.
    last_failure: Option<String>,
}

/// Runs the lobby until the server stops, and returns the sender for its input.
pub(super) fn start(lobby: Lobby, heartbeat: Duration, shutdown: Shutdown) -> Sender<Input> {
    let (inputs, receiver) = channel(QUEUE_LENGTH);
    let hub = Hub { lobby, outboxes: HashMap::new(), inputs: inputs.clone(), last_failure: None };
    tokio::spawn(tick(inputs.clone(), heartbeat / TICKS_PER_HEARTBEAT, shutdown.clone()));
    thread::spawn(move || {
        hub.run(receiver);
        // Only now, with the folder closed, may the server end.
        drop(shutdown);
    });
    inputs
}

async fn tick(inputs: Sender<Input>, pause: Duration, mut shutdown: Shutdown) {
    let mut number = 0;
    while tokio::time::timeout(pause, shutdown.wait()).await.is_err() {
        number = (number + 1) % TICKS_PER_HEARTBEAT;
        let _ = inputs.send(Input::Tick(number)).await;
    }
    let _ = inputs.send(Input::Stop).await;
}

impl Hub {
    fn run(mut self, mut receiver: Receiver<Input>) {
        let (mut inputs, mut events, mut stop) = (Vec::new(), Vec::new(), false);
        while !stop && receiver.blocking_recv_many(&mut inputs, QUEUE_LENGTH) > 0 {
            for input in inputs.drain(..) {
                match input {
                    Input::Opened(id, outbox) => drop(self.outboxes.insert(id, outbox)),
                    Input::Event(event) => events.extend(self.filter_closed(event)),
                    Input::Tick(number) => {
                        self.beat(number);
                        events.push(Event::Tick);
                    }
                    Input::Stop => stop = true,
                }
            }
            self.handle(&mut events);
        }
    }

    fn beat(&self, tick: u32) {
        let is_due = |id: &ConnectionId| id.0 % u64::from(TICKS_PER_HEARTBEAT) == u64::from(tick);
        self.outboxes.iter().filter(|(id, _)| is_due(id)).for_each(|(_, outbox)| outbox.beat());
    }

    /// A connection that the hub has closed may still have requests on the way.
    fn filter_closed(&mut self, event: Event) -> Option<Event> {
        match &event {
            Event::Request(id, _) if !self.outboxes.contains_key(id) => return None,
            Event::Disconnected(id) => drop(self.outboxes.remove(id)),
            _ => {}
        }
        Some(event)
    }

    fn handle(&mut self, events: &mut Vec<Event>) {
        // A lobby that panics is left like one that failed to save: ready to read its folder again.
        match catch_unwind(AssertUnwindSafe(|| self.lobby.handle(events.drain(..)))) {
            Ok(Ok(effects)) => {
                self.last_failure = None;
                self.lobby.take_warnings().iter().for_each(|warning| tracing::warn!("{warning}"));
                effects.into_iter().for_each(|effect| self.apply(effect));
            }
            Ok(Err(error)) => self.disconnect_all(error.to_string()),
            Err(_) => self.disconnect_all("a fault in the lobby".to_owned()),
        }
    }

    fn disconnect_all(&mut self, failure: String) {
        if self.last_failure.as_ref() != Some(&failure) {
            tracing::error!("{failure}; the lobby goes back to what was saved");
        }
        self.last_failure = Some(failure);
        self.outboxes.drain().for_each(|(_, outbox)| outbox.close(CloseReason::NotSaved));
    }

    fn apply(&mut self, effect: Effect) {
        match effect {
            Effect::Tell(connections, notice) => self.send_notice(&connections, notice),
            Effect::Think(search) => {
                let inputs = self.inputs.clone();
                thread::spawn(move || drop(inputs.blocking_send(Input::Event(search.run()))));
            }
        }
    }

    /// A notice is encoded once, however many hear it.
    fn send_notice(&mut self, connections: &[ConnectionId], notice: Notice) {
        let is_last = matches!(notice, Notice::Replaced);
        let text = Utf8Bytes::from(ServerMessage::from(notice).to_json());
        for id in connections {
            let overflowed = self.outboxes.get(id).is_some_and(|outbox| !outbox.send(text.clone()));
            if (is_last || overflowed)
                && let Some(outbox) = self.outboxes.remove(id)
            {
                outbox.close(if is_last { CloseReason::Replaced } else { CloseReason::TooSlow });
            }
        }
    }
}
