//! The transposition table: answers already proved, for positions reached again another way.
//!
//! An entry holds its whole key. The hash only says where to look, so no proof rests on it.

use super::position::{Position, Side};
use super::question::{Answer, Scope};
use super::symmetry::Symmetry;
use crate::Rules;
use crate::computer::cell_set::CellSet;

/// Mirror images are looked for up to this many marks. Later they are too rare to pay.
const SYMMETRIC_MARKS: usize = 12;

/// The table is in parts that grow one by one, so a short search takes little memory and a long
/// one never stops for long to make room.
const SHARDS: usize = 256;

/// All that a question's answer depends on, but for the limit on moves.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Key<const WORDS: usize> {
    /// For each side, the empty cells that matter and its marks that are on a live line.
    /// Positions that differ only in marks that no longer matter get the same key.
    cells: [CellSet<WORDS>; 2],
    turn: Side,
    scope: Scope,
}

impl<const WORDS: usize> Key<WORDS> {
    /// The key's shard, and a number that picks its bucket there.
    fn hash(&self) -> (usize, usize) {
        let hash = self.cells[1].mix_into(self.cells[0].mix_into(self.turn as u64));
        ((hash >> 56) as usize % SHARDS, (hash >> 32) as usize)
    }
}

/// Where a position's answer is kept: under the least key among its mirror images.
pub(super) struct Address<const WORDS: usize> {
    key: Key<WORDS>,
    symmetry: Option<usize>,
    moves_left: u16,
}

/// The key's fields are spelt out, since its padding would take an entry from 32 bytes to 40.
#[derive(Clone, Copy)]
struct Entry<const WORDS: usize> {
    cells: [CellSet<WORDS>; 2],
    turn: Side,
    scope: Scope,
    zone: CellSet<WORDS>,
    moves_left: u16,
    wins: bool,
    /// The number of binary digits in the count of nodes that the proof took.
    effort: u8,
}

impl<const WORDS: usize> Entry<WORDS> {
    fn key(&self) -> Key<WORDS> {
        Key { cells: self.cells, turn: self.turn, scope: self.scope }
    }

    /// A win stands with more moves to spare, and a failure with fewer.
    fn settles(&self, address: &Address<WORDS>) -> bool {
        let stands = match self.wins {
            true => self.moves_left <= address.moves_left,
            false => self.moves_left >= address.moves_left,
        };
        self.key() == address.key && stands
    }
}

/// The entry that took the most effort, and the latest.
type Bucket<const WORDS: usize> = [Option<Entry<WORDS>>; 2];

#[derive(Clone)]
struct Shard<const WORDS: usize> {
    /// A power of two of them.
    buckets: Vec<Bucket<WORDS>>,
    stores: usize,
}

impl<const WORDS: usize> Shard<WORDS> {
    fn with_buckets(buckets: usize) -> Self {
        Shard { buckets: vec![[None; 2]; buckets], stores: 0 }
    }

    fn index(&self, hash: usize) -> usize {
        hash & (self.buckets.len() - 1)
    }

    fn store(&mut self, entry: Entry<WORDS>) {
        let index = self.index(entry.key().hash().1);
        let bucket = &mut self.buckets[index];
        if bucket[0].is_none_or(|kept| entry.effort >= kept.effort) {
            *bucket = [Some(entry), bucket[0]];
        } else {
            bucket[1] = Some(entry);
        }
        self.stores += 1;
    }

    fn double(&mut self) {
        let old = std::mem::replace(self, Shard::with_buckets(2 * self.buckets.len()));
        old.buckets.into_iter().flatten().flatten().for_each(|entry| self.store(entry));
    }
}

pub(super) struct Table<const WORDS: usize> {
    shards: Vec<Shard<WORDS>>,
    most_buckets: usize,
    symmetries: Vec<Symmetry>,
}

impl<const WORDS: usize> Table<WORDS> {
    /// An empty table that grows up to `bytes`, and then forgets what is cheapest to prove again.
    pub(super) fn new(rules: Rules, bytes: usize) -> Self {
        Table {
            shards: vec![Shard::with_buckets(1); SHARDS],
            most_buckets: bytes / SHARDS / size_of::<Bucket<WORDS>>(),
            symmetries: Symmetry::all(rules),
        }
    }

    pub(super) fn address(&self, position: &Position<WORDS>, scope: Scope) -> Address<WORDS> {
        let spans = [Side::Attacker, Side::Defender].map(|side| position.span(side));
        let live_cells = (spans[0] | spans[1]) & position.empty;
        let unturned = spans.map(|span| span | live_cells);
        let (mut cells, mut symmetry) = (unturned, None);
        if position.marks <= SYMMETRIC_MARKS {
            for (index, candidate) in self.symmetries.iter().enumerate() {
                let image = unturned.map(|cells| candidate.apply(cells));
                if image < cells {
                    (cells, symmetry) = (image, Some(index));
                }
            }
        }
        let key = Key { cells, turn: position.turn, scope };
        Address { key, symmetry, moves_left: position.moves_left }
    }

    pub(super) fn get(&self, address: &Address<WORDS>) -> Option<Answer<WORDS>> {
        let (shard, hash) = address.key.hash();
        let shard = &self.shards[shard];
        let entry =
            shard.buckets[shard.index(hash)].iter().flatten().find(|e| e.settles(address))?;
        Some(match (entry.wins, address.symmetry) {
            (true, _) => Answer::Wins,
            (false, None) => Answer::Holds(entry.zone),
            (false, Some(index)) => Answer::Holds(self.symmetries[index].undo(entry.zone)),
        })
    }

    /// Keeps an answer that took `nodes` to prove.
    pub(super) fn put(&mut self, address: &Address<WORDS>, answer: Answer<WORDS>, nodes: u64) {
        let (wins, zone) = match (answer, address.symmetry) {
            (Answer::Wins, _) => (true, CellSet::EMPTY),
            (Answer::Holds(zone), None) => (false, zone),
            (Answer::Holds(zone), Some(index)) => (false, self.symmetries[index].apply(zone)),
        };
        let shard = &mut self.shards[address.key.hash().0];
        if shard.stores >= shard.buckets.len() && 2 * shard.buckets.len() <= self.most_buckets {
            shard.double();
        }
        let effort = (u64::BITS - nodes.leading_zeros()) as u8;
        let &Address { key: Key { cells, turn, scope }, moves_left, .. } = address;
        shard.store(Entry { cells, turn, scope, zone, moves_left, wins, effort });
    }
}
