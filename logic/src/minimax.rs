//! Minimax with alpha-beta pruning, as in the textbook. It picks the computer's move on 3x3.
//!
//! A score is always for the side to move, so one function serves both sides: what is good for
//! my opponent is as bad for me (the *negamax* form). It looks to the end of every game, so it
//! is perfect, and too slow beyond about ten empty cells.

use crate::{Cell, Game, Outcome};

/// With this many empty cells or fewer, the whole tree takes a few milliseconds.
pub(crate) const MAX_EMPTY_CELLS: usize = 9;

/// A win scores this, less the moves it takes: a quick win beats a slow one, and a slow loss
/// beats a quick one. A draw scores 0.
pub(crate) const WIN: i16 = 1000;

/// The exact score of every empty cell, for the side to move. The highest is the best move.
pub(crate) fn score_moves(game: &Game) -> Vec<(Cell, i16)> {
    let mut game = game.clone();
    let cells: Vec<Cell> = game.empty_cells().collect();
    let mut scores = Vec::new();
    for &cell in &cells {
        // Each move starts with no bounds, so that equally good moves get equal scores.
        if let Some(score) = score_move(&mut game, &cells, cell, 1, -WIN, WIN) {
            scores.push((cell, score));
        }
    }
    scores
}

/// The moves that share the highest of these scores.
pub(crate) fn best_moves(scores: &[(Cell, i16)]) -> Vec<Cell> {
    let highest = scores.iter().map(|&(_, score)| score).max();
    let mut best = Vec::new();
    for &(cell, score) in scores {
        if Some(score) == highest {
            best.push(cell);
        }
    }
    best
}

/// Plays `cell` as move number `ply`, scores it and takes it back. `None` if it is taken.
fn score_move(
    game: &mut Game,
    cells: &[Cell],
    cell: Cell,
    ply: i16,
    alpha: i16,
    beta: i16,
) -> Option<i16> {
    game.play(cell).ok()?;
    let score = match game.outcome() {
        Some(Outcome::Won { .. }) => WIN - ply,
        Some(Outcome::Draw) => 0,
        None => -best_score(game, cells, ply + 1, -beta, -alpha),
    };
    game.undo();
    Some(score)
}

/// The best that the side to move can force. It already has `alpha` some other way, and the
/// opponent can hold it to `beta` some other way.
fn best_score(game: &mut Game, cells: &[Cell], ply: i16, mut alpha: i16, beta: i16) -> i16 {
    for &cell in cells {
        let Some(score) = score_move(game, cells, cell, ply, alpha, beta) else { continue };
        alpha = alpha.max(score);
        if alpha >= beta {
            // The opponent will never let the game come here, so the other moves do not matter.
            break;
        }
    }
    alpha
}
