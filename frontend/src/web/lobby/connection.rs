//! One client's socket. Whatever that client does wrong is dealt with here, where it can hold up
//! nobody else.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::ws::{Message, WebSocket};
use futures_util::SinkExt;
use middleware::lobby::{ConnectionId, Denial, Event};
use tokio::time::timeout;

use super::Endpoint;
use super::allowance::Allowance;
use super::farewell::Farewell;
use super::hub::Input;
use super::outbox::{Mail, Outbox};
use super::wire::ClientMessage;

pub(super) const LARGEST_MESSAGE: usize = 2048;

const BURST: u32 = 200;
const REFILL: Duration = Duration::from_millis(10);

/// What a message costs if it makes the server or another player do more than a move does.
const HEAVY: u32 = 5;

const MOST_SIGN_INS: u32 = 20;

/// How long a client has to hear why it is being closed.
const LAST_WORDS: Duration = Duration::from_secs(1);

pub(super) struct Connection {
    id: ConnectionId,
    address: IpAddr,
    socket: WebSocket,
    endpoint: Arc<Endpoint>,
    allowance: Allowance,
    last_heard: Instant,
    sign_ins: u32,
}

impl Connection {
    pub(super) fn new(socket: WebSocket, address: IpAddr, endpoint: Arc<Endpoint>) -> Connection {
        let (id, now) = (endpoint.next_id(), Instant::now());
        let allowance = Allowance::new(BURST, REFILL, now);
        Connection { id, address, socket, endpoint, allowance, last_heard: now, sign_ins: 0 }
    }

    pub(super) async fn serve(&mut self) {
        let Err(farewell) = self.converse().await;
        tracing::debug!(address = %self.address, "a lobby connection ended: {farewell:?}");
        let _ = self.pass_on(Input::Event(Event::Disconnected(self.id))).await;
        let _ = timeout(LAST_WORDS, self.part(farewell)).await;
    }

    async fn converse(&mut self) -> Result<std::convert::Infallible, Farewell> {
        let (outbox, collector) = Outbox::new();
        self.pass_on(Input::Opened(self.id, outbox)).await?;
        loop {
            tokio::select! {
                biased;
                mail = collector.next() => {
                    let patience = self.endpoint.heartbeat;
                    timeout(patience, self.deliver(mail)).await.map_err(|_| Farewell::TooSlow)??;
                }
                frame = self.socket.recv() => self.read(frame).await?,
            }
        }
    }

    /// Sends all that has gathered with one write.
    async fn deliver(&mut self, mail: Mail) -> Result<(), Farewell> {
        let ping = if mail.heartbeat { self.check_pulse()? } else { None };
        for message in mail.texts.into_iter().map(Message::Text).chain(ping) {
            self.socket.feed(message).await.map_err(|_| Farewell::Gone)?;
        }
        self.socket.flush().await.map_err(|_| Farewell::Gone)?;
        mail.farewell.map_or(Ok(()), Err)
    }

    async fn read(&mut self, frame: Option<Result<Message, axum::Error>>) -> Result<(), Farewell> {
        self.last_heard = Instant::now();
        let bad = |why: &str| Farewell::BadMessage(why.to_owned());
        let message = match frame {
            Some(Ok(Message::Text(text))) => {
                ClientMessage::parse(&text).map_err(|why| bad(&why))?
            }
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => return self.spend(1),
            Some(Ok(Message::Close(_))) | None => return Err(Farewell::Gone),
            Some(Err(error)) if is_broken_link(&error) => return Err(Farewell::Gone),
            Some(Ok(Message::Binary(_)) | Err(_)) => {
                return Err(bad("a message is one text frame of at most 2 KiB"));
            }
        };
        self.spend(cost(&message))?;
        let request = message.into_request(|| {
            self.sign_ins += 1;
            if self.sign_ins > MOST_SIGN_INS {
                return Err(Denial::TooManySignIns);
            }
            self.endpoint.newcomers.admit(self.address, self.last_heard)
        });
        let event = match request {
            Ok(request) => Event::Request(self.id, request),
            Err(denial) => Event::Refused(self.id, denial),
        };
        self.pass_on(Input::Event(event)).await
    }

    fn spend(&mut self, cost: u32) -> Result<(), Farewell> {
        self.allowance.spend(cost, self.last_heard).then_some(()).ok_or(Farewell::TooFast)
    }

    /// A quiet client is pinged at two beats running, and dropped at the third.
    fn check_pulse(&self) -> Result<Option<Message>, Farewell> {
        let (silence, beat) = (self.last_heard.elapsed(), self.endpoint.heartbeat);
        if silence > beat * 5 / 2 {
            return Err(Farewell::Silent);
        }
        Ok((silence > beat / 2).then(|| Message::Ping(Default::default())))
    }

    async fn pass_on(&mut self, input: Input) -> Result<(), Farewell> {
        self.endpoint.hub.send(input).await.map_err(|_| Farewell::Stopping)
    }

    async fn part(&mut self, farewell: Farewell) {
        for message in farewell.messages() {
            let _ = self.socket.send(message).await;
        }
        // Closing with input unread would reset the link, and the client might lose the reason.
        while let Some(Ok(_)) = self.socket.recv().await {}
    }
}

fn cost(message: &ClientMessage) -> u32 {
    use ClientMessage::{Accept, Move, Ping, Rematch};
    if matches!(message, Move { .. } | Rematch { .. } | Accept { .. } | Ping) { 1 } else { HEAVY }
}

fn is_broken_link(error: &axum::Error) -> bool {
    use tungstenite::Error::{Io, Protocol};
    use tungstenite::error::ProtocolError::ResetWithoutClosingHandshake;
    let cause = std::error::Error::source(error).and_then(|cause| cause.downcast_ref());
    matches!(cause, Some(Io(_) | Protocol(ResetWithoutClosingHandshake)))
}
