//! The lobby's own time. Every deadline runs on it, so to charge a fault of the server to nobody,
//! it is enough to make it stand still.

use std::time::Duration;

use chrono::{DateTime, TimeDelta, Utc};

use middleware::Clock;

/// A point in time, counted from when the lobby was opened.
pub(crate) type Moment = Duration;

/// Two clocks that differ by less than this are taken to agree.
pub(crate) const TOLERANCE: TimeDelta = TimeDelta::seconds(1);

/// The time of one batch, in three ways.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Now {
    /// For deadlines. It stands while the server stalls or cannot save, and while the host has paused the room.
    pub(crate) play: Moment,
    /// For the server's own pauses and retries. It always runs.
    pub(crate) uptime: Moment,
    /// For dating records. It may jump either way.
    pub(crate) wall: DateTime<Utc>,
}

impl Now {
    /// Whether the wall clock and the time of play have moved apart, as after a sleep. What the
    /// clients count down is then wrong.
    pub(crate) fn has_slipped_since(self, earlier: Now) -> bool {
        (self.wall - (earlier.wall + (self.play - earlier.play))).abs() >= TOLERANCE
    }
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

    /// Reads the clock. The time since the last reading was time of play only if the lobby `was_playing`.
    pub(crate) fn advance(&mut self, was_playing: bool) -> Now {
        let reading = self.clock.monotonic();
        let passed = reading.saturating_sub(self.last_reading);
        self.last_reading = reading;
        self.now = Now {
            play: self.now.play + if was_playing { passed } else { Duration::ZERO },
            uptime: self.now.uptime + passed,
            wall: self.clock.now(),
        };
        self.now
    }
}
