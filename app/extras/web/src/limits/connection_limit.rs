//! How many connections the server takes, in all and from one address.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

const MAX_TOTAL: u64 = 20_000;

/// A whole school may share one address. Loopback has no such limit, since a proxy connects from it.
const MAX_PER_ADDRESS: u64 = 2_000;

/// File descriptors that connections may not use up, so that the lobby can always save.
const RESERVED_FOR_FILES: u64 = 64;

/// Counts the open connections.
#[derive(Clone, Debug)]
pub(crate) struct ConnectionLimit {
    max_total: u64,
    max_per_address: u64,
    open: Arc<Mutex<Counts>>,
}

#[derive(Debug, Default)]
struct Counts {
    total: u64,
    by_address: HashMap<IpAddr, u64>,
}

/// A connection's place in the count, given up when this is dropped. Every request carries it as
/// an `Extension<Arc<Permit>>`, and a WebSocket must keep it for as long as it is open.
#[derive(Debug)]
pub(crate) struct Permit {
    address: IpAddr,
    limit: ConnectionLimit,
}

impl ConnectionLimit {
    /// The limits, lowered to the number of files that the system lets this process open.
    pub(crate) fn for_this_system() -> ConnectionLimit {
        let wanted = MAX_TOTAL + RESERVED_FOR_FILES;
        let granted = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted).min(wanted);
        let most = granted.saturating_sub(RESERVED_FOR_FILES).max(1);
        if most < MAX_TOTAL / 2 {
            tracing::warn!("the limit on open files leaves room for only {most} connections");
        }
        ConnectionLimit::new(most, MAX_PER_ADDRESS.min(most.div_ceil(2)))
    }

    fn new(max_total: u64, max_per_address: u64) -> ConnectionLimit {
        ConnectionLimit { max_total, max_per_address, open: Arc::default() }
    }

    /// A permit for a new connection, if there is room.
    pub(crate) fn admit(&self, address: IpAddr) -> Option<Permit> {
        let address = address.to_canonical();
        let mut open = self.counts();
        let from_there = open.by_address.get(&address).copied().unwrap_or(0);
        let address_is_full = from_there >= self.max_per_address && !address.is_loopback();
        if open.total >= self.max_total || address_is_full {
            return None;
        }
        open.total += 1;
        open.by_address.insert(address, from_there + 1);
        Some(Permit { address, limit: self.clone() })
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Permit {
    /// Where the connection comes from.
    pub(crate) fn address(&self) -> IpAddr {
        self.address
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut open = self.limit.counts();
        open.total -= 1;
        if let Some(count @ 2..) = open.by_address.remove(&self.address) {
            open.by_address.insert(self.address, count - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_address_cannot_take_every_place_and_places_come_back() {
        let limit = ConnectionLimit::new(6, 2);
        let admit = |address: &str, tries: usize| -> Vec<Permit> {
            (0..tries).filter_map(|_| limit.admit(address.parse().unwrap())).collect()
        };
        let (greedy, other) = (admit("192.0.2.1", 9), admit("192.0.2.2", 1));
        assert_eq!((greedy.len(), other.len()), (2, 1));
        assert_eq!(admit("::ffff:192.0.2.1", 1).len(), 0);
        assert_eq!(admit("127.0.0.1", 9).len(), 3);

        drop((greedy, other));
        assert_eq!(admit("192.0.2.1", 9).len(), 2);
        assert!(limit.counts().by_address.is_empty());
    }
}
