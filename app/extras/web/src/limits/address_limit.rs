//! A rate limit for each address.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::rate_limit::RateLimit;

#[derive(Debug)]
pub(crate) struct AddressLimit {
    burst: u32,
    refill: Duration,
    by_address: Mutex<HashMap<IpAddr, RateLimit>>,
}

impl AddressLimit {
    pub(crate) fn new(burst: u32, refill: Duration) -> AddressLimit {
        AddressLimit { burst, refill, by_address: Mutex::default() }
    }

    /// Takes one, if the address has any left.
    pub(crate) fn spend(&self, address: IpAddr, now: Instant) -> bool {
        let mut by_address = self.by_address.lock().unwrap_or_else(PoisonError::into_inner);
        if by_address.len() == by_address.capacity() {
            by_address.retain(|_, rate_limit| !rate_limit.is_full(now));
        }
        by_address
            .entry(address)
            .or_insert(RateLimit::new(self.burst, self.refill, now))
            .spend(1, now)
    }
}
