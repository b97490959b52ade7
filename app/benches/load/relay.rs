//! A bare relay on the same sockets, with no rules and no disk: the most that a lobby could do.
//!
//! It runs in a process of its own, as the lobby does. Two players whose first message is the same
//! form a pair, and whatever one sends, both hear.

use std::collections::HashMap;
use std::net::SocketAddr;

use logic::Cell;
use tokio::net::TcpListener;

use crate::Result;
use crate::socket::Socket;
use crate::workload::{Pace, Players};

pub(crate) fn serve() -> Result<()> {
    tokio::runtime::Runtime::new()?.block_on(async {
        let listener = TcpListener::bind("127.0.0.1:0").await?;
        println!("Relay: http://{}/", listener.local_addr()?);
        let mut waiting = HashMap::new();
        loop {
            let mut socket = Socket::accept(listener.accept().await?.0).await?;
            let pair = socket.next_text().await?.to_string();
            match waiting.remove(&pair) {
                Some(first) => drop(tokio::spawn(relay(first, socket))),
                None => drop(waiting.insert(pair, socket)),
            }
        }
    })
}

async fn relay(mut one: Socket, mut other: Socket) -> Result<()> {
    loop {
        let text = tokio::select! {
            text = one.next_text() => text?,
            text = other.next_text() => text?,
        };
        one.send(text.clone()).await?;
        other.send(text).await?;
    }
}

pub(crate) struct Pair([Socket; 2]);

impl Players for Pair {
    async fn meet(address: SocketAddr, number: u32, _: Pace) -> Result<Pair> {
        let join = async || -> Result<Socket> {
            let mut socket = Socket::open(address, "").await?;
            socket.send(number.to_string()).await?;
            Ok(socket)
        };
        Ok(Pair([join().await?, join().await?]))
    }

    async fn play(&mut self, number: usize, cell: Cell) -> Result<()> {
        self.0[number % 2].send(crate::lobby::move_message(0, number, cell)).await?;
        for socket in &mut self.0 {
            socket.next_text().await?;
        }
        Ok(())
    }

    /// The lobby's players ask for a rematch, and both hear of the new game.
    async fn play_again(&mut self) -> Result<()> {
        self.0[0].send(r#"{"type":"rematch","game":0}"#).await?;
        for socket in &mut self.0 {
            socket.next_text().await?;
        }
        Ok(())
    }
}
