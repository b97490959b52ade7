//! The transposition table: what is known of positions already searched.
//!
//! Positions are told apart by a hash, so an answer can belong to another one. That is rare
//! enough for choosing a move, and one of the reasons why this search proves nothing.

use std::fmt;

use super::alpha_beta::Depth;
use super::point::Point;
use super::score::{Score, is_decided};

/// Depths are kept in steps of a move divided by this.
const DEPTH_STEPS: Depth = 4.0;

/// How a stored score stands to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost = 1,
    AtLeast = 2,
    Exact = 3,
}

/// The result of searching one position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Entry {
    pub(super) score: Score,
    pub(super) bound: Bound,
    pub(super) depth: Depth,
    pub(super) best: Option<Point>,
}

impl Entry {
    /// Whether it answers a search of this depth and window. A forced result holds at any depth.
    pub(super) fn settles(&self, depth: Depth, alpha: Score, beta: Score) -> bool {
        let deep_enough = self.depth + 1.0 / DEPTH_STEPS > depth;
        let (fails_high, fails_low) = (self.score >= beta, self.score <= alpha);
        let forced = is_decided(self.score) && (self.score > 0) == fails_high;
        (deep_enough || forced)
            && match self.bound {
                Bound::AtMost => fails_low,
                Bound::AtLeast => fails_high,
                Bound::Exact => true,
            }
    }
}

/// Entries packed into words, so that fresh memory is an empty table and costs no time to clear.
///
/// From the low end: 2 bits of bound, 10 of move, 8 of depth, 16 of score and 28 of the hash.
pub(super) struct Table(Vec<u64>);

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Table of {} entries", self.0.len())
    }
}

const HASH_SHIFT: u32 = 36;

impl Table {
    pub(super) fn new(bytes: usize) -> Table {
        Table(vec![0; 1 << (bytes / size_of::<u64>()).max(1).ilog2()])
    }

    pub(super) fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let word = self.0[self.slot(key)];
        let bound = match word & 3 {
            _ if (word ^ key) >> HASH_SHIFT != 0 => return None,
            0 => return None,
            1 => Bound::AtMost,
            2 => Bound::AtLeast,
            _ => Bound::Exact,
        };
        Some(Entry {
            bound,
            best: (word as usize >> 2 & 1023).checked_sub(1),
            depth: Depth::from((word >> 12) as u8) / DEPTH_STEPS,
            score: shifted(Score::from((word >> 20) as i16), -(ply as Score)),
        })
    }

    /// Stores an entry over whatever had its slot: the newest is the likeliest to be asked for.
    pub(super) fn put(&mut self, key: u64, ply: usize, entry: Entry) {
        let slot = self.slot(key);
        self.0[slot] = entry.bound as u64
            | entry.best.map_or(0, |point| point as u64 + 1) << 2
            | u64::from((entry.depth * DEPTH_STEPS) as u8) << 12
            | u64::from(shifted(entry.score, ply as Score) as u16) << 20
            | key >> HASH_SHIFT << HASH_SHIFT;
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}

/// The search counts a win's moves from the root, the table from the position itself.
fn shifted(score: Score, plies: Score) -> Score {
    if is_decided(score) { score + score.signum() * plies } else { score }
}
