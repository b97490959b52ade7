//! How much is at stake on a cell, by counting lines. It needs no tuning and suits any rules.

use super::board::Board;
use super::point::Point;
use super::score::Score;
use crate::{Mark, Rules};

/// Each mark on a line makes it count this many times more.
const GROWTH: f32 = 4.0;

/// The mover's own lines count this many times more, since it adds to them first.
const INITIATIVE: f32 = 1.5;

/// How much worse a move with nothing at stake scores than the one with the most.
const LEANING: f32 = 40.0;

/// Whether potential chooses the move, and the search only looks for forced wins and losses.
///
/// Shapes tell nothing about a line until it lacks just three marks, which on long lines is late.
pub(super) fn guides(rules: Rules) -> bool {
    rules.win() > 6
}

/// A sum over the lines through an empty cell that either side could still make.
pub(super) fn potential(board: &Board, point: Point) -> f32 {
    let sum = |mark: Mark| -> f32 {
        board.lines().progress(point, mark).map(|marks| GROWTH.powi(marks as i32)).sum()
    };
    INITIATIVE * sum(board.to_move()) + sum(board.to_move().opponent())
}

/// A small score for each move, by its potential, on lines longer than the weights were fitted to.
pub(super) fn leanings(board: &Board, moves: &[Point]) -> Vec<Score> {
    if board.rules().win() <= 5 {
        return vec![0; moves.len()];
    }
    let stakes: Vec<f32> = moves.iter().map(|&point| 1.0 + potential(board, point)).collect();
    let highest = stakes.iter().copied().fold(1.0, f32::max);
    stakes.iter().map(|stake| (LEANING * (stake / highest - 1.0)) as Score).collect()
}
