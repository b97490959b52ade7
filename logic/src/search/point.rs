//! Cells as the search holds them: one number each, and sets of them as bits.

use std::ops::{BitAnd, BitOr};

/// A cell's place in the order of [`Rules::cells`](crate::Rules::cells).
pub(super) type Point = usize;

/// Room for every cell of the largest board, in whole words.
pub(super) const POINTS: usize = 640;

const WORDS: usize = POINTS / 64;

/// A set of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Points([u64; WORDS]);

impl Points {
    pub(super) fn contains(&self, point: Point) -> bool {
        self.0[point / 64] >> (point % 64) & 1 == 1
    }

    /// Puts the cell in the set, or takes it out.
    pub(super) fn set(&mut self, point: Point, member: bool) {
        let word = &mut self.0[point / 64];
        *word = *word & !(1 << (point % 64)) | u64::from(member) << (point % 64);
    }

    pub(super) fn is_empty(&self) -> bool {
        *self == Points::default()
    }

    /// The cells, lowest first.
    pub(super) fn iter(self) -> impl Iterator<Item = Point> {
        let (mut word, mut rest) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while rest == 0 {
                word += 1;
                rest = *self.0.get(word)?;
            }
            let bit = rest.trailing_zeros() as usize;
            rest &= rest - 1;
            Some(word * 64 + bit)
        })
    }
}

/// The places of the bits that are set, lowest first.
pub(super) fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}

impl Extend<Point> for Points {
    fn extend<I: IntoIterator<Item = Point>>(&mut self, points: I) {
        points.into_iter().for_each(|point| self.set(point, true));
    }
}

impl FromIterator<Point> for Points {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Points {
        let mut set = Points::default();
        set.extend(points);
        set
    }
}

impl BitAnd for Points {
    type Output = Points;

    fn bitand(self, other: Points) -> Points {
        Points(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for Points {
    type Output = Points;

    fn bitor(self, other: Points) -> Points {
        Points(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}
