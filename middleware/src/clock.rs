use std::fmt::Debug;

use chrono::{DateTime, Utc};

/// Tells the time. It is passed in, so that tests can fix it.
pub trait Clock: Debug + Send {
    /// The present moment.
    fn now(&self) -> DateTime<Utc>;
}

/// The real time.
#[derive(Clone, Copy, Debug)]
pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> DateTime<Utc> {
        Utc::now()
    }
}

/// A fixed time serves as the clock in tests.
impl Clock for DateTime<Utc> {
    fn now(&self) -> DateTime<Utc> {
        *self
    }
}
