//! What a mark on one cell would make along all four of its lines together.

use std::array::from_fn;
use std::sync::LazyLock;

use super::closeness::Closeness;
use super::model::{HIDDEN, PAIRS, Weights};
use super::shape::Shape;
use super::weights;

/// The strongest thing that a move makes, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Threat {
    None,
    /// An open three: it must be answered, but there is a choice of answers.
    Three,
    /// Two open threes: only fours can answer them.
    DoubleThree,
    /// A four: it has one answer.
    Four,
    /// A four and an open three: answering the four leaves the three.
    FourThree,
    /// An open four or two fours: it has no answer.
    OpenFour,
    Five,
}

impl Threat {
    /// The threat of four shapes, sorted best first.
    fn of([best, second, ..]: [Shape; 4]) -> Threat {
        match (best, second) {
            (Shape::Five, _) => Threat::Five,
            (Shape::OpenFour, _) | (Shape::Four, Shape::Four) => Threat::OpenFour,
            (Shape::Four, _) if second.is_open_three() => Threat::FourThree,
            (Shape::Four, _) => Threat::Four,
            _ if second.is_open_three() => Threat::DoubleThree,
            _ if best.is_open_three() => Threat::Three,
            _ => Threat::None,
        }
    }
}

/// A sum over one side's patterns. Each array is added in a single instruction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(16))]
pub(super) struct Accumulator {
    /// What they add to the evaluation's signals when that side is to move.
    pub(super) as_own: [i16; HIDDEN],
    /// What they add when it is not.
    pub(super) as_opposing: [i16; HIDDEN],
    threats: [i16; 8],
}

impl Accumulator {
    /// How many cells make exactly this threat, which is not [`Threat::None`].
    pub(super) fn count(&self, threat: Threat) -> i16 {
        self.threats[threat as usize]
    }

    /// Takes out one pattern and puts in another.
    #[inline(always)]
    pub(super) fn replace(&mut self, old: &Accumulator, new: &Accumulator) {
        replace(&mut self.as_own, &old.as_own, &new.as_own);
        replace(&mut self.as_opposing, &old.as_opposing, &new.as_opposing);
        replace(&mut self.threats, &old.threats, &new.threats);
    }
}

/// Wrapping keeps a sum right even if it is out of range halfway through a move.
#[inline(always)]
fn replace<const N: usize>(sum: &mut [i16; N], old: &[i16; N], new: &[i16; N]) {
    for lane in 0..N {
        sum[lane] = sum[lane].wrapping_sub(old[lane]).wrapping_add(new[lane]);
    }
}

/// Four shapes, in whatever directions, and all that follows from them. It fills one cache line.
#[derive(Clone, Debug)]
#[repr(align(64))]
pub(super) struct Pattern {
    /// Best first.
    pub(super) shapes: [Shape; 4],
    pub(super) threat: Threat,
    pub(super) accumulator: Accumulator,
    /// How much it invites a move: in a calm position and under threat; as own and as opposing.
    pub(super) policy: [[i16; 2]; 2],
}

impl Pattern {
    fn new(shapes: [Shape; 4], weights: &Weights) -> Pattern {
        let (pairs, threat) = (pairs(shapes), Threat::of(shapes));
        let [as_own, as_opposing] = weights.input.each_ref().map(|table| {
            from_fn(|unit| {
                let sum: i32 = pairs.iter().map(|&pair| i32::from(table[pair][unit])).sum();
                (sum + INPUT_SCALE / 2).div_euclid(INPUT_SCALE) as i16
            })
        });
        let threats = from_fn(|lane| (threat != Threat::None && lane == threat as usize).into());
        let accumulator = Accumulator { as_own, as_opposing, threats };
        let sum = |table: &[i16; PAIRS]| pairs.iter().map(|&pair| table[pair]).sum();
        let policy = weights.policy_pairs.each_ref().map(|tables| tables.each_ref().map(sum));
        Pattern { shapes, threat, accumulator, policy }
    }
}

/// A pair's weights are this many times finer than signals, so that rounding comes last.
pub(super) const INPUT_SCALE: i32 = 8;

/// The numbers of the six pairs among four sorted shapes. Weights belong to pairs, because games
/// are won where two lines cross.
pub(super) fn pairs(shapes: [Shape; 4]) -> [usize; 6] {
    [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)].map(|(better, worse)| {
        let (better, worse) = (shapes[better] as usize, shapes[worse] as usize);
        better * (better + 1) / 2 + worse
    })
}

/// Every pattern, numbered. Number 0 is four dead shapes.
#[derive(Debug)]
pub(super) struct Patterns {
    /// By four shapes packed into four bits each.
    numbers: Box<[u16; 1 << 16]>,
    patterns: Vec<Pattern>,
    pub(super) closeness: Closeness,
    /// The weights that the patterns were scored with.
    pub(super) weights: Weights,
}

impl Patterns {
    /// The table for the built-in weights. It is made on first use, in about a millisecond.
    pub(super) fn built_in() -> &'static Patterns {
        static TABLE: LazyLock<Patterns> =
            LazyLock::new(|| Patterns::new(weights::BUILT_IN.clone()));
        &TABLE
    }

    /// The pattern of four shapes, packed into four bits each.
    pub(super) fn get(&self, packed: u16) -> &Pattern {
        &self.patterns[usize::from(self.numbers[usize::from(packed)])]
    }

    pub(super) fn new(weights: Weights) -> Patterns {
        let mut all = Patterns {
            numbers: Box::new([0; 1 << 16]),
            patterns: Vec::new(),
            closeness: Closeness::new(&weights),
            weights,
        };
        for packed in 0..all.numbers.len() {
            let mut digits = [0, 4, 8, 12].map(|shift| packed >> shift & 15);
            digits.sort_unstable_by(|a, b| b.cmp(a));
            // Of all the orders of four shapes this one packs lowest, so it is met first.
            let sorted = digits.iter().rev().fold(0, |sorted, digit| sorted << 4 | digit);
            if sorted < packed {
                all.numbers[packed] = all.numbers[sorted];
            } else if digits[0] < Shape::ALL.len() {
                all.numbers[packed] = all.patterns.len() as u16;
                all.patterns
                    .push(Pattern::new(digits.map(|digit| Shape::ALL[digit]), &all.weights));
            }
        }
        all
    }
}
