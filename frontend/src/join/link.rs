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
use crate::console::Waker;
use crate::web::lobby::wire::{ClientMessage, ServerMessage};

/// How long the server has to answer a handshake or a ping, and the silence that earns it a ping.
const PATIENCE: Duration = Duration::from_secs(6);

const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(3);

type Socket = WebSocketStream<TcpStream>;

/// What the link has to tell.
pub(super) enum News {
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
    news: Receiver<News>,
}

impl Connection {
    pub(super) fn open(url: &LobbyUrl) -> Result<Connection, Error> {
        let unreachable = |why| Error::Unreachable(url.clone(), why);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let runtime = runtime.map_err(|error| unreachable(error.to_string()))?;
        let socket = runtime.block_on(dial(url)).map_err(unreachable)?;
        Ok(Connection { url: url.clone(), socket, runtime })
    }

    pub(super) fn url(&self) -> &LobbyUrl {
        &self.url
    }

    /// From now on, a socket that ends is replaced.
    pub(super) fn keep_up(self, waker: Waker) -> Link {
        let ((outgoing, queue), (sender, news)) = (unbounded_channel(), mpsc::channel());
        let tell = move |news| {
            let _ = sender.send(news);
            waker.wake();
        };
        let Connection { url, socket, runtime } = self;
        std::thread::spawn(move || runtime.block_on(keep_up(&url, socket, queue, tell)));
        Link { outgoing, news }
    }
}

impl Link {
    /// A message sent while the link is down is lost.
    pub(super) fn send(&self, message: ClientMessage) {
        let _ = self.outgoing.send(message);
    }

    pub(super) fn news(&self) -> impl Iterator<Item = News> {
        self.news.try_iter()
    }
}

async fn keep_up(
    url: &LobbyUrl,
    first: Socket,
    mut queue: UnboundedReceiver<ClientMessage>,
    tell: impl Fn(News),
) {
    let (mut socket, mut pause) = (Some(first), FIRST_PAUSE);
    while !queue.is_closed() {
        if let Some(socket) = socket {
            while queue.try_recv().is_ok() {}
            let since = Instant::now();
            tell(News::Up);
            converse(socket, &mut queue, &tell).await;
            tell(News::Down);
            // A server that hangs up at once should not be called back ever faster.
            if since.elapsed() > LONGEST_PAUSE {
                pause = FIRST_PAUSE;
            }
        }
        sleep(pause).await;
        pause = LONGEST_PAUSE.min(2 * pause);
        socket = dial(url).await.ok();
    }
}

/// Carries messages both ways until the socket ends or the [`Link`] is dropped.
async fn converse(
    mut socket: Socket,
    queue: &mut UnboundedReceiver<ClientMessage>,
    tell: &impl Fn(News),
) -> Option<()> {
    let (mut deadline, mut pinged) = (Instant::now() + PATIENCE, false);
    loop {
        let message = tokio::select! {
            message = queue.recv() => message?,
            frame = socket.next() => {
                (deadline, pinged) = (Instant::now() + PATIENCE, false);
                if let Message::Text(text) = frame?.ok()? {
                    match serde_json::from_str(&text).ok()? {
                        ServerMessage::Pong => {}
                        message => tell(News::Message(Box::new(message))),
                    }
                }
                continue;
            }
            () = sleep_until(deadline) => {
                deadline = Instant::now() + PATIENCE;
                (!std::mem::replace(&mut pinged, true)).then_some(ClientMessage::Ping)?
            }
        };
        socket.send(Message::text(serde_json::to_string(&message).ok()?)).await.ok()?;
    }
}

/// The error is a reason for a person.
async fn dial(url: &LobbyUrl) -> Result<Socket, String> {
    let handshake = async {
        let stream = TcpStream::connect(url.authority()).await?;
        stream.set_nodelay(true)?;
        tokio_tungstenite::client_async(url.socket(), stream).await
    };
    match timeout(PATIENCE, handshake).await {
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
