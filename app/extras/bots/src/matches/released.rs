//! The names that the first release exported, on top of today's schedule, referee and results.

use std::fmt;

use logic::Cancel;

pub use super::GameResult as Ending;
use super::schedule::Schedule;
use super::{Contestant, Fault, Openings, Pace, Played, Results, Standing, referee};
use middleware::Clock;

/// A league of two that is played a game at a time. The first contestant has X in the first game,
/// and in every other one after.
pub struct Match {
    contestants: [Box<dyn Contestant>; 2],
    schedule: Schedule,
    results: Results,
}

impl Match {
    /// A match with no game played yet. The same seed gives the same openings.
    pub fn new(contestants: [Box<dyn Contestant>; 2], openings: Openings, seed: u64) -> Match {
        Match { contestants, schedule: Schedule::new(2, openings, seed), results: Results::new(2) }
    }

    /// The first contestant's results so far.
    pub fn standing(&self) -> Standing {
        self.results.standing(0)
    }

    /// How long each contestant has taken over its moves.
    pub fn paces(&self) -> [Pace; 2] {
        [0, 1].map(|contestant| self.results.pace(contestant))
    }

    /// Each game lost by a fault: its number from 1, the contestant at fault, and the fault.
    pub fn forfeits(&self) -> impl Iterator<Item = (u32, usize, &Fault)> {
        self.results.forfeits().iter().map(|lost| (lost.game, lost.contestant, &lost.fault))
    }

    /// Both contestants' results so far.
    pub fn results(&self) -> &Results {
        &self.results
    }

    /// Plays the next game to its end.
    pub fn play_game(&mut self, clock: &dyn Clock) -> Played {
        let pairing = self.schedule.next().expect("a schedule for two has no end");
        let report = referee::play(&pairing, &mut self.contestants, clock, &Cancel::default());
        let report = report.expect("nothing stops this game");
        self.results.add(&report);
        report.played
    }
}

impl fmt::Debug for Match {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Match").field("standing", &self.standing()).finish_non_exhaustive()
    }
}
