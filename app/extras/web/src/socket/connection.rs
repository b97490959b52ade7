//! One client's socket. Whatever that client does wrong is dealt with here, where it can hold up
//! nobody else.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::ws::{Message, WebSocket};
use futures_util::SinkExt;
use lobby::protocol::ClientMessage;
use lobby::{ConnectionId, Input, Request, RequestError};
use tokio::time::{sleep, timeout};

use super::close_reason::CloseReason;
use super::outbox::{Batch, Outbox};
use super::{Endpoint, HEARTBEAT};
use crate::hub::HubMessage;
use crate::limits::RateLimit;

pub(super) const MAX_MESSAGE_BYTES: usize = 2048;

const BURST: u32 = 200;
const REFILL: Duration = Duration::from_millis(10);

/// What a message costs if it makes the server or another player do more than a move does.
const HEAVY_COST: u32 = 5;

/// What a message costs if each one is stored, and it could be sent without end.
const STORE_COST: u32 = 20;

const MAX_SIGN_INS: u32 = 20;

/// The codes that one connection may try at once, and how often it may try another.
const GUESSES: u32 = 5;
const GUESS_REFILL: Duration = Duration::from_secs(5);

/// How long a code may wait for its address's turn, and how often it asks.
const GUESS_TIMEOUT: Duration = Duration::from_secs(5);
const GUESS_RETRY: Duration = Duration::from_millis(100);

/// How long a client has to read why it is being closed.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

pub(super) struct Connection {
    id: ConnectionId,
    address: IpAddr,
    socket: WebSocket,
    endpoint: Arc<Endpoint>,
    rate_limit: RateLimit,
    guesses: RateLimit,
    /// By the endpoint's clock.
    last_heard: Duration,
    /// The number of the lobby's ping that has had no answer yet, or else 0.
    ping: u64,
    sign_ins: u32,
}

impl Connection {
    pub(super) fn new(socket: WebSocket, address: IpAddr, endpoint: Arc<Endpoint>) -> Connection {
        let (id, now) = (endpoint.next_id(), Instant::now());
        let rate_limit = RateLimit::new(BURST, REFILL, now);
        let guesses = RateLimit::new(GUESSES, GUESS_REFILL, now);
        Connection {
            id,
            address,
            socket,
            last_heard: endpoint.clock.monotonic(),
            endpoint,
            rate_limit,
            guesses,
            ping: 0,
            sign_ins: 0,
        }
    }

    pub(super) async fn serve(&mut self) {
        let Err(close_reason) = self.exchange_messages().await;
        tracing::debug!(address = %self.address, "a lobby connection ended: {close_reason:?}");
        let _ = self.send_to_hub(HubMessage::Input(Input::Disconnected(self.id))).await;
        let _ = timeout(CLOSE_TIMEOUT, self.close(close_reason)).await;
    }

    async fn exchange_messages(&mut self) -> Result<std::convert::Infallible, CloseReason> {
        let (outbox, reader) = Outbox::new();
        self.send_to_hub(HubMessage::Opened(self.id, outbox)).await?;
        loop {
            tokio::select! {
                biased;
                batch = reader.next() => {
                    let write_timeout = self.endpoint.write_timeout;
                    timeout(write_timeout, self.deliver(batch)).await.map_err(|_| CloseReason::TooSlow)??;
                }
                frame = self.socket.recv() => {
                    if let Some(input) = self.read(frame).await? {
                        self.send_to_hub(HubMessage::Input(input)).await?;
                    }
                }
            }
        }
    }

    /// Sends all that has gathered with one write.
    async fn deliver(&mut self, batch: Batch) -> Result<(), CloseReason> {
        if batch.ping != 0 {
            // The lobby times this one, and knows if the server has slept.
            (self.ping, self.last_heard) = (batch.ping, self.endpoint.clock.monotonic());
        }
        let is_due = batch.ping != 0 || (batch.heartbeat && self.is_quiet()?);
        // A client may answer only the latest of several pings, so each of them has the number.
        let ping = is_due.then(|| Message::Ping(self.ping.to_be_bytes().to_vec().into()));
        for message in batch.texts.into_iter().map(Message::Text).chain(ping) {
            self.socket.feed(message).await.map_err(|_| CloseReason::Disconnected)?;
        }
        self.socket.flush().await.map_err(|_| CloseReason::Disconnected)?;
        batch.close_reason.map_or(Ok(()), Err)
    }

    async fn read(
        &mut self,
        frame: Option<Result<Message, axum::Error>>,
    ) -> Result<Option<Input>, CloseReason> {
        self.last_heard = self.endpoint.clock.monotonic();
        let bad = |why: &str| CloseReason::BadMessage(why.to_owned());
        let message = match frame {
            Some(Ok(Message::Text(text))) => {
                ClientMessage::parse(&text).map_err(|why| bad(&why))?
            }
            Some(Ok(Message::Pong(bytes)))
                if self.ping != 0 && *bytes == self.ping.to_be_bytes() =>
            {
                return Ok(Some(Input::Pong(self.id, std::mem::take(&mut self.ping))));
            }
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => return self.spend(1).map(|()| None),
            Some(Ok(Message::Close(_))) | None => return Err(CloseReason::Disconnected),
            Some(Err(error)) if is_broken_link(&error) => return Err(CloseReason::Disconnected),
            Some(Ok(Message::Binary(_)) | Err(_)) => {
                return Err(bad("a message is one text frame of at most 2 KiB"));
            }
        };
        self.spend(cost(&message))?;
        Ok(Some(match Request::try_from(message) {
            Ok(Request::SignIn { .. }) if !self.may_sign_in() => {
                Input::Refused(self.id, RequestError::TooManySignIns)
            }
            Ok(Request::UseCode { .. }) if !self.may_guess().await => {
                Input::Refused(self.id, RequestError::TooManyGuesses)
            }
            Ok(request) => Input::Request(self.id, request),
            Err(why) => Input::Refused(self.id, why),
        }))
    }

    /// The limit on an address does not bind the host's own machine.
    fn may_sign_in(&mut self) -> bool {
        self.sign_ins += 1;
        self.sign_ins <= MAX_SIGN_INS
            && (self.address.is_loopback()
                || self.endpoint.sign_ins.spend(self.address, Instant::now()))
    }

    /// A class shares an address, so when that has had its fill, a code waits its turn for a while.
    async fn may_guess(&mut self) -> bool {
        let (address, limit) = (self.address, &self.endpoint.guesses);
        let turn = async {
            while !limit.spend(address, Instant::now()) {
                sleep(GUESS_RETRY).await;
            }
        };
        self.guesses.spend(1, Instant::now()) && timeout(GUESS_TIMEOUT, turn).await.is_ok()
    }

    fn spend(&mut self, cost: u32) -> Result<(), CloseReason> {
        self.rate_limit.spend(cost, Instant::now()).then_some(()).ok_or(CloseReason::TooFast)
    }

    /// A quiet client is pinged at two beats running, and dropped at the third.
    fn is_quiet(&self) -> Result<bool, CloseReason> {
        let silence = self.endpoint.clock.monotonic().saturating_sub(self.last_heard);
        if silence > HEARTBEAT * 5 / 2 {
            return Err(CloseReason::NoPong);
        }
        Ok(silence > HEARTBEAT / 2)
    }

    async fn send_to_hub(&mut self, message: HubMessage) -> Result<(), CloseReason> {
        self.endpoint.hub.send(message).await.map_err(|_| CloseReason::ShuttingDown)
    }

    async fn close(&mut self, close_reason: CloseReason) {
        for message in close_reason.messages() {
            let _ = self.socket.send(message).await;
        }
        // Closing with input unread would reset the link, and the client might lose the reason.
        while let Some(Ok(_)) = self.socket.recv().await {}
    }
}

fn cost(message: &ClientMessage) -> u32 {
    use ClientMessage as M;
    match message {
        M::Move { .. } | M::Rematch { .. } | M::Accept { .. } | M::Ping => 1,
        M::Review { .. } => 2,
        M::Undo { .. } | M::NewCode { .. } | M::PlayComputer { from: Some(_), .. } => STORE_COST,
        M::SignIn { .. }
        | M::Resume { .. }
        | M::UseCode { .. }
        | M::Recognize { .. }
        | M::SignOut
        | M::ListPlayers(_)
        | M::ListScores(_)
        | M::ListGames { .. }
        | M::Challenge { .. }
        | M::Reject { .. }
        | M::Withdraw { .. }
        | M::Leave { .. }
        | M::PlayComputer { .. }
        | M::Watch { .. }
        | M::Unwatch
        | M::ShowTournament
        | M::JoinTournament
        | M::PauseTournament
        | M::EndReview
        | M::Hint { .. } => HEAVY_COST,
    }
}

fn is_broken_link(error: &axum::Error) -> bool {
    use tungstenite::Error::{Io, Protocol};
    use tungstenite::error::ProtocolError::ResetWithoutClosingHandshake;
    let cause = std::error::Error::source(error).and_then(|cause| cause.downcast_ref());
    matches!(cause, Some(Io(_) | Protocol(ResetWithoutClosingHandshake)))
}
