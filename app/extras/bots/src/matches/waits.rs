//! How long a match waits for a bot. A slow bot is waited for, but one that hangs must not cost the
//! league that long in every game.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// After so many full waits in vain, a bot is no longer waited for where it has hung before.
const FULL_WAITS: usize = 2;

/// After so many, it also gets a short wait wherever its usual time is known.
const MOST_WAITS: usize = 3;

/// A short wait is this many times the bot's slowest answer at that point of a game.
const ALLOWANCE: u32 = 3;

/// The longest and the shortest wait for one kind of request. A limit that the user set is both.
#[derive(Clone, Copy, Debug)]
pub(super) struct Limit {
    pub(super) full: Duration,
    pub(super) least: Duration,
}

/// A point in any game: the start, or the move after so many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Point {
    Start,
    Move(usize),
}

#[derive(Clone, Copy, Debug, Default)]
struct Past {
    slowest: Option<Duration>,
    hangs: usize,
}

/// One bot's waits, which all its games share.
#[derive(Debug)]
pub(super) struct Waits {
    for_start: Limit,
    for_move: Limit,
    past: Mutex<HashMap<Point, Past>>,
}

impl Waits {
    pub(super) fn new(for_start: Limit, for_move: Limit) -> Waits {
        Waits { for_start, for_move, past: Mutex::default() }
    }

    pub(super) fn at(&self, point: Point) -> Duration {
        let Limit { full, least } =
            if point == Point::Start { self.for_start } else { self.for_move };
        let past = self.past();
        let hangs: usize = past.values().map(|past| past.hangs).sum();
        let here = past.get(&point).copied().unwrap_or_default();
        if here.hangs > 0 && hangs >= FULL_WAITS || here.slowest.is_some() && hangs >= MOST_WAITS {
            (here.slowest.unwrap_or_default() * ALLOWANCE).max(least).min(full)
        } else {
            full
        }
    }

    pub(super) fn answered(&self, point: Point, time: Duration) {
        let mut past = self.past();
        let slowest = &mut past.entry(point).or_default().slowest;
        *slowest = (*slowest).max(Some(time));
    }

    /// Notes a failure. Only one that took the full wait is a hang.
    pub(super) fn hung(&self, point: Point, waited: Duration) {
        let limit = if point == Point::Start { self.for_start } else { self.for_move };
        self.past().entry(point).or_default().hangs += usize::from(waited >= limit.full);
    }

    fn past(&self) -> MutexGuard<'_, HashMap<Point, Past>> {
        self.past.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMIT: Limit = Limit { full: Duration::from_secs(60), least: Duration::from_secs(1) };

    /// The seconds that a bot is waited for in vain, if it hangs at each of these points.
    fn cost(waits: &Waits, points: impl Iterator<Item = Point>) -> u64 {
        let wait = |point| {
            let wait = waits.at(point);
            waits.hung(point, wait);
            wait.as_secs()
        };
        points.map(wait).sum()
    }

    #[test]
    fn a_bot_that_always_hangs_costs_two_full_waits() {
        let as_x_and_as_o = [Point::Move(0), Point::Move(1)].into_iter().cycle();
        assert_eq!(cost(&Waits::new(LIMIT, LIMIT), as_x_and_as_o.take(20)), 2 * 60 + 18);
        assert_eq!(
            cost(&Waits::new(LIMIT, LIMIT), std::iter::repeat_n(Point::Start, 20)),
            2 * 60 + 18
        );
    }

    #[test]
    fn a_bot_that_hangs_late_in_a_game_keeps_time_for_its_slow_first_move() {
        let waits = Waits::new(LIMIT, LIMIT);
        waits.answered(Point::Move(0), Duration::from_secs(10));
        cost(&waits, [6, 7, 8, 8].map(Point::Move).into_iter());
        let seconds = [0, 1, 8].map(|moves| waits.at(Point::Move(moves)).as_secs());
        assert_eq!(seconds, [30, 60, 1]);
    }
}
