//! Two players of boardgame.io. They speak Socket.IO straight over a WebSocket, and skip its lobby
//! and credentials, which is the cheapest way in that it has.

use std::net::SocketAddr;

use logic::Cell;
use serde_json::json;

use crate::Result;
use crate::socket::Socket;
use crate::workload::{Pace, Players};

/// An event in the namespace that `peer.cjs` names.
const EVENT: &str = "42/ttt,";

pub(crate) struct Pair {
    sockets: [Socket; 2],
    number: u32,
    round: u32,
}

impl Players for Pair {
    async fn meet(address: SocketAddr, number: u32, _: Pace) -> Result<Pair> {
        let sockets = [connect(address).await?, connect(address).await?];
        let mut pair = Pair { sockets, number, round: 0 };
        pair.play_again().await?;
        Ok(pair)
    }

    async fn play(&mut self, number: usize, cell: Cell) -> Result<()> {
        let (player, index) = ((number % 2).to_string(), 3 * cell.row() + cell.column());
        let payload = json!({"type": "mark", "args": [index], "playerID": player});
        let action = json!({"type": "MAKE_MOVE", "payload": payload});
        let update = json!(["update", action, number, self.match_id(), player]);
        self.sockets[number % 2].send(format!("{EVENT}{update}")).await?;
        for socket in &mut self.sockets {
            hear(socket, r#"42/ttt,["update""#).await?;
        }
        Ok(())
    }

    /// Asking for a match that does not exist creates it.
    async fn play_again(&mut self) -> Result<()> {
        self.round += 1;
        let id = self.match_id();
        for (player, socket) in self.sockets.iter_mut().enumerate() {
            let sync = json!(["sync", id, player.to_string(), null, 2]);
            socket.send(format!("{EVENT}{sync}")).await?;
            hear(socket, r#"42/ttt,["sync""#).await?;
        }
        Ok(())
    }
}

impl Pair {
    fn match_id(&self) -> String {
        format!("{}-{}", self.number, self.round)
    }
}

async fn connect(address: SocketAddr) -> Result<Socket> {
    let mut socket = Socket::open(address, "socket.io/?EIO=4&transport=websocket").await?;
    hear(&mut socket, "0").await?;
    socket.send("40/ttt,").await?;
    hear(&mut socket, "40/ttt,").await?;
    Ok(socket)
}

/// Waits for a packet that starts so, and answers the heartbeat meanwhile.
async fn hear(socket: &mut Socket, start: &str) -> Result<()> {
    loop {
        match socket.next_text().await?.as_str() {
            text if text.starts_with(start) => return Ok(()),
            "2" => socket.send("3").await?,
            _ => {}
        }
    }
}
