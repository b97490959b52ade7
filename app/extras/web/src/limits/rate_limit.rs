use std::time::{Duration, Instant};

/// A rate with a burst: a token bucket, kept as the moment at which it will be full again.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RateLimit {
    burst: u32,
    refill: Duration,
    full_at: Instant,
}

impl RateLimit {
    /// `burst` at once, and then one for each `refill` that passes.
    pub(crate) fn new(burst: u32, refill: Duration, now: Instant) -> RateLimit {
        RateLimit { burst, refill, full_at: now }
    }

    /// Takes `cost` if there is that much.
    pub(crate) fn spend(&mut self, cost: u32, now: Instant) -> bool {
        let full_at = self.full_at.max(now) + self.refill * cost;
        let affordable = full_at <= now + self.refill * self.burst;
        if affordable {
            self.full_at = full_at;
        }
        affordable
    }

    pub(crate) fn is_full(&self, now: Instant) -> bool {
        self.full_at <= now
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_followed_by_the_steady_rate_and_rest_earns_no_more_than_a_burst() {
        let (start, second) = (Instant::now(), Duration::from_secs(1));
        let mut rate_limit = RateLimit::new(10, second, start);
        let mut spend_all =
            |cost, at| (0..99).filter(|_| rate_limit.spend(cost, start + second * at)).count();
        assert_eq!([spend_all(1, 0), spend_all(1, 3), spend_all(5, 900)], [10, 3, 2]);
    }
}
