//! Iterative deepening: search one move deep, then two, and so on until the budget is spent.
//!
//! There is always an answer at hand, and each round orders the moves for the next.

use super::alpha_beta::{Depth, Node, Search};
use super::evaluation::evaluate;
use super::ordering::Choice;
use super::pattern::Threat;
use super::point::Point;
use super::score::{MAX_EVALUATION, Score, WIN, is_decided, is_loss, is_win, win_at};
use super::{pruning, tactics};

const DEEPEST: u8 = 60;

/// Rounds spent on looking for a quicker win, or a way out of a loss, once one is found.
const ROUNDS_TO_CONFIRM: u8 = 4;

/// How far a round's score is expected to stray from the last one's.
const ASPIRATION: Score = 35;

/// The rounds so far. If the budget runs out, a later search can take them up again.
#[derive(Debug)]
pub(super) struct Rounds {
    /// The best comes first. They are not empty.
    moves: Vec<Point>,
    finished: u8,
    score: Option<Score>,
}

impl Rounds {
    /// `moves` are not empty, and come likeliest first.
    pub(super) fn new(moves: Vec<Point>) -> Rounds {
        Rounds { moves, finished: 0, score: None }
    }

    /// The best move, and its score if a round was finished.
    pub(super) fn best(&self) -> (Point, Option<Score>) {
        (self.moves[0], self.score)
    }

    /// Searches one move deeper, and returns the score. `None` if the budget ran out first, or if
    /// there is no deeper to go.
    pub(super) fn deepen(&mut self, search: &mut Search) -> Option<Score> {
        if self.finished == deepest(search) {
            return None;
        }
        let depth = self.finished + 1;
        let score = aspire(search, &mut self.moves, depth.into(), self.score.unwrap_or(0))?;
        self.finished = depth;
        self.score = Some(score);
        self.score
    }
}

/// The best of `moves`, which are not empty and come likeliest first, and its score if a round
/// was finished.
pub(super) fn best_of(search: &mut Search, moves: Vec<Point>) -> (Point, Option<Score>) {
    let (mut rounds, mut decided_rounds) = (Rounds::new(moves), 0);
    while let Some(score) = rounds.deepen(search) {
        decided_rounds = if is_decided(score) { decided_rounds + 1 } else { 0 };
        if decided_rounds > ROUNDS_TO_CONFIRM {
            break;
        }
    }
    rounds.best()
}

/// The first of `moves` that is seen to win, if one is within about `nodes`.
pub(super) fn first_win(search: &mut Search, mut moves: Vec<Point>, nodes: u64) -> Option<Point> {
    if let Some(at) =
        search.known_best().and_then(|best| moves.iter().position(|&point| point == best))
    {
        moves[..=at].rotate_right(1);
    }
    let (limit, mut score) = (search.meter.nodes().saturating_add(nodes), 0);
    for depth in 1..=deepest(search) {
        if moves.is_empty() || is_loss(score) || search.meter.nodes() >= limit {
            break;
        }
        let window = Node { beta: MAX_EVALUATION + 1, ..Node::root(Depth::from(depth) - 1.0) };
        score = try_root_moves(search, &mut moves, window)?;
        if is_win(score) {
            return Some(moves[0]);
        }
    }
    None
}

/// The score of each of `moves`, from the deepest round that the budget let finish.
pub(super) fn score_each(search: &mut Search, moves: &[Point]) -> Vec<Score> {
    let mut scores: Vec<Score> = moves.iter().map(|&point| glance(search, point)).collect();
    for depth in 0..deepest(search) {
        let deeper = |(&point, &score): (&Point, &Score)| {
            if is_decided(score) {
                return Some(score);
            }
            let score = search.score_move(point, Node::root(depth.into()));
            (!search.meter.is_spent()).then_some(score)
        };
        let Some(round) = moves.iter().zip(&scores).map(deeper).collect() else { break };
        scores = round;
    }
    scores
}

/// A move's score with no search at all.
pub(super) fn glance(search: &mut Search, point: Point) -> Score {
    let board = &mut search.board;
    if board.pattern(point, board.to_move()).threat == Threat::Five {
        return win_at(1);
    }
    board.play(point);
    let score = -tactics::static_result(board, 1).unwrap_or_else(|| evaluate(board));
    board.undo();
    score
}

/// Reductions eat depth, so seeing to the end takes more rounds than there are empty cells.
fn deepest(search: &Search) -> u8 {
    (2 * search.board.empty().len()).min(DEEPEST.into()) as u8
}

/// One round. A narrow window around the `expected` score is quicker, and is widened if wrong.
fn aspire(
    search: &mut Search,
    moves: &mut [Point],
    depth: Depth,
    expected: Score,
) -> Option<Score> {
    let mut margin = if depth < 4.0 || is_decided(expected) { 2 * WIN } else { ASPIRATION };
    let (mut alpha, mut beta) = ((expected - margin).max(-WIN), (expected + margin).min(WIN));
    loop {
        let score = try_root_moves(search, moves, Node { alpha, beta, ..Node::root(depth - 1.0) })?;
        margin *= 2;
        if score <= alpha {
            alpha = if is_loss(score) { -WIN } else { (score - margin).max(-WIN) };
        } else if score >= beta {
            beta = if is_win(score) { WIN } else { (score + margin).min(WIN) };
        } else {
            return Some(score);
        }
    }
}

/// Brings the best move to the front, even if the budget runs out before the last is tried.
fn try_root_moves(search: &mut Search, moves: &mut [Point], mut node: Node) -> Option<Score> {
    let mut best = -WIN;
    for rank in 0..moves.len() {
        let point = moves[rank];
        let score = if rank == 0 {
            search.score_move(point, node)
        } else {
            let reduction = pruning::reduction(Choice { point, doubt: 0.0 }, rank, node.depth);
            search.score_later_move(point, node, reduction)
        };
        if search.meter.is_spent() {
            return None;
        }
        best = best.max(score);
        if score > node.alpha {
            node.alpha = score;
            moves[..=rank].rotate_right(1);
        }
        if score >= node.beta {
            break;
        }
    }
    Some(best)
}
