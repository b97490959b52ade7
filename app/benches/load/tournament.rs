//! A tournament in which everyone makes a random move after half a second.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::path::Path;
use std::time::Duration;

use futures_util::future::try_join_all;
use logic::{Cell, Game, Mark, Rules};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep, timeout_at};

use crate::Result;
use crate::lobby::sign_in;
use crate::socket::Socket;

const THINK: Duration = Duration::from_millis(500);

/// The lobby leaves a player this long with each result, before they count as free.
const REST: Duration = Duration::from_secs(5);

/// How long each free player waited for each game, in order of size.
pub(crate) async fn waits(
    address: SocketAddr,
    folder: &Path,
    players: u64,
    length: Duration,
) -> Result<Vec<Duration>> {
    let mut sockets = Vec::new();
    for number in 0..players {
        sockets.push(sign_in(address, format!("Player {number}")).await?);
    }
    order(address, folder, json!({"type": "start_tournament", "move_seconds": 60, "minutes": 60}))?;
    let end = Instant::now() + length;
    let entrants = sockets.iter_mut().map(async |(socket, id)| {
        let mut waits = Vec::new();
        timeout_at(end, take_part(socket, id, &mut waits)).await.unwrap_or(Ok(())).map(|()| waits)
    });
    let mut waits = try_join_all(entrants).await?.concat();
    waits.sort_unstable();
    Ok(waits)
}

/// Sends a request as the host.
pub(crate) fn order(address: SocketAddr, folder: &Path, request: Value) -> Result<()> {
    let key = std::fs::read_to_string(folder.join("lobby/host.key"))?;
    let body = request.to_string();
    let (mut stream, mut reply) = (TcpStream::connect(address)?, String::new());
    write!(stream, "POST /host/api HTTP/1.0\r\nAuthorization: Bearer {}\r\n", key.trim())?;
    write!(stream, "Content-Length: {}\r\n\r\n{body}", body.len())?;
    stream.read_to_string(&mut reply)?;
    if reply.contains(" 200 ") { Ok(()) } else { Err(reply.into()) }
}

async fn take_part(socket: &mut Socket, me: &Value, waits: &mut Vec<Duration>) -> Result<()> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(me.as_u64().ok_or("no id")?);
    let (mut game, mut id, mut mark) = (Game::new(Rules::CLASSIC), Value::Null, Mark::X);
    socket.send(r#"{"type":"join_tournament"}"#).await?;
    let mut free_at = Instant::now();
    loop {
        let mut message: Value = serde_json::from_str(&socket.next_text().await?)?;
        match message["type"].as_str() {
            Some("game") => {
                waits.push(free_at.elapsed());
                mark = if message["game"]["x"]["id"] == *me { Mark::X } else { Mark::O };
                (game, id) = (Game::new(Rules::CLASSIC), message["game"]["id"].take());
            }
            Some("moved") => {
                let [row, column] = serde_json::from_value(message["cell"].take())?;
                game.play(Cell::new(row, column))?;
            }
            Some("game_over") => free_at = Instant::now() + REST,
            Some("error") => return Err(message.to_string().into()),
            _ => continue,
        }
        if let Some(cell) = game.empty_cells().choose(&mut rng)
            && game.to_move() == Some(mark)
        {
            sleep(THINK).await;
            let (number, cell) = (game.moves().len(), [cell.row(), cell.column()]);
            let play = json!({"type": "move", "game": id, "number": number, "cell": cell});
            socket.send(play.to_string()).await?;
        }
    }
}
