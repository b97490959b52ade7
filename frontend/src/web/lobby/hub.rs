//! The one thread that owns the lobby. It takes all the events that have gathered, handles them
//! as a batch, and hands out the answers. The longer a sync takes, the more moves share the next.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread;
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use middleware::lobby::{ConnectionId, Effect, Event, Lobby, Notice};
use tokio::sync::mpsc::{Receiver, Sender, channel};

use super::farewell::Farewell;
use super::outbox::Outbox;
use super::wire::ServerMessage;
use crate::web::stopping::Stopping;

/// When this many events wait, connections are read no further until there is room.
const QUEUE: usize = 4096;

/// Each tick gives the heartbeat to its share of the connections, so that pings never come in a wave.
const TICKS_PER_BEAT: u32 = 40;

#[derive(Debug)]
pub(super) enum Input {
    Opened(ConnectionId, Outbox),
    Event(Event),
    /// The number counts round from 0 to [`TICKS_PER_BEAT`].
    Tick(u32),
    Stop,
}

struct Hub {
    lobby: Lobby,
    outboxes: HashMap<ConnectionId, Outbox>,
    /// The way back in, for searches.
    inputs: Sender<Input>,
    /// A failure that lasts is logged once.
    last_failure: Option<String>,
}

/// Runs the lobby until the server stops, and returns the way in.
pub(super) fn start(lobby: Lobby, heartbeat: Duration, stopping: Stopping) -> Sender<Input> {
    let (inputs, receiver) = channel(QUEUE);
    let hub = Hub { lobby, outboxes: HashMap::new(), inputs: inputs.clone(), last_failure: None };
    tokio::spawn(tick(inputs.clone(), heartbeat / TICKS_PER_BEAT, stopping.clone()));
    thread::spawn(move || {
        hub.run(receiver);
        // Only now, with the folder closed, may the server end.
        drop(stopping);
    });
    inputs
}

async fn tick(inputs: Sender<Input>, pause: Duration, mut stopping: Stopping) {
    let mut number = 0;
    while tokio::time::timeout(pause, stopping.wait()).await.is_err() {
        number = (number + 1) % TICKS_PER_BEAT;
        let _ = inputs.send(Input::Tick(number)).await;
    }
    let _ = inputs.send(Input::Stop).await;
}

impl Hub {
    fn run(mut self, mut receiver: Receiver<Input>) {
        let (mut inputs, mut events, mut stop) = (Vec::new(), Vec::new(), false);
        while !stop && receiver.blocking_recv_many(&mut inputs, QUEUE) > 0 {
            for input in inputs.drain(..) {
                match input {
                    Input::Opened(id, outbox) => drop(self.outboxes.insert(id, outbox)),
                    Input::Event(event) => events.extend(self.screen(event)),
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
        let is_due = |id: &ConnectionId| id.0 % u64::from(TICKS_PER_BEAT) == u64::from(tick);
        self.outboxes.iter().filter(|(id, _)| is_due(id)).for_each(|(_, outbox)| outbox.beat());
    }

    /// A connection that the hub has closed may still have requests on the way.
    fn screen(&mut self, event: Event) -> Option<Event> {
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
                effects.into_iter().for_each(|effect| self.carry_out(effect));
            }
            Ok(Err(error)) => self.start_over(error.to_string()),
            Err(_) => self.start_over("a fault in the lobby".to_owned()),
        }
    }

    fn start_over(&mut self, failure: String) {
        if self.last_failure.as_ref() != Some(&failure) {
            tracing::error!("{failure}; the lobby goes back to what was saved");
        }
        self.last_failure = Some(failure);
        self.outboxes.drain().for_each(|(_, outbox)| outbox.close(Farewell::NotSaved));
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Tell(connections, notice) => self.tell(&connections, notice),
            Effect::Think(search) => {
                let inputs = self.inputs.clone();
                thread::spawn(move || drop(inputs.blocking_send(Input::Event(search.run()))));
            }
        }
    }

    /// A notice is encoded once, however many hear it.
    fn tell(&mut self, connections: &[ConnectionId], notice: Notice) {
        let is_last = matches!(notice, Notice::Replaced);
        let text = Utf8Bytes::from(ServerMessage::from(notice).to_json());
        for id in connections {
            let overflowed = self.outboxes.get(id).is_some_and(|outbox| !outbox.send(text.clone()));
            if (is_last || overflowed)
                && let Some(outbox) = self.outboxes.remove(id)
            {
                outbox.close(if is_last { Farewell::Replaced } else { Farewell::TooSlow });
            }
        }
    }
}
