//! Two players of our lobby.

use std::net::SocketAddr;
use std::path::Path;

use logic::Cell;
use serde_json::{Value, json};
use tungstenite::Utf8Bytes;

use crate::Result;
use crate::socket::Socket;
use crate::workload::{Pace, Players};

pub(crate) struct Pair {
    /// X, then O.
    pub(crate) sockets: [Socket; 2],
    pub(crate) game: u64,
    /// Whether they fetch the list of players between games, as people's clients do.
    browses: bool,
}

impl Players for Pair {
    async fn meet(address: SocketAddr, number: u32, pace: Pace) -> Result<Pair> {
        let pair = Pair::start(address, &format!("Player {number}"), 3).await?;
        Ok(Pair { browses: pace == Pace::MoveASecond, ..pair })
    }

    async fn play(&mut self, number: usize, cell: Cell) -> Result<()> {
        self.sockets[number % 2].send(move_message(self.game, number, cell)).await?;
        for socket in &mut self.sockets {
            hear(socket, "moved").await?;
        }
        Ok(())
    }

    async fn play_again(&mut self) -> Result<()> {
        for socket in &mut self.sockets {
            hear(socket, "game_over").await?;
            if self.browses {
                socket.send(r#"{"type":"list_players"}"#).await?;
            }
            socket.send(format!(r#"{{"type":"rematch","game":{}}}"#, self.game)).await?;
        }
        self.sockets.reverse();
        self.hear_game().await
    }
}

impl Pair {
    /// Starts a game with a clock, on a board with this many rows.
    pub(crate) async fn start(address: SocketAddr, name: &str, rows: u8) -> Result<Pair> {
        let (mut x, x_id) = sign_in(address, format!("{name} X")).await?;
        let (mut o, _) = sign_in(address, format!("{name} O")).await?;
        let challenge =
            json!({"type": "challenge", "player": x_id, "rows": rows, "move_seconds": 60});
        o.send(challenge.to_string()).await?;
        let offer: Value = serde_json::from_str(&hear(&mut x, "challenge").await?)?;
        x.send(json!({"type": "accept", "challenge": offer["challenge"]["id"]}).to_string())
            .await?;
        let mut pair = Pair { sockets: [x, o], game: 0, browses: false };
        pair.hear_game().await?;
        Ok(pair)
    }

    async fn hear_game(&mut self) -> Result<()> {
        hear(&mut self.sockets[0], "game").await?;
        let text = hear(&mut self.sockets[1], "game").await?;
        let id = text.split_once(r#""game":{"id":"#).and_then(|(_, rest)| rest.split(',').next());
        self.game = id.ok_or("a game with no id")?.parse()?;
        Ok(())
    }
}

pub(crate) fn move_message(game: u64, number: usize, cell: Cell) -> String {
    let (row, column) = (cell.row(), cell.column());
    format!(r#"{{"type":"move","game":{game},"number":{number},"cell":[{row},{column}]}}"#)
}

pub(crate) async fn sign_in(address: SocketAddr, name: String) -> Result<(Socket, Value)> {
    let mut socket = Socket::open(address, "ws/1").await?;
    socket.send(json!({"type": "sign_in", "name": name}).to_string()).await?;
    let mut me: Value = serde_json::from_str(&hear(&mut socket, "signed_in").await?)?;
    Ok((socket, me["id"].take()))
}

/// Waits for a message of this type. The generator shares the machine, so it parses no more than it must.
pub(crate) async fn hear(socket: &mut Socket, wanted: &str) -> Result<Utf8Bytes> {
    loop {
        let text = socket.next_text().await?;
        match text.split('"').nth(3) {
            Some(kind) if kind == wanted => return Ok(text),
            Some("challenge" | "players" | "lists_changed" | "clock") => {}
            _ => return Err(format!("expected {wanted}, but got {text}").into()),
        }
    }
}

/// Every move that was confirmed must be in the log of the server that was just killed.
pub(crate) fn check_saved(folder: &Path, confirmed: usize) -> Result<()> {
    let saved = std::fs::read_to_string(folder.join("lobby/game.txt"))?.matches("MoveID").count();
    if saved != confirmed {
        return Err(format!("{confirmed} moves were confirmed, but {saved} were saved").into());
    }
    Ok(())
}
