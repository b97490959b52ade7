//! Alpha-beta to a limited depth: [`minimax`](crate::minimax), with a guess where it stops.

use super::board::Board;
use super::evaluation::evaluate;
use super::ordering::{History, Picker};
use super::point::Point;
use super::score::{Score, WIN, is_loss, loss_at, win_at};
use super::table::{Bound, Entry, Table};
use super::{fours, pruning, tactics};
use crate::computer::budget::Meter;

/// Moves left to look ahead. Fours count for less than one, unlikely moves for more.
pub(super) type Depth = f32;

/// No line is followed further than this.
const MAX_PLY: usize = 128;

/// What is asked about a position.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    /// The side to move already has this much some other way.
    pub(super) alpha: Score,
    /// The opponent can hold it to this much some other way.
    pub(super) beta: Score,
    pub(super) depth: Depth,
    /// Moves since the root.
    pub(super) ply: usize,
}

impl Node {
    /// The root, with nothing known.
    pub(super) fn root(depth: Depth) -> Node {
        Node { alpha: -WIN, beta: WIN, depth, ply: 0 }
    }

    /// Whether the score itself is wanted, and not just which side of `alpha` it is on.
    fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    fn shallower(self, by: Depth) -> Node {
        Node { depth: self.depth - by, ..self }
    }
}

/// One search in progress. Once the meter is spent, the scores it returns mean nothing.
pub(super) struct Search<'a> {
    pub(super) board: Board,
    pub(super) meter: &'a mut Meter,
    table: &'a mut Table,
    pub(super) history: History,
    /// One for each ply.
    pickers: Vec<Picker>,
}

impl<'a> Search<'a> {
    pub(super) fn new(board: Board, table: &'a mut Table, meter: &'a mut Meter) -> Search<'a> {
        let pickers = (0..MAX_PLY).map(|_| Picker::default()).collect();
        Search { board, meter, table, history: History::new(), pickers }
    }

    /// The move that was best when this position was last searched.
    pub(super) fn known_best(&self) -> Option<Point> {
        // The table can be wrong about which position it has seen.
        self.table
            .get(self.board.key(), 0)?
            .best
            .filter(|&point| self.board.empty().contains(point))
    }

    /// The score of playing `point`, for the side that plays it. `node.depth` is what is left after.
    pub(super) fn score_move(&mut self, point: Point, node: Node) -> Score {
        self.board.play(point);
        let reply = Node { alpha: -node.beta, beta: -node.alpha, ply: node.ply + 1, ..node };
        let score = -self.score_position(reply);
        self.board.undo();
        score
    }

    /// The same for a move that is expected to be worse than one already tried. Showing that is
    /// cheap, so the full search comes only if it fails (*principal variation search*).
    pub(super) fn score_later_move(&mut self, point: Point, node: Node, reduction: Depth) -> Score {
        let test = Node { beta: node.alpha + 1, ..node };
        let mut score = self.score_move(point, test.shallower(reduction));
        if score > node.alpha && reduction > 0.0 && node.depth > 0.0 {
            score = self.score_move(point, test);
        }
        if node.alpha < score && score < node.beta {
            score = self.score_move(point, node);
        }
        score
    }

    fn score_position(&mut self, node: Node) -> Score {
        if let Some(score) = tactics::static_result(&self.board, node.ply) {
            return score;
        }
        if !self.meter.tick() || node.ply >= MAX_PLY {
            return evaluate(&self.board);
        }
        if let Some(block) = tactics::forced_block(&self.board) {
            return self.score_move(block, node);
        }
        if let Some(score) = outpaced(node) {
            return score;
        }
        if node.depth <= 0.0 {
            return self.score_leaf(node);
        }
        let known = self.table.get(self.board.key(), node.ply);
        if !node.is_principal()
            && let Some(score) = self.shortcut(node, known)
        {
            return score;
        }
        // The table can be wrong about which position it has seen.
        let hint = known.and_then(|entry| entry.best).filter(|&p| self.board.empty().contains(p));
        let depth = if hint.is_some() { node.depth } else { pruning::without_hint(node.depth) };
        let entry = Entry { depth: node.depth, ..self.try_moves(Node { depth, ..node }, hint) };
        if !self.meter.is_spent() {
            self.table.put(self.board.key(), node.ply, entry);
        }
        entry.score
    }

    /// The guess, unless a run of fours would win.
    fn score_leaf(&mut self, node: Node) -> Score {
        let guess = evaluate(&self.board);
        if guess >= node.beta {
            return guess;
        }
        fours::win_by_fours(&mut self.board, self.meter, node.ply).unwrap_or(guess)
    }

    /// A score good enough to be used without trying any move.
    fn shortcut(&mut self, node: Node, known: Option<Entry>) -> Option<Score> {
        if let Some(entry) = known.filter(|e| e.settles(node.depth, node.alpha, node.beta)) {
            return Some(entry.score);
        }
        let guess = evaluate(&self.board);
        if pruning::is_far_behind(guess, node.alpha, node.depth) {
            return Some(self.score_leaf(node));
        }
        let is_safe = !tactics::is_under_threat(&self.board);
        (is_safe && pruning::is_far_ahead(guess, node.beta, node.depth)).then_some(guess)
    }

    fn try_moves(&mut self, node: Node, hint: Option<Point>) -> Entry {
        let mut alpha = node.alpha;
        let mut found = Entry { score: -WIN, bound: Bound::AtMost, depth: node.depth, best: hint };
        self.pickers[node.ply].start(hint);
        while let Some(choice) = self.pickers[node.ply].next(&self.board, &self.history) {
            let rank = self.pickers[node.ply].earlier().len();
            // A position is never called lost while a move is left untried.
            if !is_loss(found.score) && pruning::is_too_late(choice, rank, node.depth) {
                break;
            }
            let next = Node { alpha, ..node.shallower(pruning::cost(&self.board, choice.point)) };
            let score = if rank == 0 {
                self.score_move(choice.point, next)
            } else {
                let reduction = pruning::reduction(choice, rank, node.depth);
                self.score_later_move(choice.point, next, reduction)
            };
            found.score = found.score.max(score);
            if score > alpha {
                (alpha, found.best, found.bound) = (score, Some(choice.point), Bound::Exact);
            }
            if score >= node.beta || self.meter.is_spent() {
                let failed = self.pickers[node.ply].earlier();
                self.history.reward(&self.board, choice.point, failed, node.depth);
                return Entry { bound: Bound::AtLeast, ..found };
            }
        }
        found
    }
}

/// If a win or loss already found is quicker than any that could start here, a bound that says so.
/// The result here is not plain, so no win is under five moves away and no loss under four.
fn outpaced(node: Node) -> Option<Score> {
    let (best, worst) = (win_at(node.ply + 5), loss_at(node.ply + 4));
    if best <= node.alpha {
        Some(best)
    } else if worst >= node.beta {
        Some(worst)
    } else {
        None
    }
}
