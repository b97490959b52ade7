//! The bitset beside a `BTreeSet`.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng};

use super::{CellSet, MAX_WORDS};
use crate::Rng;

fn compare<const WORDS: usize>(rng: &mut Rng) {
    let density = rng.random_range(0.0..1.0_f64).powi(4);
    let [a, b]: [BTreeSet<usize>; 2] =
        [(); 2].map(|()| (0..64 * WORDS).filter(|_| rng.random_bool(density)).collect());
    let [x, y] = [&a, &b].map(|cells| cells.iter().copied().collect::<CellSet<WORDS>>());
    let cell = rng.random_range(0..64 * WORDS);
    let one = BTreeSet::from([cell]);
    for (found, expected) in [
        (x & y, &a & &b),
        (x | y, &a | &b),
        (x - y, &a - &b),
        (x.with(cell), &a | &one),
        (x.without(cell), &a - &one),
    ] {
        assert!(found.iter().eq(expected.iter().copied()), "{found:?} and {expected:?}");
        assert_eq!((found.len() as usize, found.is_empty()), (expected.len(), expected.is_empty()));
        assert_eq!(found.contains(cell), expected.contains(&cell));
    }
}

#[test]
fn it_agrees_with_a_set_of_numbers() {
    let mut rng = Rng::seed_from_u64(0);
    for _ in 0..200 {
        compare::<1>(&mut rng);
        compare::<MAX_WORDS>(&mut rng);
    }
}
