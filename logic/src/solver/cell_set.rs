//! Sets of cells as bits, so that a whole line is tested in one step.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub};

/// A set of cells, numbered row by row, on a board of at most 64 × `WORDS` cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct CellSet<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> CellSet<WORDS> {
    pub(super) const NONE: Self = CellSet([0; WORDS]);

    pub(super) fn contains(&self, cell: usize) -> bool {
        self.0[Self::word(cell)] >> (cell % 64) & 1 == 1
    }

    pub(super) fn with(mut self, cell: usize) -> Self {
        self.0[Self::word(cell)] |= 1 << (cell % 64);
        self
    }

    pub(super) fn without(mut self, cell: usize) -> Self {
        self.0[Self::word(cell)] &= !(1 << (cell % 64));
        self
    }

    pub(super) fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub(super) fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub(super) fn first(self) -> Option<usize> {
        self.iter().next()
    }

    /// The cells, lowest first.
    pub(super) fn iter(self) -> Cells<WORDS> {
        Cells { left: self, word: 0 }
    }

    /// Stirs the set into a hash, whose high bits are the well-mixed ones.
    pub(super) fn stir(self, hash: u64) -> u64 {
        const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
        let stir = |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(GOLDEN_RATIO);
        self.0.into_iter().fold(hash, stir)
    }

    /// The remainder changes nothing, but spares one-word sets all indexing.
    fn word(cell: usize) -> usize {
        cell / 64 % WORDS
    }

    fn combine(self, other: Self, op: impl Fn(u64, u64) -> u64) -> Self {
        CellSet(std::array::from_fn(|word| op(self.0[word], other.0[word])))
    }
}

/// The cells of a set that have not been visited yet.
#[derive(Clone)]
pub(super) struct Cells<const WORDS: usize> {
    left: CellSet<WORDS>,
    word: usize,
}

impl<const WORDS: usize> Iterator for Cells<WORDS> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        while self.left.0[self.word] == 0 {
            if self.word + 1 >= WORDS {
                return None;
            }
            self.word += 1;
        }
        let bits = &mut self.left.0[self.word];
        let cell = self.word * 64 + bits.trailing_zeros() as usize;
        *bits &= *bits - 1;
        Some(cell)
    }
}

impl<const WORDS: usize> FromIterator<usize> for CellSet<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, Self::with)
    }
}

impl<const WORDS: usize> BitAnd for CellSet<WORDS> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl<const WORDS: usize> BitOr for CellSet<WORDS> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl<const WORDS: usize> Sub for CellSet<WORDS> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}

impl<const WORDS: usize> BitAndAssign for CellSet<WORDS> {
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl<const WORDS: usize> BitOrAssign for CellSet<WORDS> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
