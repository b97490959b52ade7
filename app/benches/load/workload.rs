//! The games, their pace and the timing, the same for every server.

use std::net::SocketAddr;
use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};
use logic::{Cell, Game, Rules};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until, timeout};

use crate::Result;
use crate::server::Server;

/// Played but not measured, so that the peer's compiler has done its work.
pub(crate) const WARM_UP: Duration = Duration::from_secs(3);

/// Any longer than this beyond the plan, and the server has stalled.
const TIMEOUT: Duration = Duration::from_secs(60);

const CONNECTING_AT_ONCE: usize = 100;

/// Two players, who play game after game on one server.
pub(crate) trait Players: Sized + Send + 'static {
    /// Connects both, and starts their first game.
    async fn meet(address: SocketAddr, number: u32, pace: Pace) -> Result<Self>;

    /// Sends a move, and waits until both players have heard of it.
    fn play(&mut self, number: usize, cell: Cell) -> impl Future<Output = Result<()>> + Send;

    /// Sees the game end, and starts the next.
    fn play_again(&mut self) -> impl Future<Output = Result<()>> + Send;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pace {
    /// Each move follows as soon as the last is heard, up to 100 a second in each game, which
    /// keeps a player inside the lobby's limit on messages.
    FlatOut,
    /// On a fixed schedule. A move is timed from when it was due, so a stall hides nothing.
    MoveASecond,
}

#[derive(Clone, Copy)]
pub(crate) struct Workload {
    pub(crate) games: u32,
    pub(crate) pace: Pace,
    pub(crate) length: Duration,
}

#[derive(Default)]
pub(crate) struct Figures {
    /// Of each measured move, in order of size.
    pub(crate) latencies: Vec<Duration>,
    /// The warm-up's too.
    pub(crate) all_moves: usize,
    pub(crate) peak_kib: Option<u64>,
    pub(crate) cpu: Option<Duration>,
}

impl Workload {
    pub(crate) async fn run<P: Players>(self, server: &Server) -> Result<Figures> {
        let meetings = stream::iter(0..self.games).map(|n| P::meet(server.address, n, self.pace));
        let pairs: Vec<P> =
            timeout(TIMEOUT, meetings.buffered(CONNECTING_AT_ONCE).try_collect()).await??;

        let (start, mut games) = (Instant::now(), JoinSet::new());
        for (pair, number) in pairs.into_iter().zip(0..) {
            games.spawn(self.keep_playing(pair, number, start));
        }
        sleep_until(start + WARM_UP).await;
        let cpu_before = server.cpu();
        sleep_until(start + WARM_UP + self.length).await;
        let cpu = server.cpu().zip(cpu_before).map(|(after, before)| after - before);

        let mut figures = Figures { cpu, peak_kib: server.peak_kib(), ..Figures::default() };
        // Every pair stays connected until the last has finished.
        for finished in &mut timeout(TIMEOUT, games.join_all()).await? {
            let (_, own) = finished.as_mut().map_err(|error| error.to_string())?;
            figures.latencies.append(&mut own.latencies);
            figures.all_moves += own.all_moves;
        }
        figures.latencies.sort_unstable();
        Ok(figures)
    }

    async fn keep_playing<P: Players>(
        self,
        mut pair: P,
        number: u32,
        start: Instant,
    ) -> Result<(P, Figures)> {
        let measured = start + WARM_UP..start + WARM_UP + self.length;
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(number.into());
        let (mut game, mut figures) = (Game::new(Rules::CLASSIC), Figures::default());
        let mut due = start + Duration::from_secs(1) * number / self.games;
        while due < measured.end {
            if due > Instant::now() {
                sleep_until(due).await;
            }
            let cell = game.empty_cells().choose(&mut rng).ok_or("the board is full")?;
            pair.play(game.moves().len(), cell).await?;
            figures.all_moves += 1;
            if measured.contains(&Instant::now()) {
                figures.latencies.push(due.elapsed());
            }
            game.play(cell)?;
            if game.outcome().is_some() {
                pair.play_again().await?;
                game = Game::new(Rules::CLASSIC);
            }
            due = match self.pace {
                Pace::FlatOut => Instant::now().max(due + Duration::from_millis(10)),
                Pace::MoveASecond => due + Duration::from_secs(1),
            };
        }
        Ok((pair, figures))
    }
}
