//! The layout of the trained weights. Their values are in [`weights`](super::weights).

use super::shape::Shape;

/// The evaluation network's hidden units. Twice as many fit the games hardly better.
pub(super) const HIDDEN: usize = 8;

/// How many unordered pairs of shapes there are.
pub(super) const PAIRS: usize = Shape::ALL.len() * (Shape::ALL.len() + 1) / 2;

/// The policy tells distances apart below this.
pub(super) const DISTANCES: usize = 6;

/// How many offsets between two cells there is room for.
pub(super) const OFFSETS: usize = DISTANCES * DISTANCES;

/// The weights of the evaluation network, and of the policy that orders moves.
///
/// Where an array is by side, the side to move comes first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Weights {
    /// By side: what each pair of shapes adds to each hidden unit.
    pub(super) input: [[[i16; HIDDEN]; PAIRS]; 2],
    pub(super) hidden_bias: [i16; HIDDEN],
    /// The score for an activation of 1 in each hidden unit.
    pub(super) output: [i16; HIDDEN],
    pub(super) output_bias: [i16; 1],
    /// When not under threat and when under threat, by side: the policy of each pair of shapes.
    pub(super) policy_pairs: [[[i16; PAIRS]; 2]; 2],
    /// The policy of a cell's offset from the last move, and from the one before.
    pub(super) policy_offsets: [[i16; OFFSETS]; 2],
}
