//! What the threats on the board decide by themselves: the result, or the moves worth trying.

use super::board::Board;
use super::pattern::Threat;
use super::point::{Point, Points};
use super::score::{Score, loss_at, win_at};
use super::shape::Shape;
use crate::Mark;

/// The result, if it can be read off the board.
pub(super) fn static_result(board: &Board, ply: usize) -> Option<Score> {
    let (me, you) = (board.to_move(), board.to_move().opponent());
    if board.can_make(me, Threat::Five) {
        return Some(win_at(ply + 1));
    }
    match board.accumulator(you).count(Threat::Five) {
        0 if board.can_make(me, Threat::OpenFour) => Some(win_at(ply + 3)),
        0 if has_unanswerable_fork(board) => Some(win_at(ply + 5)),
        0 | 1 => board.is_full().then_some(0),
        _ => Some(loss_at(ply + 2)),
    }
}

/// Two threats at once win, unless a four can take back the initiative.
fn has_unanswerable_fork(board: &Board) -> bool {
    let me = board.to_move();
    (board.can_make(me, Threat::FourThree) || board.can_make(me, Threat::DoubleThree))
        && board.fours(me.opponent()).is_empty()
}

/// The cell on which the opponent would win next move.
pub(super) fn forced_block(board: &Board) -> Option<Point> {
    let you = board.to_move().opponent();
    if board.can_make(you, Threat::Five) { board.making(you, Threat::Five).next() } else { None }
}

/// Whether the opponent is one move from an open four.
pub(super) fn is_under_threat(board: &Board) -> bool {
    board.can_make(board.to_move().opponent(), Threat::OpenFour)
}

/// The moves worth trying when neither side can win at once: under threat, only the defences.
pub(super) fn candidate_moves(board: &Board) -> Points {
    if is_under_threat(board) {
        return stops_to_open_fours(board) | board.fours(board.to_move());
    }
    let near = board.near();
    stops_to_four_three(board).unwrap_or(if near.is_empty() { board.empty() } else { near })
}

/// The cells that stop every open four; if none does, some that stop one.
///
/// An open four is stopped on its own cell or on one of those where it would go on to win.
fn stops_to_open_fours(board: &Board) -> Points {
    let you = board.to_move().opponent();
    let stops = |point| completions(board, point, you).chain([point]).collect::<Points>();
    let common = |all: Points, next| Some(all & next).filter(|c| !c.is_empty()).unwrap_or(all);
    board.making(you, Threat::OpenFour).map(stops).reduce(common).unwrap_or_default()
}

/// If the opponent threatens to win by a four and a three, the moves that might stop it: those
/// on either line, and those that make or prepare a four to strike back with.
fn stops_to_four_three(board: &Board) -> Option<Points> {
    let (me, you) = (board.to_move(), board.to_move().opponent());
    if !board.can_make(you, Threat::FourThree) {
        return None;
    }
    // It is no threat if blocking the four makes a four.
    let (fork, block) = board.making(you, Threat::FourThree).find_map(|fork| {
        let block = completions(board, fork, you).next()?;
        (!board.fours(me).contains(block)).then_some((fork, block))
    })?;
    let mut stops = board.fours(me);
    stops.extend([fork, block]);
    for direction in 0..4 {
        if board.shape(fork, you, direction).is_open_three() {
            stops.extend(board.lines().in_reach(fork, direction));
        }
        let prepares_four = |&point: &Point| board.shape(point, me, direction) >= Shape::Three;
        stops.extend(board.lines().in_reach(block, direction).filter(prepares_four));
    }
    Some(stops)
}

/// The cells on which `mark` would win next, after playing `point`.
pub(super) fn completions(board: &Board, point: Point, mark: Mark) -> impl Iterator<Item = Point> {
    let fours = (0..4).filter(move |&direction| board.shape(point, mark, direction) >= Shape::Four);
    fours.flat_map(move |direction| board.lines().completions(point, direction, mark))
}
