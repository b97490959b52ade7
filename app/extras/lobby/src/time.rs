//! The lobby's own time. Every deadline runs on it, so to charge a fault of the server to nobody,
//! it is enough to make it stand still.

use std::time::Duration;

use chrono::{DateTime, Utc};
use middleware::Clock;

/// A point in time, counted from when the lobby was opened.
pub(crate) type Moment = Duration;

/// The lobby gets a few ticks a second, so after a longer gap than this the server has stood still.
const STALL: Duration = Duration::from_secs(1);

/// The time of one batch, in three ways.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Now {
    /// For deadlines. It also stands while the server cannot save, and while the host has paused.
    pub(crate) play: Moment,
    /// For the server's own waits and retries. It stands only while the server does.
    pub(crate) uptime: Moment,
    /// For dating records. It may jump either way.
    pub(crate) wall: DateTime<Utc>,
}

#[derive(Debug)]
pub(crate) struct Timekeeper {
    clock: Box<dyn Clock>,
    last_reading: Duration,
    now: Now,
}

impl Timekeeper {
    pub(crate) fn new(clock: impl Clock + 'static) -> Timekeeper {
        let now = Now { wall: clock.now(), ..Now::default() };
        Timekeeper { last_reading: clock.monotonic(), clock: Box::new(clock), now }
    }

    pub(crate) fn now(&self) -> Now {
        self.now
    }

    /// Reads the clock. The time since the last reading was time of play only if the lobby
    /// `was_playing`. Returns for how long the server has slept, if it seems to have.
    ///
    /// On most systems only the wall clock runs in a sleep, so setting it forward looks the same.
    pub(crate) fn advance(&mut self, was_playing: bool) -> Option<Duration> {
        let (reading, wall) = (self.clock.monotonic(), self.clock.now());
        let passed = reading.saturating_sub(self.last_reading);
        let gap = passed.max((wall - self.now.wall).to_std().unwrap_or_default());
        self.last_reading = reading;
        self.now.wall = wall;
        if passed <= STALL {
            self.now.uptime += passed;
            if was_playing {
                self.now.play += passed;
            }
        }
        (gap > STALL).then_some(gap)
    }
}
