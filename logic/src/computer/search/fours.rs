//! The search for a win by continuous fours.
//!
//! A four leaves the opponent one answer, so this search is narrow and can run far beyond the
//! point where the main one stops.

use super::board::Board;
use super::point::Point;
use super::score::{Score, is_win};
use super::shape::Shape;
use super::tactics;
use crate::computer::budget::Meter;

/// The most fours in a row that are tried.
const MAX_CHAIN: usize = 12;

/// The score of a win by fours for the side to move, whose result is not plain, if one is found.
pub(super) fn win_by_fours(board: &mut Board, meter: &mut Meter, ply: usize) -> Option<Score> {
    extend_chain(board, meter, ply, 0)
}

fn extend_chain(board: &mut Board, meter: &mut Meter, ply: usize, length: usize) -> Option<Score> {
    let fours = board.fours(board.to_move());
    if length == MAX_CHAIN || fours.is_empty() {
        return None;
    }
    if let Some(block) = tactics::forced_block(board) {
        // The answer to the last four was a four itself: the chain goes on only through its block.
        if !fours.contains(block) {
            return None;
        }
        return try_four(board, meter, block, ply, length);
    }
    let last = board.played(2).filter(|_| length > 0);
    fours.iter().find_map(|four| {
        let fits = leads_on(board, four) && last.is_none_or(|last| builds_on(board, four, last));
        if fits { try_four(board, meter, four, ply, length) } else { None }
    })
}

fn try_four(
    board: &mut Board,
    meter: &mut Meter,
    four: Point,
    ply: usize,
    length: usize,
) -> Option<Score> {
    if !meter.tick() {
        return None;
    }
    board.play(four);
    let score = match tactics::static_result(board, ply + 1) {
        Some(score) => Some(-score),
        None => tactics::forced_block(board).and_then(|block| {
            board.play(block);
            let score = tactics::static_result(board, ply + 2)
                .or_else(|| extend_chain(board, meter, ply + 2, length + 1));
            board.undo();
            score
        }),
    };
    board.undo();
    score.filter(|&score| is_win(score))
}

/// A four that adds nothing on another line only uses itself up.
fn leads_on(board: &Board, four: Point) -> bool {
    board.pattern(four, board.to_move()).shapes[1] >= Shape::SplitTwo
}

/// Fours that have nothing to do with each other would be tried in every order, to no purpose.
fn builds_on(board: &Board, four: Point, last: Point) -> bool {
    let (four, last) = (board.cell(four), board.cell(last));
    let (down, across) = (four.row().abs_diff(last.row()), four.column().abs_diff(last.column()));
    (down == 0 || across == 0 || down == across) && down.max(across) < board.rules().win()
}
