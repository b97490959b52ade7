//! What the computer can tell a learner: each move's value, hints, reviews and the minimax tree.

pub(crate) mod analysis;
pub(crate) mod hint;
pub(crate) mod judge;
pub(crate) mod tree;
