//! Limits on a search: time, positions, memory, and a way to stop it early.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// Stops a search from another thread. Cancelling one clone cancels them all.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Makes every search that was given this return its best result so far.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`Cancel::cancel`] has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// How much a search may spend.
#[derive(Clone, Debug)]
pub struct Budget {
    time: Option<Duration>,
    nodes: Option<u64>,
    memory: usize,
    cancel: Cancel,
}

impl Budget {
    /// No limit: the search runs until it knows, or is cancelled.
    pub fn unlimited() -> Budget {
        Budget { time: None, nodes: None, memory: usize::MAX, cancel: Cancel::default() }
    }

    /// Thinking time, counted from when the search starts.
    pub fn time(time: Duration) -> Budget {
        Budget { time: Some(time), ..Budget::unlimited() }
    }

    /// A number of positions. It reads no clock, so the result is the same on every machine.
    pub fn nodes(nodes: u64) -> Budget {
        Budget { nodes: Some(nodes), ..Budget::unlimited() }
    }

    /// The same budget, with tables small enough for the whole program to fit in `bytes`. It
    /// needs about 10 MiB whatever the limit.
    pub fn within_memory(self, bytes: usize) -> Budget {
        Budget { memory: bytes, ..self }
    }

    /// The same budget, which ends early if `cancel` is cancelled.
    pub fn cancelled_by(self, cancel: &Cancel) -> Budget {
        Budget { cancel: cancel.clone(), ..self }
    }
}

/// A budget being spent.
#[derive(Debug)]
pub(crate) struct Meter {
    deadline: Option<Instant>,
    node_limit: Option<u64>,
    memory: usize,
    cancel: Cancel,
    nodes: u64,
    spent: bool,
}

impl Meter {
    /// Reading the clock costs about as much as a node, so it is read once in this many.
    const NODES_PER_CHECK: u64 = 128;

    pub(crate) fn start(budget: &Budget) -> Meter {
        Meter {
            deadline: budget.time.and_then(|time| Instant::now().checked_add(time)),
            node_limit: budget.nodes,
            memory: budget.memory,
            cancel: budget.cancel.clone(),
            nodes: 0,
            spent: false,
        }
    }

    /// A meter with no limit on time or nodes, for finishing off a result. It can be cancelled.
    pub(crate) fn overtime(&self) -> Meter {
        Meter::start(&Budget::unlimited().within_memory(self.memory).cancelled_by(&self.cancel))
    }

    /// Counts one node, and says whether the search may go on.
    pub(crate) fn tick(&mut self) -> bool {
        if self.nodes.is_multiple_of(Meter::NODES_PER_CHECK) {
            self.check_limits();
        }
        self.nodes += 1;
        !self.spent
    }

    /// Whether the budget has run out, when the limits were last checked.
    pub(crate) fn is_spent(&self) -> bool {
        self.spent
    }

    /// The nodes counted so far.
    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The bytes for a table that would like `wanted`: a power of two, if that is one.
    pub(crate) fn table_bytes(&self, wanted: usize) -> usize {
        // An eighth each for the solver and the search leaves the rest of the program most of it.
        wanted.min(1 << (self.memory / 8).max(1 << 16).ilog2())
    }

    /// Runs `work` on a fraction of what is left, and charges what it used.
    pub(crate) fn share<T>(&mut self, fraction: f64, work: impl FnOnce(&mut Meter) -> T) -> T {
        let deadline = self.deadline.map(|deadline| {
            let now = Instant::now();
            now + deadline.saturating_duration_since(now).mul_f64(fraction)
        });
        let nodes = self.nodes_left().map(|left| (left as f64 * fraction) as u64);
        self.lend(deadline, nodes, work)
    }

    /// Runs `work` on at most `nodes` of what is left, and charges what it used.
    pub(crate) fn cap<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Meter) -> T) -> T {
        let nodes = self.nodes_left().map_or(nodes, |left| left.min(nodes));
        self.lend(self.deadline, Some(nodes), work)
    }

    fn nodes_left(&self) -> Option<u64> {
        self.node_limit.map(|limit| limit.saturating_sub(self.nodes))
    }

    fn lend<T>(
        &mut self,
        deadline: Option<Instant>,
        node_limit: Option<u64>,
        work: impl FnOnce(&mut Meter) -> T,
    ) -> T {
        let cancel = self.cancel.clone();
        let mut part = Meter { deadline, node_limit, cancel, nodes: 0, ..*self };
        let result = work(&mut part);
        self.nodes += part.nodes;
        self.check_limits();
        result
    }

    /// Checks the limits now, for work whose nodes are slow.
    pub(crate) fn check_limits(&mut self) {
        self.spent |= self.cancel.is_cancelled()
            || self.node_limit.is_some_and(|limit| self.nodes >= limit)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
    }
}
