//! Each fast path beside a naive twin, and the search as a whole on positions with known answers.

mod playing;
mod proving;
mod seeing;
mod verifier;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, RngSeed};
use rand::{RngExt, SeedableRng};

use crate::{Cell, Game, Rules, Size};

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(6),
        // Most cases are rejected, and the default generator is slow in a debug build.
        rng_algorithm: RngAlgorithm::XorShift,
        max_global_rejects: 1000 * cases,
        failure_persistence: None,
        ..Config::default()
    }
}

/// A game on `board` after `moves`, which count from 0.
fn game(board: &str, win: u8, moves: &[(u8, u8)]) -> Game {
    let mut game = Game::new(Rules::new(board.parse().unwrap(), Some(win)).unwrap());
    moves.iter().for_each(|&(row, column)| game.play(Cell::new(row, column)).unwrap());
    game
}

/// Games that are not over, with sides up to `longest` and up to `fill` of the cells taken.
/// Half have short lines, where most of the tactics are.
fn games(longest: u8, fill: f64) -> impl Strategy<Value = Game> {
    let win = prop_oneof![3..=6u8, 3..=longest];
    (3..=longest, 3..=longest, win, 0.0..fill, any::<u64>()).prop_map(
        |(rows, columns, win, fill, seed)| {
            let size = Size::new(rows, columns).unwrap();
            let mut game = Game::new(Rules::new(size, Some(win.min(rows.max(columns)))).unwrap());
            let mut empty: Vec<Cell> = game.empty_cells().collect();
            let mut rng = crate::Rng::seed_from_u64(seed);
            for _ in 0..(empty.len() as f64 * fill) as usize {
                game.play(empty.swap_remove(rng.random_range(0..empty.len()))).unwrap();
                if game.outcome().is_some() {
                    game.undo();
                }
            }
            game
        },
    )
}
