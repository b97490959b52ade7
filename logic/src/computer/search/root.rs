//! The moves that the search starts from.

use std::cmp::Reverse;

use rand::seq::SliceRandom;

use super::board::Board;
use super::pattern::Threat;
use super::point::{Point, Points};
use super::potential::{self, potential};
use super::{ordering, tactics};
use crate::Rng;

/// The moves among `allowed` that are worth a search, likeliest first, equals in the order of the
/// seed. There is just one if there is nothing to think about, and none only if none is allowed.
pub(super) fn moves(board: &Board, allowed: Points, rng: &mut Rng) -> Vec<Point> {
    let me = board.to_move();
    let mut urgent =
        board.making(me, Threat::Five).chain(board.making(me.opponent(), Threat::Five));
    if let Some(point) = urgent.find(|&point| allowed.contains(point)) {
        return vec![point];
    }
    let mut ranked: Vec<(Point, f32)> = allowed.iter().map(|p| (p, potential(board, p))).collect();
    ranked.shuffle(rng);
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    let Some(&(richest, at_stake)) = ranked.first() else { return Vec::new() };
    if at_stake == 0.0 {
        // No line can be made any more, so all moves are alike.
        return vec![richest];
    }
    if board.played(1).is_none() {
        let points = ranked.iter().map(|&(point, _)| point);
        return Vec::from_iter(points.min_by_key(|&point| off_centre(board, point)));
    }
    let mut sensible = tactics::candidate_moves(board) & allowed;
    if sensible.is_empty() {
        sensible = allowed;
    } else if !tactics::is_under_threat(board) {
        // It may lie far from every mark, if those are all by the edge.
        sensible.set(richest, true);
    }
    let mut moves: Vec<Point> =
        ranked.into_iter().map(|(point, _)| point).filter(|&p| sensible.contains(p)).collect();
    if !potential::guides(board.rules()) {
        let policy = ordering::policy(board);
        moves.sort_by_key(|&point| Reverse(policy(point)));
    }
    moves
}

fn off_centre(board: &Board, point: Point) -> u8 {
    let (cell, rules) = (board.cell(point), board.rules());
    (2 * cell.row() + 1).abs_diff(rules.rows()) + (2 * cell.column() + 1).abs_diff(rules.columns())
}
