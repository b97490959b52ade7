//! Turns games into training samples. A sample lists the weights that apply to a position or a
//! move, so the evaluation and the policy are written here a second time; a test compares them.

use super::descent::{MoveFeatures, PolicySample, ValueSample};
use super::self_play::{Turn, new_game};
use crate::computer::budget::Meter;
use crate::computer::search::board::Board;
use crate::computer::search::closeness::offset;
use crate::computer::search::model::{OFFSETS, PAIRS};
use crate::computer::search::pattern::{Patterns, pairs};
use crate::computer::search::point::Point;
use crate::computer::search::score::{expected_result, is_loss};
use crate::computer::search::shape::Shape;
use crate::computer::search::{fours, tactics};
use crate::{Budget, Mark};

/// The λ of TD(λ): how much of a position's target comes from the positions after it, and not
/// from its own score.
const LAMBDA: f32 = 0.7;

/// What the evaluation and the policy are fitted to.
#[derive(Default)]
pub(super) struct Samples {
    pub(super) values: Vec<ValueSample>,
    pub(super) policies: Vec<PolicySample>,
}

impl Samples {
    /// Adds one game, without the positions that the search never evaluates. The features do not
    /// depend on the weights in `patterns`.
    pub(super) fn add_game(&mut self, turns: &[Turn], patterns: &'static Patterns) {
        let mut board = Board::with_patterns(&new_game(), patterns);
        let mut meter = Meter::start(&Budget::unlimited());
        for (turn, target) in turns.iter().zip(targets(turns)) {
            if let Some((best, score)) = turn.searched
                && tactics::forced_block(&board).is_none()
                && fours::win_by_fours(&mut board, &mut meter, 0).is_none()
            {
                let target = (1.0 + target) / 2.0;
                self.values.push(ValueSample { features: of_position(&board), target });
                let moves: Vec<Point> = tactics::candidate_moves(&board).iter().collect();
                if let Some(best) =
                    moves.iter().position(|&p| p == best).filter(|_| !is_loss(score))
                {
                    let moves = moves.iter().map(|&point| of_move(&board, point)).collect();
                    self.policies.push(PolicySample { moves, best });
                }
            }
            board.play(turn.played);
        }
    }
}

/// What each position turned out to be worth, from -1 to 1: temporal-difference learning.
fn targets(turns: &[Turn]) -> Vec<f32> {
    let mut later: Option<f32> = None;
    let mut targets = vec![0.0; turns.len()];
    for (turn, target) in turns.iter().zip(&mut targets).rev() {
        let Some((best, score)) = turn.searched else { break };
        let own = expected_result(score);
        // What followed a random move says nothing about the position before it.
        let next = later.filter(|_| turn.played == best).map_or(own, |later| -later);
        *target = own + LAMBDA * (next - own);
        later = Some(*target);
    }
    targets
}

fn sides(board: &Board) -> impl Iterator<Item = (usize, Mark)> {
    [board.to_move(), board.to_move().opponent()].into_iter().enumerate()
}

/// How many pairs, from the first, hold nothing better than a one. Their input weights are 0, so
/// that cells far from the play and the size of the board do not count.
pub(super) fn ignored_pairs() -> usize {
    pairs([Shape::WideOne; 4])[0] + 1
}

/// The rows of the input weights that apply, and how many times. The hidden bias is the last row.
pub(super) fn of_position(board: &Board) -> Vec<(u16, f32)> {
    let mut counts = vec![0.0; 2 * PAIRS];
    for (side, mark) in sides(board) {
        let all = board.empty().iter().flat_map(|p| pairs(board.pattern(p, mark).shapes));
        all.filter(|&pair| pair >= ignored_pairs())
            .for_each(|pair| counts[side * PAIRS + pair] += 1.0);
    }
    counts.push(1.0);
    (0..).zip(counts).filter(|&(_, count)| count > 0.0).collect()
}

/// The policy weights that apply to a move.
pub(super) fn of_move(board: &Board, point: Point) -> MoveFeatures {
    let threatened = usize::from(tactics::is_under_threat(board));
    let mut features = [0; 14];
    for (side, mark) in sides(board) {
        for (slot, pair) in pairs(board.pattern(point, mark).shapes).into_iter().enumerate() {
            features[6 * side + slot] = (2 * threatened + side) * PAIRS + pair;
        }
        let recent = board.played(side + 1).map(|recent| board.cell(recent));
        let offset = recent.map_or(0, |recent| offset(board.cell(point), recent));
        features[12 + side] = 4 * PAIRS + side * OFFSETS + offset;
    }
    features.map(|feature| feature as u16)
}
