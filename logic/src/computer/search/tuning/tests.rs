//! The tuner must fit the same functions that the search computes, and repeat itself.

use rand::{RngExt, SeedableRng};

use super::descent::{ValueSample, policy_logit};
use super::export::{self, Field, POLICY_WEIGHTS, VALUE_WEIGHTS};
use super::{Generation, features, fit, leak_patterns, play, self_play, train};
use crate::Rng;
use crate::computer::search::board::Board;
use crate::computer::search::evaluation::evaluate;
use crate::computer::search::model::{HIDDEN, PAIRS};
use crate::computer::search::ordering::{self, POLICY_SCALE};
use crate::computer::search::pattern::{INPUT_SCALE, Patterns};
use crate::computer::search::score::SCORE_SCALE;
use crate::computer::search::{tactics, weights};

/// A flat list of random weights that the search's integers hold without rounding.
fn random_weights() -> Vec<f32> {
    let (mut rng, mut weights) = (Rng::seed_from_u64(1), Vec::new());
    for Field { scale, numbers, .. } in export::fields(&mut export::ZERO.clone()) {
        let random = |_| (INPUT_SCALE * rng.random_range(-9..=9)) as f32 / scale;
        weights.extend(numbers.iter().map(random));
    }
    assert_eq!(weights.len(), VALUE_WEIGHTS + POLICY_WEIGHTS);
    for side in 0..2 {
        weights[side * PAIRS * HIDDEN..][..features::ignored_pairs() * HIDDEN].fill(0.0);
    }
    weights
}

/// The positions of a few games, from the second move on, on boards that use `weights`.
fn positions(weights: &[f32]) -> Vec<Board> {
    let (patterns, mut boards) = (leak_patterns(export::quantize(weights)), Vec::new());
    for seed in 0..10 {
        let mut board = Board::with_patterns(&self_play::new_game(), patterns);
        for turn in self_play::play(seed, 200, Patterns::built_in()) {
            board.play(turn.played);
            boards.extend(board.played(2).map(|_| board.clone()));
        }
    }
    assert!(boards.len() > 100 && boards.iter().any(tactics::is_under_threat));
    boards
}

#[test]
fn the_features_of_a_position_give_its_evaluation() {
    let weights = random_weights();
    for board in positions(&weights) {
        let sample = ValueSample { features: features::of_position(&board), target: 0.0 };
        let expected = SCORE_SCALE * sample.forward(&weights[..VALUE_WEIGHTS]).1;
        // The search drops the fraction.
        let found = evaluate(&board) as f32;
        assert!((found - expected).abs() < 1.01, "{found} and {expected}");
    }
}

#[test]
fn the_features_of_a_move_give_its_policy() {
    let weights = random_weights();
    for board in positions(&weights) {
        let policy = ordering::policy(&board);
        for point in board.empty().iter() {
            let logit = policy_logit(&features::of_move(&board, point), &weights[VALUE_WEIGHTS..]);
            assert_eq!(policy(point), (POLICY_SCALE * logit).round() as i32);
        }
    }
}

#[test]
fn the_built_in_weights_are_zero_for_the_pairs_that_the_tuner_ignores() {
    for side in weights::BUILT_IN.input {
        assert!(side[..features::ignored_pairs()].iter().all(|&row| row == [0; HIDDEN]));
    }
}

#[test]
fn the_weights_file_is_what_the_tuner_would_write() {
    let written = export::source(weights::BUILT_IN.clone());
    assert!(written.lines().eq(include_str!("../weights.rs").lines()));
}

#[test]
fn training_depends_on_the_seed_alone() {
    let trained = |seed| train(seed, &[Generation { games: 1, nodes: 100 }; 2], |_| {});
    let first = trained(1);
    assert_eq!(first, trained(1));
    assert_ne!(first, trained(2));
}

#[test]
fn a_game_is_read_back_from_its_line_and_a_damaged_line_is_refused() {
    let line = play(0, 100);
    assert_eq!(self_play::to_line(&self_play::parse(&line).unwrap()), line);
    assert_eq!(fit("112 113,114"), None);
}
