//! Who plays whom, with which mark and from which opening.

use logic::Game;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::openings::Openings;

/// A game that is yet to be played.
#[derive(Clone, Debug)]
pub(super) struct Pairing {
    /// The contestants that have X and O.
    pub(super) sides: [usize; 2],
    pub(super) opening: Game,
    /// Each game has its own, so that the order of play changes no game.
    pub(super) rng: Xoshiro256PlusPlus,
}

/// Endless rounds, in each of which every pair meets once. Two rounds in a row share an opening,
/// with the marks changed.
#[derive(Debug)]
pub(super) struct Schedule {
    /// X and O in the first round.
    pub(super) pairs: Vec<[usize; 2]>,
    openings: Openings,
    opening: Option<Game>,
    seed: u64,
    next: usize,
}

impl Schedule {
    pub(super) fn new(contestants: usize, openings: Openings, seed: u64) -> Schedule {
        // X alternates along each row, so that an odd number of rounds favours nobody much.
        let pair = |a: usize, b: usize| if (a + b) % 2 == 1 { [a, b] } else { [b, a] };
        let pairs = (0..contestants).flat_map(|a| (a + 1..contestants).map(move |b| pair(a, b)));
        Schedule { pairs: pairs.collect(), openings, opening: None, seed, next: 0 }
    }
}

impl Iterator for Schedule {
    type Item = Pairing;

    fn next(&mut self) -> Option<Pairing> {
        let round = self.next.checked_div(self.pairs.len())?;
        let mut sides = self.pairs[self.next % self.pairs.len()];
        sides.rotate_left(round % 2);
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed ^ (self.next as u64) << 32);
        if self.next.is_multiple_of(2 * self.pairs.len()) {
            self.opening = Some(self.openings.get(round / 2, &mut rng));
        }
        self.next += 1;
        Some(Pairing { sides, opening: self.opening.clone()?, rng })
    }
}
