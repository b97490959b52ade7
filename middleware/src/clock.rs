use std::fmt::Debug;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use chrono::{DateTime, Utc};

/// Tells the time. It is passed in, so that tests can fix it.
pub trait Clock: Debug + Send {
    /// The present moment.
    fn now(&self) -> DateTime<Utc>;

    /// The time since some fixed moment. Deadlines run on this, so it should not notice when
    /// someone sets the computer's clock. Unless given, it follows [`now`](Clock::now).
    fn monotonic(&self) -> Duration {
        (self.now() - DateTime::<Utc>::MIN_UTC).to_std().unwrap_or_default()
    }
}

/// The real time.
#[derive(Clone, Copy, Debug)]
pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> DateTime<Utc> {
        Utc::now()
    }

    fn monotonic(&self) -> Duration {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed()
    }
}

/// A fixed time serves as the clock in tests.
impl Clock for DateTime<Utc> {
    fn now(&self) -> DateTime<Utc> {
        *self
    }
}
