//! A flood of guests, each asking for the best move on 15x15, again and again.

use std::net::SocketAddr;
use std::time::Duration;

use futures_util::future::try_join_all;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep};

use crate::Result;

const BODY: &str = r#"{"rows":15,"level":10,"moves":[[7,7],[6,6],[7,8]]}"#;

/// How long a guest waits after any answer.
const PAUSE: Duration = Duration::from_millis(200);

#[derive(Default)]
pub(crate) struct Counts {
    pub(crate) answered: u64,
    pub(crate) refused: u64,
}

pub(crate) async fn flood(address: SocketAddr, guests: u64, length: Duration) -> Result<Counts> {
    let end = Instant::now() + length;
    let counts = try_join_all((0..guests).map(|_| ask_until(address, end))).await?;
    Ok(Counts {
        answered: counts.iter().map(|own| own.answered).sum(),
        refused: counts.iter().map(|own| own.refused).sum(),
    })
}

async fn ask_until(address: SocketAddr, end: Instant) -> Result<Counts> {
    let request = format!(
        "POST /guest/move HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n\
         Content-Length: {}\r\n\r\n{BODY}",
        BODY.len()
    );
    let mut counts = Counts::default();
    while Instant::now() < end {
        let (mut stream, mut reply) = (TcpStream::connect(address).await?, String::new());
        stream.write_all(request.as_bytes()).await?;
        stream.read_to_string(&mut reply).await?;
        match reply.split(' ').nth(1) {
            Some("200") => counts.answered += 1,
            Some("429" | "503") => counts.refused += 1,
            _ => return Err(format!("a guest was told {reply}").into()),
        }
        sleep(PAUSE).await;
    }
    Ok(counts)
}
