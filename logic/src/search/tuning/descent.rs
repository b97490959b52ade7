//! Gradient descent on cross-entropy, with Adam's step sizes.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::Dice;
use crate::search::evaluation::SIGNALS;

const BATCH: usize = 256;

/// Pulls weights towards 0, so that those seldom seen stay modest.
const SHRINKAGE: f32 = 2e-5;

/// The part of the descent over which its steps grow to full size.
const WARM_UP: f32 = 0.2;

/// Something to learn from.
pub(super) trait Lesson {
    const STEPS: usize;
    const TOP_RATE: f32;

    /// Where the descent starts.
    fn first_weights(size: usize) -> Vec<f32> {
        vec![0.0; size]
    }

    /// Adds the slope of its cross-entropy at `weights` to `gradient`.
    fn add_gradient(&self, weights: &[f32], gradient: &mut [f32]);
}

/// A position and the mover's chance of winning it.
pub(super) struct Value {
    pub(super) features: Vec<(u16, f32)>,
    pub(super) chance: f32,
}

impl Lesson for Value {
    const STEPS: usize = 40_000;
    const TOP_RATE: f32 = 0.002;

    /// Signals must start apart to learn different things: half good, half bad, all awake.
    fn first_weights(size: usize) -> Vec<f32> {
        let mut dice = Dice::seed_from_u64(0);
        let rows = (0..size - 2 * SIGNALS - 1).map(|_| dice.random_range(-0.02..0.02));
        let worth = (0..SIGNALS).map(|signal| if signal % 2 == 0 { 0.2 } else { -0.2 });
        rows.chain([0.5; SIGNALS]).chain(worth).chain([0.0]).collect()
    }

    fn add_gradient(&self, weights: &[f32], gradient: &mut [f32]) {
        let (rows, tempo) = weights.as_chunks::<SIGNALS>();
        let (row_slopes, tempo_slope) = gradient.as_chunks_mut::<SIGNALS>();
        let features = || self.features.iter().map(|&(row, times)| (usize::from(row), times));
        let last = rows.len() - 1;

        let mut signals = [0.0; SIGNALS];
        features().for_each(|(row, times)| add(&mut signals, rows[row], times));
        let signals = signals.map(|signal| signal.max(0.0));
        let sum =
            tempo[0] + signals.iter().zip(rows[last]).map(|(s, worth)| s * worth).sum::<f32>();
        let error = 1.0 / (1.0 + (-sum).exp()) - self.chance;

        tempo_slope[0] += error;
        add(&mut row_slopes[last], signals, error);
        let blame =
            std::array::from_fn(|s| if signals[s] > 0.0 { error * rows[last][s] } else { 0.0 });
        features().for_each(|(row, times)| add(&mut row_slopes[row], blame, times));
    }
}

fn add(sum: &mut [f32; SIGNALS], row: [f32; SIGNALS], times: f32) {
    sum.iter_mut().zip(row).for_each(|(sum, number)| *sum += number * times);
}

/// The moves of a position, and which one the search chose.
pub(super) struct Choice {
    pub(super) moves: Vec<[u16; 14]>,
    pub(super) best: usize,
}

impl Lesson for Choice {
    const STEPS: usize = 4_000;
    const TOP_RATE: f32 = 0.02;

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
    let mut weights = L::first_weights(size);
    let (mut means, mut squares) = (vec![0.0; size], vec![0.0; size]);
    for (step, batch) in lessons.chunks(BATCH).cycle().take(L::STEPS).enumerate() {
        let mut gradient = vec![0.0; size];
        batch.iter().for_each(|lesson| lesson.add_gradient(&weights, &mut gradient));
        let rate = L::TOP_RATE * pace(step as f32 / L::STEPS as f32);
        for index in 0..size {
            let slope: f32 = gradient[index] / BATCH as f32 + SHRINKAGE * weights[index];
            means[index] += 0.1 * (slope - means[index]);
            squares[index] += 0.002 * (slope * slope - squares[index]);
            weights[index] -= rate * means[index] / (f32::sqrt(squares[index]) + 1e-6);
        }
    }
    weights
}

/// Slow at first, or a signal can be knocked to zero for good; then ever slower, to settle.
fn pace(progress: f32) -> f32 {
    (progress / WARM_UP).min(1.0) * (1.0 - progress)
}
