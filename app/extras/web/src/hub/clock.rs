//! The clock that the server gives its lobby.

use std::cell::Cell;
use std::time::Duration;

use chrono::{DateTime, Utc};
use middleware::Clock;

/// The lobby reads its clock at every tick, so a gap this long means that the server stood still.
const STALL: Duration = Duration::from_secs(2);

/// Leaves out the time in which the server slept or was stopped, so that it is charged to nobody.
#[derive(Debug)]
pub(super) struct WithoutStalls<C> {
    clock: C,
    last_reading: Cell<Duration>,
    served: Cell<Duration>,
}

impl<C: Clock> WithoutStalls<C> {
    pub(super) fn new(clock: C) -> WithoutStalls<C> {
        WithoutStalls { last_reading: Cell::new(clock.monotonic()), served: Cell::default(), clock }
    }
}

impl<C: Clock> Clock for WithoutStalls<C> {
    fn now(&self) -> DateTime<Utc> {
        self.clock.now()
    }

    fn monotonic(&self) -> Duration {
        let reading = self.clock.monotonic();
        let gap = reading.saturating_sub(self.last_reading.replace(reading));
        if gap <= STALL {
            self.served.set(self.served.get() + gap);
        }
        self.served.get()
    }
}
