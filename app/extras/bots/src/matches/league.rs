//! All the games of a match, played one at a time or side by side.

use std::sync::{Mutex, mpsc};
use std::thread;

use logic::Cancel;
use middleware::Clock;

use super::contestant::Contestant;
use super::openings::Openings;
use super::referee::{self, GameReport};
use super::results::Results;
use super::schedule::Schedule;

/// A match in which every pair of contestants plays the same number of games.
#[derive(Debug)]
pub(crate) struct League {
    contestants: usize,
    games_a_pair: u32,
    schedule: Schedule,
    only_opponent: Option<usize>,
}

impl League {
    /// A league with no game played yet. The same seed gives the same openings.
    pub(crate) fn new(
        contestants: usize,
        games_a_pair: u32,
        openings: Openings,
        seed: u64,
    ) -> League {
        let schedule = Schedule::new(contestants, openings, seed);
        League { contestants, games_a_pair, schedule, only_opponent: None }
    }

    /// The same league, but each contestant plays this one only.
    pub(crate) fn against(mut self, opponent: usize) -> League {
        self.schedule.pairs.retain(|pair| pair.contains(&opponent));
        League { only_opponent: Some(opponent), ..self }
    }

    /// How many games it has in all.
    pub(crate) fn games(&self) -> usize {
        self.schedule.pairs.len().saturating_mul(self.games_a_pair as usize)
    }

    /// Its results before the first game.
    pub(crate) fn results(&self) -> Results {
        let mut results = Results::new(self.contestants);
        results.only_opponent = self.only_opponent;
        results
    }

    /// Plays `jobs` games at a time, and hands each to `take` as it ends. Each job has its own
    /// contestants, which `enter` makes from their numbers.
    ///
    /// `stop` ends the league early, and so does an error from `take`. Either way, every
    /// contestant has been dropped when this returns.
    pub(crate) fn play<E>(
        self,
        jobs: usize,
        enter: impl Fn(usize) -> Box<dyn Contestant> + Sync,
        clock: &(impl Clock + Sync),
        stop: &Cancel,
        take: impl FnMut(GameReport) -> Result<(), E>,
    ) -> Result<(), E> {
        let games = self.games();
        let schedule = Mutex::new(self.schedule.take(games));
        let next = || schedule.lock().ok().filter(|_| !stop.is_cancelled())?.next();
        let job = |reports: mpsc::SyncSender<GameReport>| {
            let mut contestants: Vec<_> = (0..self.contestants).map(&enter).collect();
            std::iter::from_fn(next)
                .map_while(|pairing| referee::play(&pairing, &mut contestants, clock, stop))
                .try_for_each(|report| reports.send(report).ok())
        };
        thread::scope(|scope| {
            let (sender, reports) = mpsc::sync_channel(jobs);
            for sender in std::iter::repeat_n(sender, jobs.min(games)) {
                scope.spawn(|| job(sender));
            }
            reports.into_iter().try_for_each(take).inspect_err(|_| stop.cancel())
        })
    }
}
