//! The socket to the server, on a thread of its own. It knows nothing of what the messages mean.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::runtime::Runtime;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_tungstenite::WebSocketStream;
use tungstenite::Message;

use super::{Error, LobbyUrl};
use lobby::protocol::{ClientMessage, ServerMessage};

/// How long the server has to answer a handshake or a ping, and the silence that earns it a ping.
const REPLY_TIMEOUT: Duration = Duration::from_secs(6);

const FIRST_RETRY_DELAY: Duration = Duration::from_millis(100);
const MAX_RETRY_DELAY: Duration = Duration::from_secs(3);

type Socket = WebSocketStream<TcpStream>;

/// What the link has to tell.
pub(super) enum LinkEvent {
    /// A fresh socket is open, on which nobody has signed in.
    Up,
    Down,
    Message(Box<ServerMessage>),
}

/// A first socket, which shows that the address is a lobby's.
pub(super) struct Connection {
    url: LobbyUrl,
    socket: Socket,
    runtime: Runtime,
}

/// Dropping it closes the socket and ends the thread.
pub(super) struct Link {
    outgoing: UnboundedSender<ClientMessage>,
    events: Receiver<LinkEvent>,
}

impl Connection {
    pub(super) fn open(url: &LobbyUrl) -> Result<Connection, Error> {
        let unreachable = |why| Error::Unreachable(url.clone(), why);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let runtime = runtime.map_err(|error| unreachable(error.to_string()))?;
        let socket = runtime.block_on(connect(url)).map_err(unreachable)?;
        Ok(Connection { url: url.clone(), socket, runtime })
    }

    pub(super) fn url(&self) -> &LobbyUrl {
        &self.url
    }

    /// From now on, a socket that ends is replaced. `wake` is called after each event.
    pub(super) fn stay_connected(self, wake: impl Fn() + Send + 'static) -> Link {
        let ((outgoing, queue), (sender, events)) = (unbounded_channel(), mpsc::channel());
        let notify = move |event| {
            let _ = sender.send(event);
            wake();
        };
        let Connection { url, socket, runtime } = self;
        std::thread::spawn(move || runtime.block_on(stay_connected(&url, socket, queue, notify)));
        Link { outgoing, events }
    }
}

impl Link {
    /// A message sent while the link is down is lost.
    pub(super) fn send(&self, message: ClientMessage) {
        let _ = self.outgoing.send(message);
    }

    pub(super) fn events(&self) -> impl Iterator<Item = LinkEvent> {
        self.events.try_iter()
    }
}

async fn stay_connected(
    url: &LobbyUrl,
    first: Socket,
    mut queue: UnboundedReceiver<ClientMessage>,
    notify: impl Fn(LinkEvent),
) {
    let (mut socket, mut pause) = (Some(first), FIRST_RETRY_DELAY);
    while !queue.is_closed() {
        if let Some(socket) = socket {
            while queue.try_recv().is_ok() {}
            let since = Instant::now();
            notify(LinkEvent::Up);
            exchange_messages(socket, &mut queue, &notify).await;
            notify(LinkEvent::Down);
            // A server that hangs up at once should not be called back ever faster.
            if since.elapsed() > MAX_RETRY_DELAY {
                pause = FIRST_RETRY_DELAY;
            }
        }
        sleep(pause).await;
        pause = MAX_RETRY_DELAY.min(2 * pause);
        socket = connect(url).await.ok();
    }
}

/// Carries messages both ways until the socket ends or the [`Link`] is dropped.
async fn exchange_messages(
    mut socket: Socket,
    queue: &mut UnboundedReceiver<ClientMessage>,
    notify: &impl Fn(LinkEvent),
) -> Option<()> {
    let (mut deadline, mut pinged) = (Instant::now() + REPLY_TIMEOUT, false);
    loop {
        let message = tokio::select! {
            message = queue.recv() => message?,
            frame = socket.next() => {
                (deadline, pinged) = (Instant::now() + REPLY_TIMEOUT, false);
                if let Message::Text(text) = frame?.ok()? {
                    // What a newer server adds may be unreadable, and is no reason to hang up.
                    match serde_json::from_str(&text) {
                        Ok(ServerMessage::Pong) | Err(_) => {}
                        Ok(message) => notify(LinkEvent::Message(Box::new(message))),
                    }
                }
                continue;
            }
            () = sleep_until(deadline) => {
                if pinged {
                    return None;
                }
                (deadline, pinged) = (Instant::now() + REPLY_TIMEOUT, true);
                ClientMessage::Ping
            }
        };
        socket.send(Message::text(serde_json::to_string(&message).ok()?)).await.ok()?;
    }
}

/// The error is a reason for a person.
async fn connect(url: &LobbyUrl) -> Result<Socket, String> {
    let handshake = async {
        let stream = TcpStream::connect(url.authority()).await?;
        stream.set_nodelay(true)?;
        tokio_tungstenite::client_async(url.socket(), stream).await
    };
    match timeout(REPLY_TIMEOUT, handshake).await {
        Ok(Ok((socket, _))) => Ok(socket),
        Ok(Err(tungstenite::Error::Io(error))) => {
            Err(format!("{error}. Is `tictactoe serve` running there?"))
        }
        Ok(Err(tungstenite::Error::Http(reply))) => Err(format!(
            "it answered {}, so it is not a lobby that this version can join",
            reply.status()
        )),
        Ok(Err(_)) => Err("whatever is there is not a lobby, or is full".to_owned()),
        Err(_) => Err("nothing answered".to_owned()),
    }
}

#[cfg(test)]
mod tests {
    use std::net::TcpListener;

    use super::*;

    #[test]
    fn a_message_that_cannot_be_read_is_skipped_and_the_socket_stays_open() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = listener.local_addr().unwrap().to_string().parse().unwrap();
        let server = std::thread::spawn(move || {
            let mut socket = tungstenite::accept(listener.accept().unwrap().0).unwrap();
            for text in
                [r#"{"type":"new"}"#, r#"{"type":"back","mark":"Z"}"#, r#"{"type":"signed_out"}"#]
            {
                socket.send(Message::text(text)).unwrap();
            }
            socket
        });
        let link = Connection::open(&url).unwrap().stay_connected(|| {});
        let _socket = server.join().unwrap();
        assert!(matches!(link.events.recv().unwrap(), LinkEvent::Up));
        for expected in [ServerMessage::Other, ServerMessage::SignedOut] {
            assert!(matches!(link.events.recv().unwrap(), LinkEvent::Message(m) if *m == expected));
        }
    }
}
