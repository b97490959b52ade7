//! The order in which moves are tried. Alpha-beta is fast only if the best comes early.

use super::alpha_beta::Depth;
use super::board::Board;
use super::point::{POINTS, Point};
use super::{closeness, tactics};
use crate::Mark;

/// This much more appeal makes a move e times as likely to be the best.
pub(super) const POLICY_SCALE: f32 = 100.0;

/// The most appeal that a move can gain or lose by how it has done elsewhere in the tree.
const HISTORY_LIMIT: i32 = 150;

/// How much of that one result earns, for each move of depth behind it.
const HISTORY_RATE: f32 = 6.0;

/// The appeal gained by the move that last refuted the opponent's last move.
const REPLY_BONUS: i32 = 130;

/// How likely each move looks to be the best, from its patterns and from the last two moves.
pub(super) fn policy(board: &Board) -> impl Fn(Point) -> i32 {
    let (me, threatened) = (board.to_move(), usize::from(tactics::is_under_threat(board)));
    let recent = [1, 2].map(|ago| board.played(ago).map(|point| board.cell(point)));
    let [last, before_last] = board.closeness().to(recent);
    move |point| {
        let index = closeness::index(board.cell(point));
        let own = board.pattern(point, me).policy[threatened][0];
        let opposing = board.pattern(point, me.opponent()).policy[threatened][1];
        i32::from(own + opposing + last[index] + before_last[index])
    }
}

/// How moves have done so far in this search. What was good in one line is often good in the next.
#[derive(Clone, Debug)]
pub(super) struct History {
    merit: [[i16; POINTS]; 2],
    replies: [[Option<u16>; POINTS]; 2],
}

impl History {
    pub(super) fn new() -> History {
        History { merit: [[0; POINTS]; 2], replies: [[None; POINTS]; 2] }
    }

    /// Notes that `best` refuted the last move, after the moves in `failed` did not.
    pub(super) fn reward(&mut self, board: &Board, best: Point, failed: &[Point], depth: Depth) {
        let (me, step) = (board.to_move(), (HISTORY_RATE * depth) as i32 + 1);
        self.nudge(me, best, step);
        failed.iter().for_each(|&point| self.nudge(me, point, -step));
        if let Some(last) = board.played(1) {
            self.replies[me.index()][last] = Some(best as u16);
        }
    }

    /// The nearer merit is to its limit the less it grows, so old news fades.
    fn nudge(&mut self, mark: Mark, point: Point, step: i32) {
        let merit = &mut self.merit[mark.index()][point];
        let step = step.clamp(-HISTORY_LIMIT, HISTORY_LIMIT);
        *merit += (step - i32::from(*merit) * step.abs() / HISTORY_LIMIT) as i16;
    }
}

/// A move, and how much less likely it looks than the likeliest: the log of the ratio.
#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    pub(super) point: Point,
    pub(super) doubt: f32,
}

/// Hands out the sensible moves of one position, likeliest first.
///
/// Most positions are settled by their first move or two, so nothing is listed until the table's
/// move has been tried, and nothing is sorted.
#[derive(Debug, Default)]
pub(super) struct Picker {
    hint: Option<Point>,
    /// The appeal of the likeliest move, once the moves are listed.
    top: Option<i32>,
    /// Appeal times [`Picker::SPAN`], plus the point.
    waiting: Vec<i32>,
    given: Vec<Point>,
}

impl Picker {
    const SPAN: i32 = 1024;

    /// Starts on a new position, with the move to try first.
    pub(super) fn start(&mut self, hint: Option<Point>) {
        (self.hint, self.top) = (hint, None);
        self.waiting.clear();
        self.given.clear();
    }

    /// The moves handed out before the latest.
    pub(super) fn earlier(&self) -> &[Point] {
        &self.given[..self.given.len().saturating_sub(1)]
    }

    pub(super) fn next(&mut self, board: &Board, history: &History) -> Option<Choice> {
        let choice = match self.hint {
            Some(point) if self.given.is_empty() => Choice { point, doubt: 0.0 },
            _ => self.likeliest(board, history)?,
        };
        self.given.push(choice.point);
        Some(choice)
    }

    fn likeliest(&mut self, board: &Board, history: &History) -> Option<Choice> {
        if self.top.is_none() {
            self.list(board, history);
        }
        let packed = self.waiting.iter().copied().max()?;
        let index = self.waiting.iter().position(|&other| other == packed)?;
        self.waiting.swap_remove(index);
        let (policy, point) = (packed.div_euclid(Picker::SPAN), packed.rem_euclid(Picker::SPAN));
        let doubt = (*self.top.get_or_insert(policy) - policy) as f32 / POLICY_SCALE;
        Some(Choice { point: point as Point, doubt })
    }

    fn list(&mut self, board: &Board, history: &History) {
        let (me, policy) = (board.to_move().index(), policy(board));
        let reply = board.played(1).and_then(|last| history.replies[me][last]).map(Point::from);
        for point in tactics::candidate_moves(board).iter().filter(|&p| Some(p) != self.hint) {
            let bonus = if Some(point) == reply { REPLY_BONUS } else { 0 };
            let policy = policy(point) + i32::from(history.merit[me][point]) + bonus;
            self.waiting.push(policy * Picker::SPAN + point as i32);
        }
    }
}
