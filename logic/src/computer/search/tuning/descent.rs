//! Mini-batch gradient descent on cross-entropy, with the Adam optimiser.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::Rng;
use crate::computer::search::model::HIDDEN;

const BATCH: usize = 256;

/// A handful of samples is not worth all the steps: it is gone through at most this often.
const MOST_PASSES: usize = 1_000;

/// Pulls weights towards 0, so that those seldom seen stay modest.
const WEIGHT_DECAY: f32 = 2e-5;

/// The part of the descent over which its steps grow to full size.
const WARM_UP: f32 = 0.2;

/// One training example.
pub(super) trait Sample {
    const STEPS: usize;
    const LEARNING_RATE: f32;

    /// Where the descent starts.
    fn initial_weights(size: usize) -> Vec<f32> {
        vec![0.0; size]
    }

    /// Adds the gradient of its cross-entropy at `weights` to `gradient`.
    fn add_gradient(&self, weights: &[f32], gradient: &mut [f32]);
}

/// A position and the mover's chance of winning it.
pub(super) struct ValueSample {
    pub(super) features: Vec<(u16, f32)>,
    pub(super) target: f32,
}

impl Sample for ValueSample {
    const STEPS: usize = 40_000;
    const LEARNING_RATE: f32 = 0.002;

    /// Hidden units must start apart to learn different things. Half count for the side to move
    /// and half against it, and all start active.
    fn initial_weights(size: usize) -> Vec<f32> {
        let mut rng = Rng::seed_from_u64(0);
        let rows = (0..size - 2 * HIDDEN - 1).map(|_| rng.random_range(-0.02..0.02));
        let output = (0..HIDDEN).map(|unit| if unit % 2 == 0 { 0.2 } else { -0.2 });
        rows.chain([0.5; HIDDEN]).chain(output).chain([0.0]).collect()
    }

    fn add_gradient(&self, weights: &[f32], gradient: &mut [f32]) {
        let (hidden, logit) = self.forward(weights);
        let error = 1.0 / (1.0 + (-logit).exp()) - self.target;

        let (row_gradients, bias_gradient) = gradient.as_chunks_mut::<HIDDEN>();
        let last = row_gradients.len() - 1;
        let output = weights.as_chunks::<HIDDEN>().0[last];
        bias_gradient[0] += error;
        add(&mut row_gradients[last], hidden, error);
        let hidden_errors =
            std::array::from_fn(|unit| if hidden[unit] > 0.0 { error * output[unit] } else { 0.0 });
        for &(row, count) in &self.features {
            add(&mut row_gradients[usize::from(row)], hidden_errors, count);
        }
    }
}

impl ValueSample {
    /// The hidden units' activations, and the log of the odds that the side to move wins.
    ///
    /// `weights` holds a row for each feature, then the output layer's row, then its bias.
    pub(super) fn forward(&self, weights: &[f32]) -> ([f32; HIDDEN], f32) {
        let (rows, bias) = weights.as_chunks::<HIDDEN>();
        let mut hidden = [0.0; HIDDEN];
        for &(row, count) in &self.features {
            add(&mut hidden, rows[usize::from(row)], count);
        }
        let hidden = hidden.map(|input| input.max(0.0));
        let sum: f32 =
            hidden.iter().zip(rows[rows.len() - 1]).map(|(unit, weight)| unit * weight).sum();
        (hidden, bias[0] + sum)
    }
}

fn add(sum: &mut [f32; HIDDEN], row: [f32; HIDDEN], count: f32) {
    sum.iter_mut().zip(row).for_each(|(sum, number)| *sum += number * count);
}

/// The indices of the policy weights that apply to a move.
pub(super) type MoveFeatures = [u16; 14];

/// The log of a move's odds of being the best, up to a constant.
pub(super) fn policy_logit(features: &MoveFeatures, weights: &[f32]) -> f32 {
    features.iter().map(|&feature| weights[usize::from(feature)]).sum()
}

/// The moves of a position, and which one the search chose.
pub(super) struct PolicySample {
    pub(super) moves: Vec<MoveFeatures>,
    pub(super) best: usize,
}

impl Sample for PolicySample {
    const STEPS: usize = 4_000;
    const LEARNING_RATE: f32 = 0.02;

    fn add_gradient(&self, weights: &[f32], gradient: &mut [f32]) {
        let odds: Vec<f32> =
            self.moves.iter().map(|features| policy_logit(features, weights).exp()).collect();
        let total: f32 = odds.iter().sum();
        for (index, (features, odds)) in self.moves.iter().zip(odds).enumerate() {
            let error = odds / total - f32::from(index == self.best);
            features.iter().for_each(|&feature| gradient[usize::from(feature)] += error);
        }
    }
}

/// The `size` weights that fit the samples best.
pub(super) fn fit<L: Sample>(samples: &mut [L], size: usize) -> Vec<f32> {
    samples.shuffle(&mut Rng::seed_from_u64(0));
    let mut weights = L::initial_weights(size);
    let (mut first_moments, mut second_moments) = (vec![0.0; size], vec![0.0; size]);
    let steps = L::STEPS.min(MOST_PASSES * samples.len().div_ceil(BATCH));
    for (step, batch) in samples.chunks(BATCH).cycle().take(steps).enumerate() {
        let mut gradient = vec![0.0; size];
        batch.iter().for_each(|sample| sample.add_gradient(&weights, &mut gradient));
        let rate = L::LEARNING_RATE * schedule(step as f32 / steps as f32);
        for index in 0..size {
            let slope: f32 = gradient[index] / BATCH as f32 + WEIGHT_DECAY * weights[index];
            first_moments[index] += 0.1 * (slope - first_moments[index]);
            second_moments[index] += 0.002 * (slope * slope - second_moments[index]);
            weights[index] -=
                rate * first_moments[index] / (f32::sqrt(second_moments[index]) + 1e-6);
        }
    }
    weights
}

/// The learning rate warms up, or a hidden unit could die at zero, and then decays to settle.
fn schedule(progress: f32) -> f32 {
    (progress / WARM_UP).min(1.0) * (1.0 - progress)
}
