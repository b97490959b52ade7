//! The one thread that owns the lobby. It takes all the messages that have gathered, handles them
//! as a batch, and hands out the answers. The longer a sync takes, the more moves share the next.

mod handle;

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread;
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use handle::HostCall;
pub(crate) use handle::{HubHandle, HubMessage};
use lobby::protocol::ServerMessage;
use lobby::{
    ConnectionId, HostAnswer, HostRequest, Input, Lobby, News, Output, RequestError, Room, Search,
};
use middleware::Clock;
use tokio::sync::mpsc::{Receiver, Sender, channel};
use tokio::sync::watch;

use crate::Options;
use crate::shutdown::Shutdown;
use crate::socket::{CloseReason, Outbox};
use crate::words::English;

/// When this many messages wait, connections are read no further until there is room.
const QUEUE_LENGTH: usize = 4096;

/// Each tick gives the heartbeat to its share of the connections, so that pings never come in a wave.
const TICKS_PER_HEARTBEAT: u32 = 40;

struct Hub {
    lobby: Lobby,
    outboxes: HashMap<ConnectionId, Outbox>,
    /// Where a search sends its result.
    sender: Sender<HubMessage>,
    /// A failure that lasts is logged once.
    last_failure: Option<String>,
    /// For the pages that are no part of the lobby, and must still obey its host.
    room: watch::Sender<Room>,
}

/// Opens the lobby and runs it until the server stops. Returns the way to it, and to how its room stands.
pub(crate) fn start(
    options: &Options,
    clock: impl Clock + 'static,
    heartbeat: Duration,
    shutdown: Shutdown,
) -> Result<(HubHandle, watch::Receiver<Room>), middleware::Error> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let (lobby, problems) = Lobby::open(&options.folder, clock, cores - 1, options.seed)?;
    for problem in problems {
        tracing::warn!("in the lobby's game.txt: {problem}");
    }
    for sentence in lobby.view().map(|view| view.missing()).unwrap_or_default() {
        tracing::warn!("{sentence}");
    }
    let (room, room_watch) =
        watch::channel(lobby.view().map(|view| view.room()).unwrap_or_default());
    let (sender, receiver) = channel(QUEUE_LENGTH);
    let hub =
        Hub { lobby, outboxes: HashMap::new(), sender: sender.clone(), last_failure: None, room };
    tokio::spawn(tick(sender.clone(), heartbeat / TICKS_PER_HEARTBEAT, shutdown.clone()));
    thread::spawn(move || {
        hub.run(receiver);
        // Only now, with the folder closed, may the server end.
        drop(shutdown);
    });
    Ok((HubHandle(sender), room_watch))
}

async fn tick(sender: Sender<HubMessage>, pause: Duration, mut shutdown: Shutdown) {
    let mut number = 0;
    while tokio::time::timeout(pause, shutdown.wait()).await.is_err() {
        number = (number + 1) % TICKS_PER_HEARTBEAT;
        let _ = sender.send(HubMessage::Tick(number)).await;
    }
    let _ = sender.send(HubMessage::Stop).await;
}

impl Hub {
    fn run(mut self, mut receiver: Receiver<HubMessage>) {
        let (mut messages, mut batch, mut calls, mut stop) =
            (Vec::new(), Vec::new(), Vec::new(), false);
        while !stop && receiver.blocking_recv_many(&mut messages, QUEUE_LENGTH) > 0 {
            let mut ticks = Vec::new();
            for message in messages.drain(..) {
                match message {
                    HubMessage::Opened(id, outbox) => drop(self.outboxes.insert(id, outbox)),
                    HubMessage::Input(input) => batch.extend(self.unless_closed(input)),
                    HubMessage::Host(call) => calls.push(call),
                    HubMessage::Tick(number) => {
                        ticks.push(number);
                        batch.push(Input::Tick);
                    }
                    HubMessage::Stop => stop = true,
                }
            }
            let outputs = self.change(|lobby| lobby.run(batch.drain(..)));
            self.apply(outputs.unwrap_or_default());
            // After a sleep the lobby's ping goes first, or a heartbeat would drop links that are alive.
            ticks.into_iter().for_each(|number| self.beat(number));
            if !self.lobby.is_waking() {
                calls.drain(..).for_each(|call| self.answer(call));
            }
        }
        if let Err(error) = self.lobby.close() {
            tracing::warn!("{error}");
        }
    }

    fn answer(&mut self, call: HostCall) {
        match call {
            HostCall::Change(request, answer) => drop(answer.send(self.host(request))),
            HostCall::Read(read) => read(self.lobby.view()),
        }
    }

    fn beat(&self, tick: u32) {
        let is_due = |id: &ConnectionId| id.0 % u64::from(TICKS_PER_HEARTBEAT) == u64::from(tick);
        self.outboxes.iter().filter(|(id, _)| is_due(id)).for_each(|(_, outbox)| outbox.beat());
    }

    /// A connection that the hub has closed may still have requests on the way.
    fn unless_closed(&mut self, input: Input) -> Option<Input> {
        match &input {
            Input::Request(id, _) if !self.outboxes.contains_key(id) => return None,
            Input::Disconnected(id) => drop(self.outboxes.remove(id)),
            _ => {}
        }
        Some(input)
    }

    fn host(&mut self, request: HostRequest) -> Result<HostAnswer, RequestError> {
        let (answer, outputs) =
            self.change(|lobby| lobby.run_host(request)).ok_or(RequestError::DiskFailing)?;
        self.apply(outputs);
        answer
    }

    /// A lobby that panics is left like one that failed to save: ready to read its folder again.
    fn change<T>(
        &mut self,
        change: impl FnOnce(&mut Lobby) -> Result<T, middleware::Error>,
    ) -> Option<T> {
        match catch_unwind(AssertUnwindSafe(|| change(&mut self.lobby))) {
            Ok(Ok(result)) => {
                self.last_failure = None;
                if let Ok(view) = self.lobby.view() {
                    self.room.send_replace(view.room());
                }
                self.lobby.take_warnings().iter().for_each(|warning| tracing::warn!("{warning}"));
                return Some(result);
            }
            Ok(Err(error)) => self.disconnect_all(error.to_string()),
            Err(_) => self.disconnect_all("a fault in the lobby".to_owned()),
        }
        None
    }

    fn disconnect_all(&mut self, failure: String) {
        if self.last_failure.as_ref() != Some(&failure) {
            tracing::error!("{failure}; the lobby goes back to what was saved");
        }
        self.last_failure = Some(failure);
        self.outboxes.drain().for_each(|(_, outbox)| outbox.close(CloseReason::NotSaved));
    }

    fn apply(&mut self, outputs: Vec<Output>) {
        for output in outputs {
            match output {
                Output::Tell(connections, news) => self.tell(&connections, news),
                Output::Ping(connections, number) => {
                    let outboxes = connections.iter().filter_map(|id| self.outboxes.get(id));
                    outboxes.for_each(|outbox| outbox.ping(number));
                }
                Output::Close(id) => {
                    if let Some(outbox) = self.outboxes.remove(&id) {
                        outbox.close(CloseReason::NoPong);
                    }
                }
                Output::Search(search) => self.in_background(search),
            }
        }
    }

    fn in_background(&self, search: Search) {
        let sender = self.sender.clone();
        thread::spawn(move || {
            // People's moves go first, and reviews last. Only on Linux does this apply to the one thread.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::nice(if search.is_review() { 19 } else { 10 });
            let _ = sender.blocking_send(HubMessage::Input(Input::Searched(search.run())));
        });
    }

    /// A message is encoded once, however many hear it.
    fn tell(&mut self, connections: &[ConnectionId], news: News) {
        let is_last = matches!(news, News::Replaced);
        let text = Utf8Bytes::from(ServerMessage::from_news(news, &English).to_json());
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
