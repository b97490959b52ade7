//! Logistic regression by gradient descent, with Adam's step sizes.

use rand::SeedableRng;
use rand::seq::SliceRandom;

use crate::Dice;

const BATCH: usize = 256;

/// Pulls weights towards 0, so that those seldom seen stay modest.
const SHRINKAGE: f32 = 2e-5;

/// Something to learn from.
pub(super) trait Lesson {
    const STEPS: usize;
    const FIRST_RATE: f32;

    /// Adds the slope of its cross-entropy at `weights` to `gradient`.
    fn add_gradient(&self, weights: &[f32], gradient: &mut [f32]);
}

/// A position and the mover's chance of winning it.
pub(super) struct Value {
    pub(super) features: Vec<(u16, f32)>,
    pub(super) chance: f32,
}

impl Lesson for Value {
    const STEPS: usize = 60_000;
    const FIRST_RATE: f32 = 0.001;

    fn add_gradient(&self, weights: &[f32], gradient: &mut [f32]) {
        let features = || self.features.iter().map(|&(index, times)| (usize::from(index), times));
        let sum: f32 = features().map(|(index, times)| weights[index] * times).sum();
        let error = 1.0 / (1.0 + (-sum).exp()) - self.chance;
        features().for_each(|(index, times)| gradient[index] += error * times);
    }
}

/// The moves of a position, and which one the search chose.
pub(super) struct Choice {
    pub(super) moves: Vec<[u16; 14]>,
    pub(super) best: usize,
}

impl Lesson for Choice {
    const STEPS: usize = 4_000;
    const FIRST_RATE: f32 = 0.02;

    fn add_gradient(&self, weights: &[f32], gradient: &mut [f32]) {
        let sum = |features: &[u16; 14]| features.iter().map(|&f| weights[usize::from(f)]).sum();
        let odds: Vec<f32> = self.moves.iter().map(sum).map(f32::exp).collect();
        let total: f32 = odds.iter().sum();
        for (index, (features, odds)) in self.moves.iter().zip(odds).enumerate() {
            let error = odds / total - f32::from(index == self.best);
            features.iter().for_each(|&feature| gradient[usize::from(feature)] += error);
        }
    }
}

/// The `size` weights that suit the lessons best.
pub(super) fn fit<L: Lesson>(lessons: &mut [L], size: usize) -> Vec<f32> {
    lessons.shuffle(&mut Dice::seed_from_u64(0));
    let (mut weights, mut means, mut squares) = (vec![0.0; size], vec![0.0; size], vec![0.0; size]);
    for (step, batch) in lessons.chunks(BATCH).cycle().take(L::STEPS).enumerate() {
        let mut gradient = vec![0.0; size];
        batch.iter().for_each(|lesson| lesson.add_gradient(&weights, &mut gradient));
        let rate = L::FIRST_RATE * (1.0 - step as f32 / L::STEPS as f32);
        for index in 0..size {
            let slope: f32 = gradient[index] / BATCH as f32 + SHRINKAGE * weights[index];
            means[index] += 0.1 * (slope - means[index]);
            squares[index] += 0.002 * (slope * slope - squares[index]);
            weights[index] -= rate * means[index] / (f32::sqrt(squares[index]) + 1e-6);
        }
    }
    weights
}
