//! How far the proof of one position has come. A proof that runs out of nodes goes on from here.

use std::collections::HashMap;
use std::sync::Arc;

use super::point::Points;
use super::strategy::Strategy;

/// The nodes that one suggestion of the search may take at first.
const FIRST_ALLOWANCE: u64 = 20_000;

#[derive(Debug)]
pub(super) struct Progress {
    /// By the marks that the attacker has played since the root, and the empty cells. That is the
    /// whole position, and no hash of it.
    pub(super) proved: HashMap<(Points, Points), Arc<Strategy>>,
    /// The strategies that were being imitated when the nodes ran out.
    pub(super) models: Vec<Arc<Strategy>>,
    /// The nodes that one suggestion may take.
    pub(super) allowance: u64,
}

impl Progress {
    pub(super) fn new() -> Progress {
        Progress { proved: HashMap::new(), models: Vec::new(), allowance: FIRST_ALLOWANCE }
    }

    /// Frees most of the memory while the proof waits. A strategy that is part of a larger one
    /// goes. The others are cut down to outlines, except for the models, which are still in use.
    pub(super) fn shrink(&mut self) {
        let models = std::mem::take(&mut self.models);
        let is_model = |strategy: &Arc<Strategy>| models.iter().any(|m| Arc::ptr_eq(m, strategy));
        self.proved.retain(|_, strategy| is_model(strategy) || Arc::strong_count(strategy) == 1);
        self.proved.shrink_to_fit();
        for strategy in self.proved.values_mut().filter(|strategy| !is_model(strategy)) {
            *strategy = strategy.outline();
        }
    }
}
