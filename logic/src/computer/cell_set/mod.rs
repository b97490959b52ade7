//! The bitset of the solver and the search.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub};

use crate::Size;

/// The words that a set needs on the largest board.
pub(crate) const MAX_WORDS: usize = (Size::MAX_SIDE as usize).pow(2).div_ceil(64);

/// A set of cells, numbered row by row, on a board of at most 64 × `WORDS` cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct CellSet<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> CellSet<WORDS> {
    pub(crate) const EMPTY: Self = CellSet([0; WORDS]);

    pub(crate) fn contains(&self, cell: usize) -> bool {
        self.0[Self::word(cell)] >> (cell % 64) & 1 == 1
    }

    /// Puts the cell in the set, or takes it out.
    pub(crate) fn set(&mut self, cell: usize, member: bool) {
        let word = &mut self.0[Self::word(cell)];
        *word = *word & !(1 << (cell % 64)) | u64::from(member) << (cell % 64);
    }

    pub(crate) fn with(mut self, cell: usize) -> Self {
        self.set(cell, true);
        self
    }

    pub(crate) fn without(mut self, cell: usize) -> Self {
        self.set(cell, false);
        self
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    pub(crate) fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub(crate) fn first(self) -> Option<usize> {
        self.iter().next()
    }

    /// The cells, lowest first.
    pub(crate) fn iter(self) -> Cells<WORDS> {
        Cells { set: self, word: 0, rest: self.0[0] }
    }

    /// Mixes the set into a hash. Use the high bits of the result, which are the best mixed.
    pub(crate) fn mix_into(self, hash: u64) -> u64 {
        const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
        let mix = |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(GOLDEN_RATIO);
        self.0.into_iter().fold(hash, mix)
    }

    /// A constant for one-word sets, so that they stay in a register.
    fn word(cell: usize) -> usize {
        if WORDS == 1 { 0 } else { cell / 64 }
    }

    fn combine(self, other: Self, op: impl Fn(u64, u64) -> u64) -> Self {
        CellSet(std::array::from_fn(|word| op(self.0[word], other.0[word])))
    }
}

/// The cells of a set that have not been visited yet.
#[derive(Clone)]
pub(crate) struct Cells<const WORDS: usize> {
    set: CellSet<WORDS>,
    word: usize,
    /// The bits of that word that are left.
    rest: u64,
}

impl<const WORDS: usize> Iterator for Cells<WORDS> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        while self.rest == 0 {
            if self.word + 1 >= WORDS {
                return None;
            }
            self.word += 1;
            self.rest = self.set.0[self.word];
        }
        let cell = self.word * 64 + self.rest.trailing_zeros() as usize;
        self.rest &= self.rest - 1;
        Some(cell)
    }
}

impl<const WORDS: usize> Default for CellSet<WORDS> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const WORDS: usize> Extend<usize> for CellSet<WORDS> {
    fn extend<I: IntoIterator<Item = usize>>(&mut self, cells: I) {
        cells.into_iter().for_each(|cell| self.set(cell, true));
    }
}

impl<const WORDS: usize> FromIterator<usize> for CellSet<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        set.extend(cells);
        set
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

#[cfg(test)]
mod tests;
