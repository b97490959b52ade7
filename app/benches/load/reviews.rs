//! A class that reviews its games of 15x15 all at once.

use std::net::SocketAddr;
use std::time::Duration;

use futures_util::future::try_join_all;
use logic::{Budget, Game, Level, Rules};
use serde_json::{Value, json};
use tokio::time::{Instant, sleep, timeout};

use crate::Result;
use crate::lobby::{Pair, hear};
use crate::workload::{Players, WARM_UP};

/// Each pupil has just finished a game of their own.
pub(crate) struct Class {
    pairs: Vec<Pair>,
    pub(crate) moves: usize,
}

/// The longest that any pupil waited.
#[derive(Clone, Copy, Default)]
pub(crate) struct Waits {
    pub(crate) for_an_answer: Duration,
    pub(crate) for_a_verdict: Duration,
}

impl Class {
    pub(crate) async fn play(address: SocketAddr, pupils: u64) -> Result<Class> {
        let mut class = Class { pairs: Vec::new(), moves: 0 };
        for seed in 0..pupils {
            let mut pair = Pair::start(address, &format!("Pupil {seed}"), 15).await?;
            let mut game = Game::new(Rules::new("15".parse()?, None)?);
            while let Some(cell) =
                logic::choose_move(&game, Level::Medium, &Budget::nodes(10_000), seed)
            {
                pair.play(game.moves().len(), cell).await?;
                game.play(cell)?;
            }
            hear(&mut pair.sockets[0], "game_over").await?;
            class.moves += game.moves().len();
            class.pairs.push(pair);
        }
        Ok(class)
    }

    /// Begins as the other players' warm-up ends, and goes on for `length`.
    pub(crate) async fn review(&mut self, length: Duration) -> Result<Waits> {
        sleep(WARM_UP).await;
        let waits = try_join_all(self.pairs.iter_mut().map(|pair| review(pair, length))).await?;
        Ok(waits.into_iter().fold(Waits::default(), |worst, own| Waits {
            for_an_answer: worst.for_an_answer.max(own.for_an_answer),
            for_a_verdict: worst.for_a_verdict.max(own.for_a_verdict),
        }))
    }
}

async fn review(pair: &mut Pair, length: Duration) -> Result<Waits> {
    let (socket, start) = (&mut pair.sockets[0], Instant::now());
    socket.send(json!({"type": "review", "game": pair.game}).to_string()).await?;
    let mut answer: Value = serde_json::from_str(&hear(socket, "review").await?)?;
    let for_an_answer = start.elapsed();
    while answer["done"] == 0 {
        answer = serde_json::from_str(&hear(socket, "review").await?)?;
    }
    let waits = Waits { for_an_answer, for_a_verdict: start.elapsed() };
    let read_on = async { while hear(socket, "review").await.is_ok() {} };
    timeout(length, read_on).await.map_or(Ok(waits), |()| Err("a review broke off".into()))
}
