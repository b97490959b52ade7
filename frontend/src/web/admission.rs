//! How many connections the server takes, in all and from one address.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

const MOST_IN_ALL: u64 = 20_000;

/// A whole school may share one address. Loopback has no such limit, since a proxy speaks from it.
const MOST_FROM_ONE_ADDRESS: u64 = 2_000;

/// File descriptors that connections may not use up, so that the lobby can always save.
const KEPT_FOR_FILES: u64 = 64;

/// Counts the open connections.
#[derive(Clone, Debug)]
pub(super) struct Admission {
    most_in_all: u64,
    most_from_one_address: u64,
    open: Arc<Mutex<Counts>>,
}

#[derive(Debug, Default)]
struct Counts {
    in_all: u64,
    by_address: HashMap<IpAddr, u64>,
}

/// A connection's place in the count, given up when this is dropped. Every request carries it as
/// an `Extension<Arc<Pass>>`, and a WebSocket must keep it for as long as it is open.
#[derive(Debug)]
pub(super) struct Pass {
    address: IpAddr,
    admission: Admission,
}

impl Admission {
    /// The limits, lowered to the number of files that the system lets this process open.
    pub(super) fn sized() -> Admission {
        let wanted = MOST_IN_ALL + KEPT_FOR_FILES;
        let granted = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted).min(wanted);
        let most = granted.saturating_sub(KEPT_FOR_FILES).max(1);
        if most < MOST_IN_ALL / 2 {
            tracing::warn!("the limit on open files leaves room for only {most} connections");
        }
        Admission::new(most, MOST_FROM_ONE_ADDRESS.min(most.div_ceil(2)))
    }

    fn new(most_in_all: u64, most_from_one_address: u64) -> Admission {
        Admission { most_in_all, most_from_one_address, open: Arc::default() }
    }

    /// A pass for a new connection, if there is room.
    pub(super) fn admit(&self, address: IpAddr) -> Option<Pass> {
        let address = address.to_canonical();
        let mut open = self.counts();
        let from_there = open.by_address.get(&address).copied().unwrap_or(0);
        let has_its_share = from_there >= self.most_from_one_address && !address.is_loopback();
        if open.in_all >= self.most_in_all || has_its_share {
            return None;
        }
        open.in_all += 1;
        open.by_address.insert(address, from_there + 1);
        Some(Pass { address, admission: self.clone() })
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Pass {
    /// Where the connection comes from.
    pub(super) fn address(&self) -> IpAddr {
        self.address
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut open = self.admission.counts();
        open.in_all -= 1;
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
        let admission = Admission::new(6, 2);
        let admit = |address: &str, tries: usize| -> Vec<Pass> {
            (0..tries).filter_map(|_| admission.admit(address.parse().unwrap())).collect()
        };
        let (greedy, other) = (admit("192.0.2.1", 9), admit("192.0.2.2", 1));
        assert_eq!((greedy.len(), other.len()), (2, 1));
        assert_eq!(admit("::ffff:192.0.2.1", 1).len(), 0);
        assert_eq!(admit("127.0.0.1", 9).len(), 3);

        drop((greedy, other));
        assert_eq!(admit("192.0.2.1", 9).len(), 2);
        assert!(admission.counts().by_address.is_empty());
    }
}
