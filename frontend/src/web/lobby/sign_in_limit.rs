//! Tokens for new players, and the limit on how many one address may have.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use middleware::lobby::{Refusal, Token};
use rand::TryRng;

use super::rate_limit::RateLimit;

/// A whole school may sign in from one address in the same minute.
const BURST: u32 = 500;
const REFILL: Duration = Duration::from_secs(5);

#[derive(Debug, Default)]
pub(super) struct SignInLimit(Mutex<HashMap<IpAddr, RateLimit>>);

impl SignInLimit {
    /// The host's own machine has no limit.
    pub(super) fn new_token(&self, address: IpAddr, now: Instant) -> Result<Token, Refusal> {
        if !address.is_loopback() && !self.spend(address, now) {
            return Err(Refusal::TooManySignIns);
        }
        let mut bytes = [0; 16];
        // The server could not have started on a system that gives no random numbers.
        rand::rngs::SysRng.try_fill_bytes(&mut bytes).expect("the system gives random numbers");
        Ok(Token::from_random(bytes))
    }

    fn spend(&self, address: IpAddr, now: Instant) -> bool {
        let mut by_address = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if by_address.len() == by_address.capacity() {
            by_address.retain(|_, rate_limit| !rate_limit.is_full(now));
        }
        by_address.entry(address).or_insert(RateLimit::new(BURST, REFILL, now)).spend(1, now)
    }
}
