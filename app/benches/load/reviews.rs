//! A class that reviews its games of 15x15 all at once.

use std::net::SocketAddr;
use std::path::Path;
use std::time::Duration;

use futures_util::future::try_join_all;
use logic::{Budget, Game, Level, Rules};
use serde_json::{Value, json};
use tokio::time::{Instant, sleep, timeout_at};

use crate::lobby::{Pair, hear};
use crate::server::Server;
use crate::workload::{Players, WARM_UP, Workload};
use crate::{Result, losses, percentile};

/// Any longer than this, and the server has stalled.
const TIMEOUT: Duration = Duration::from_secs(900);

/// Each pupil has just finished a game of their own.
pub(crate) struct Class {
    pairs: Vec<Pair>,
    pub(crate) moves: usize,
}

pub(crate) struct Waits {
    /// The longest that any pupil waited.
    pub(crate) for_an_answer: Duration,
    /// For each review that became final in time.
    pub(crate) for_the_whole: Vec<Duration>,
}

/// A row for this build, and one for the older. `others` play while the cold reviews begin.
pub(crate) async fn compare(older: Option<&Path>, others: Workload, is_full: bool) -> Result<()> {
    let (pupils, length) = if is_full { (30, Duration::from_secs(60)) } else { (2, others.length) };
    let ours = ("tictactoe", Path::new(env!("CARGO_BIN_EXE_tictactoe")));
    println!(
        "| Server | Of {pupils} cold reviews, the first | The median | The last | p99 of {} games' moves \
         | Losses that open complete after {length:?} |\n|---|--:|--:|--:|--:|--:|",
        others.games
    );
    for (label, program) in std::iter::once(ours).chain(older.map(|path| ("the older one", path))) {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
        let server = Server::lobby_of(program, folder.path())?;
        let mut class = Class::play(server.address, pupils).await?;
        let (figures, waits) =
            tokio::try_join!(others.run::<Pair>(&server), class.review(TIMEOUT))?;
        drop(server);
        let mut waits = waits.for_the_whole;
        if waits.len() < class.pairs.len() {
            return Err(format!("some reviews were not final after {TIMEOUT:?}").into());
        }
        waits.sort_unstable();
        let [first, median, last] = [0, 50, 100].map(|percent| percentile(&waits, percent));
        let p99 = percentile(&figures.latencies, 99);
        let (complete, losers) = losses::complete(program, pupils, length).await?;
        println!(
            "| {label} | {first:.1?} | {median:.1?} | {last:.1?} | {p99:.1?} | {complete} of {losers} |"
        );
    }
    Ok(())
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

    /// Begins as the other players' warm-up ends, and goes on for at most `length`.
    pub(crate) async fn review(&mut self, length: Duration) -> Result<Waits> {
        sleep(WARM_UP).await;
        let waits = try_join_all(self.pairs.iter_mut().map(|pair| review(pair, length))).await?;
        let for_an_answer = waits.iter().map(|&(first, _)| first).max().unwrap_or_default();
        Ok(Waits { for_an_answer, for_the_whole: waits.iter().filter_map(|own| own.1).collect() })
    }
}

/// Returns when the first answer came, and the final one if it came in time.
async fn review(pair: &mut Pair, length: Duration) -> Result<(Duration, Option<Duration>)> {
    let (socket, start) = (&mut pair.sockets[0], Instant::now());
    socket.send(json!({"type": "review", "game": pair.game}).to_string()).await?;
    let mut answer: Value = serde_json::from_str(&hear(socket, "review").await?)?;
    let first = start.elapsed();
    while answer["done"] != answer["total"] {
        let Ok(text) = timeout_at(start + length, hear(socket, "review")).await else {
            return Ok((first, None));
        };
        answer = serde_json::from_str(&text?)?;
    }
    Ok((first, Some(start.elapsed())))
}
