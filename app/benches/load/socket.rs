use std::net::SocketAddr;

use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio_tungstenite::{WebSocketStream, accept_async_with_config, client_async_with_config};
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Message, Utf8Bytes};

use crate::Result;

/// One player's WebSocket.
pub(crate) struct Socket(WebSocketStream<TcpStream>);

impl Socket {
    pub(crate) async fn open(address: SocketAddr, path: &str) -> Result<Socket> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let url = format!("ws://{address}/{path}");
        Ok(Socket(client_async_with_config(url, stream, config()).await?.0))
    }

    /// The server's end.
    pub(crate) async fn accept(stream: TcpStream) -> Result<Socket> {
        stream.set_nodelay(true)?;
        Ok(Socket(accept_async_with_config(stream, config()).await?))
    }

    pub(crate) async fn send(&mut self, text: impl Into<Utf8Bytes>) -> Result<()> {
        Ok(self.0.send(Message::text(text)).await?)
    }

    pub(crate) async fn next_text(&mut self) -> Result<Utf8Bytes> {
        loop {
            if let Message::Text(text) = self.0.next().await.ok_or("the server hung up")?? {
                return Ok(text);
            }
        }
    }
}

fn config() -> Option<WebSocketConfig> {
    Some(WebSocketConfig::default().read_buffer_size(1024))
}
