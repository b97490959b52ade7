//! The one thread that owns the lobby. It takes all the events that have gathered, handles them
//! as a batch, and hands out the answers. The longer a sync takes, the more moves share the next.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread;
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use lobby::{CodeSlip, ConnectionId, Event, HostRequest, Lobby, News, Output, RequestError, Room};
use tokio::sync::mpsc::{Receiver, Sender, channel};
use tokio::sync::{oneshot, watch};

use super::close_reason::CloseReason;
use super::outbox::Outbox;
use crate::shutdown::Shutdown;
use lobby::protocol::ServerMessage;

/// When this many events wait, connections are read no further until there is room.
const QUEUE_LENGTH: usize = 4096;

/// Each tick gives the heartbeat to its share of the connections, so that pings never come in a wave.
const TICKS_PER_HEARTBEAT: u32 = 40;

/// The slips that a request of the host's has made, if any.
type HostAnswer = Result<Vec<CodeSlip>, RequestError>;

pub(super) enum Input {
    Opened(ConnectionId, Outbox),
    Lobby(lobby::Input),
    Host(HostRequest, oneshot::Sender<HostAnswer>),
    Read(Box<dyn FnOnce(&Lobby) + Send>),
    /// The number counts round from 0 to [`TICKS_PER_HEARTBEAT`].
    Tick(u32),
    Stop,
}

/// The way to the hub. Each method gives `None` once the server is stopping.
#[derive(Clone)]
pub(super) struct HubHandle(Sender<Input>);

impl HubHandle {
    pub(super) async fn send(&self, input: Input) -> Option<()> {
        self.0.send(input).await.ok()
    }

    pub(super) async fn host(&self, request: HostRequest) -> Option<HostAnswer> {
        let (sender, answer) = oneshot::channel();
        self.send(Input::Host(request, sender)).await?;
        answer.await.ok()
    }

    /// Looks at the lobby between two batches, when all that it holds is saved.
    pub(super) async fn read<T: Send + 'static>(
        &self,
        read: impl FnOnce(&Lobby) -> Option<T> + Send + 'static,
    ) -> Option<T> {
        let (sender, answer) = oneshot::channel();
        self.send(Input::Read(Box::new(|lobby| drop(sender.send(read(lobby)))))).await?;
        answer.await.ok()?
    }
}

struct Hub {
    lobby: Lobby,
    outboxes: HashMap<ConnectionId, Outbox>,
    /// Where a search sends its result.
    inputs: Sender<Input>,
    /// A failure that lasts is logged once.
    last_failure: Option<String>,
    /// For the pages that are no part of the lobby, and must still obey its host.
    room: watch::Sender<Room>,
}

/// Runs the lobby until the server stops, and returns the way to it and to how its room stands.
pub(super) fn start(
    lobby: Lobby,
    heartbeat: Duration,
    shutdown: Shutdown,
) -> (HubHandle, watch::Receiver<Room>) {
    let (room, room_watch) = watch::channel(lobby.room().unwrap_or_default());
    let (inputs, receiver) = channel(QUEUE_LENGTH);
    let hub =
        Hub { lobby, outboxes: HashMap::new(), inputs: inputs.clone(), last_failure: None, room };
    tokio::spawn(tick(inputs.clone(), heartbeat / TICKS_PER_HEARTBEAT, shutdown.clone()));
    thread::spawn(move || {
        hub.run(receiver);
        // Only now, with the folder closed, may the server end.
        drop(shutdown);
    });
    (HubHandle(inputs), room_watch)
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
        let (mut inputs, mut batch, mut stop) = (Vec::new(), Vec::new(), false);
        while !stop && receiver.blocking_recv_many(&mut inputs, QUEUE_LENGTH) > 0 {
            for input in inputs.drain(..) {
                match input {
                    Input::Opened(id, outbox) => drop(self.outboxes.insert(id, outbox)),
                    Input::Lobby(input) => batch.extend(self.filter_closed(input)),
                    Input::Host(request, answer) => {
                        self.process(&mut batch);
                        let _ = answer.send(self.host(request));
                    }
                    Input::Read(read) => read(&self.lobby),
                    Input::Tick(number) => {
                        self.beat(number);
                        batch.push(Event::Tick.into());
                    }
                    Input::Stop => stop = true,
                }
            }
            self.process(&mut batch);
        }
    }

    fn beat(&self, tick: u32) {
        let is_due = |id: &ConnectionId| id.0 % u64::from(TICKS_PER_HEARTBEAT) == u64::from(tick);
        self.outboxes.iter().filter(|(id, _)| is_due(id)).for_each(|(_, outbox)| outbox.beat());
    }

    /// A connection that the hub has closed may still have requests on the way.
    fn filter_closed(&mut self, input: lobby::Input) -> Option<lobby::Input> {
        if let lobby::Input::Event(Event::Disconnected(id)) = &input {
            self.outboxes.remove(id);
        }
        input.asker().is_none_or(|id| self.outboxes.contains_key(&id)).then_some(input)
    }

    fn process(&mut self, batch: &mut Vec<lobby::Input>) {
        let outputs = self.change(|lobby| lobby.run(batch.drain(..)));
        for output in outputs.unwrap_or_default() {
            self.apply(output);
        }
    }

    fn host(&mut self, request: HostRequest) -> HostAnswer {
        let (done, outputs) =
            self.change(|lobby| lobby.run_host(request)).ok_or(RequestError::Paused)?;
        let mut slips = Vec::new();
        for output in outputs {
            if let Output::Slips(made) = output {
                slips = made;
            } else {
                self.apply(output);
            }
        }
        done.map(|()| slips)
    }

    /// A lobby that panics is left like one that failed to save: ready to read its folder again.
    fn change<T>(
        &mut self,
        change: impl FnOnce(&mut Lobby) -> Result<T, middleware::Error>,
    ) -> Option<T> {
        match catch_unwind(AssertUnwindSafe(|| change(&mut self.lobby))) {
            Ok(Ok(result)) => {
                self.last_failure = None;
                self.room.send_replace(self.lobby.room()?);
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

    fn apply(&mut self, output: Output) {
        match output {
            Output::Tell(connections, news) => {
                self.send(
                    &connections,
                    matches!(news, News::Replaced),
                    super::encode::message(news),
                );
            }
            Output::Think(search) => self.in_background(|| search.run().into()),
            Output::Analyze(job) => self.in_background(|| job.run()),
            Output::Slips(_) => unreachable!("only a request of the host's gives these"),
            Output::Effect(_) => unreachable!("only the lobby's released methods give this"),
        }
    }

    fn in_background(&self, search: impl FnOnce() -> lobby::Input + Send + 'static) {
        let inputs = self.inputs.clone();
        thread::spawn(move || {
            // People's moves go first. Only on Linux does this apply to the one thread.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::nice(10);
            let _ = inputs.blocking_send(Input::Lobby(search()));
        });
    }

    /// A message is encoded once, however many hear it.
    fn send(&mut self, connections: &[ConnectionId], is_last: bool, message: ServerMessage) {
        let text = Utf8Bytes::from(message.to_json());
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
