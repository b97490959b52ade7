//! Positions as lists of the weights that apply to them: the evaluation and the move order,
//! written the slow way.

use super::descent::{Choice, Value};
use super::self_play::{Turn, new_game};
use crate::budget::Meter;
use crate::search::board::Board;
use crate::search::evaluation::{SIGNAL_UNIT, SIGNALS};
use crate::search::ordering::{APPEAL_SCALE, DISTANCES, offset};
use crate::search::pattern::{FINENESS, PAIRS, pairs};
use crate::search::point::Point;
use crate::search::score::{ODDS, expectation, is_loss};
use crate::search::shape::Shape;
use crate::search::{fours, tactics};
use crate::{Budget, Mark};

/// How much of a position's target comes from how the game went on, and not from its own score.
const HINDSIGHT: f32 = 0.7;

const OFFSETS: usize = DISTANCES * DISTANCES;

/// One array in `weights.rs`.
pub(super) struct Block {
    pub(super) name: &'static str,
    pub(super) about: &'static str,
    pub(super) sizes: &'static [usize],
    /// What a weight of 1 is written as.
    pub(super) scale: f32,
}

pub(super) const VALUE_BLOCKS: &[Block] = &[
    Block {
        name: "SIGNAL",
        about: "What each pair of shapes adds to each signal: the mover's, then the opponent's.",
        sizes: &[2, PAIRS, SIGNALS],
        scale: (SIGNAL_UNIT * FINENESS) as f32,
    },
    Block {
        name: "REST",
        about: "Each signal on the empty board.",
        sizes: &[SIGNALS],
        scale: SIGNAL_UNIT as f32,
    },
    Block {
        name: "WORTH",
        about: "The score for one unit of each signal.",
        sizes: &[SIGNALS],
        scale: ODDS,
    },
    Block { name: "TEMPO", about: "The score when there is no signal.", sizes: &[1], scale: ODDS },
];

pub(super) const CHOICE_BLOCKS: &[Block] = &[
    Block {
        name: "APPEAL",
        about: "The appeal of each pair of shapes: when calm, then under threat; each by side.",
        sizes: &[2, 2, PAIRS],
        scale: APPEAL_SCALE,
    },
    Block {
        name: "CLOSENESS",
        about: "The appeal of a cell by its offset from the last move, then from the one before.",
        sizes: &[2, OFFSETS],
        scale: APPEAL_SCALE,
    },
];

/// How many weights the blocks hold.
pub(super) fn size(blocks: &[Block]) -> usize {
    blocks.iter().map(|block| block.sizes.iter().product::<usize>()).sum()
}

/// Adds the lessons of one game. Positions that the search never has to guess at are left out.
pub(super) fn collect(turns: &[Turn], values: &mut Vec<Value>, choices: &mut Vec<Choice>) {
    let mut board = Board::new(&new_game());
    let mut meter = Meter::start(&Budget::unlimited());
    for (turn, target) in turns.iter().zip(targets(turns)) {
        if let Some((best, score)) = turn.searched
            && tactics::forced_block(&board).is_none()
            && fours::win_by_fours(&mut board, &mut meter, 0).is_none()
        {
            values.push(Value { features: of_position(&board), chance: (1.0 + target) / 2.0 });
            let moves: Vec<Point> = tactics::sensible_moves(&board).iter().collect();
            if let Some(best) = moves.iter().position(|&p| p == best).filter(|_| !is_loss(score)) {
                let moves = moves.iter().map(|&point| of_move(&board, point)).collect();
                choices.push(Choice { moves, best });
            }
        }
        board.play(turn.played);
    }
}

/// What each position turned out to be worth, from -1 to 1: temporal-difference learning.
fn targets(turns: &[Turn]) -> Vec<f32> {
    let mut later: Option<f32> = None;
    let mut targets = vec![0.0; turns.len()];
    for (turn, target) in turns.iter().zip(&mut targets).rev() {
        let Some((best, score)) = turn.searched else { break };
        let own = expectation(score);
        // What followed a move picked by chance says nothing about the position before it.
        let sequel = later.filter(|_| turn.played == best).map_or(own, |later| -later);
        *target = own + HINDSIGHT * (sequel - own);
        later = Some(*target);
    }
    targets
}

fn sides(board: &Board) -> impl Iterator<Item = (usize, Mark)> {
    [board.to_move(), board.to_move().opponent()].into_iter().enumerate()
}

/// The rows of `SIGNAL` that apply, and how many times. `REST` is the row after those.
fn of_position(board: &Board) -> Vec<(u16, f32)> {
    // Pairs of ones get no weight, so cells far from the play and the board's size do not count.
    let first_counted = pairs([Shape::WideOne; 4])[0] + 1;
    let mut times = vec![0.0; 2 * PAIRS];
    for (side, mark) in sides(board) {
        let all = board.empty().iter().flat_map(|p| pairs(board.pattern(p, mark).shapes));
        all.filter(|&pair| pair >= first_counted)
            .for_each(|pair| times[side * PAIRS + pair] += 1.0);
    }
    times.push(1.0);
    (0..).zip(times).filter(|&(_, times)| times > 0.0).collect()
}

/// The weights of [`CHOICE_BLOCKS`] that apply to a move.
fn of_move(board: &Board, point: Point) -> [u16; 14] {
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
