//! Trains the search's weights on games that it plays against itself.
//!
//! `cargo run --release -p logic --example tune` is its command line.

mod descent;
mod export;
mod features;
mod self_play;
#[cfg(test)]
mod tests;

use rand::{Rng as _, SeedableRng};

use self::features::Samples;
use self::self_play::Turn;
use super::model::Weights;
use super::pattern::Patterns;
use crate::Rng;

/// One round of training: self-play with the latest weights, and then a fit.
#[derive(Clone, Copy, Debug)]
pub struct Generation {
    /// How many games are played.
    pub games: usize,
    /// The nodes searched for each move.
    pub nodes: u64,
}

/// Each fit is to the games of this many generations, the latest ones. Older games are weaker.
const REPLAY_WINDOW: usize = 3;

/// The source of `weights.rs`, trained from weights that are all zero. The same arguments give the
/// same text. `progress` is told the number of each finished generation, from 1.
pub fn train(seed: u64, generations: &[Generation], mut progress: impl FnMut(usize)) -> String {
    let mut rng = Rng::seed_from_u64(seed);
    let mut weights = export::ZERO;
    let mut played: Vec<Vec<Vec<Turn>>> = Vec::new();
    for &Generation { games, nodes } in generations {
        let patterns = leak_patterns(weights);
        played.push((0..games).map(|_| self_play::play(rng.next_u64(), nodes, patterns)).collect());
        weights = fit_games(played.iter().rev().take(REPLAY_WINDOW).flatten(), patterns);
        progress(played.len());
    }
    export::source(weights)
}

/// One game of self-play with the built-in weights, at `nodes` a move, as a line for [`fit`].
pub fn play(seed: u64, nodes: u64) -> String {
    self_play::to_line(&self_play::play(seed, nodes, Patterns::built_in()))
}

/// The source of `weights.rs`, fitted to `games`: lines from [`play`]. `None` if one is damaged.
pub fn fit(games: &str) -> Option<String> {
    let games: Vec<Vec<Turn>> = games.lines().map(self_play::parse).collect::<Option<_>>()?;
    Some(export::source(fit_games(games.iter(), Patterns::built_in())))
}

fn fit_games<'a>(
    games: impl Iterator<Item = &'a Vec<Turn>>,
    patterns: &'static Patterns,
) -> Weights {
    let mut samples = Samples::default();
    games.for_each(|game| samples.add_game(game, patterns));
    let value = descent::fit(&mut samples.values, export::VALUE_WEIGHTS);
    let policy = descent::fit(&mut samples.policies, export::POLICY_WEIGHTS);
    export::quantize(&[value, policy].concat())
}

/// A board needs patterns that live for ever, so they are leaked: under half a megabyte each.
fn leak_patterns(weights: Weights) -> &'static Patterns {
    Box::leak(Box::new(Patterns::new(weights)))
}
