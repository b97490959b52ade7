//! The `best` level: exact where it can be, searching where it cannot.

use rand::seq::IndexedRandom;

use crate::budget::Meter;
use crate::{Cell, Dice, Game, minimax, search};

/// The best move in a game that is not over.
pub(crate) fn best_move(game: &Game, meter: &mut Meter, dice: &mut Dice) -> Option<Cell> {
    let cells: Vec<Cell> = game.empty_cells().collect();
    if cells.len() > minimax::REACH {
        return search::best_move(game, &cells, meter, dice);
    }
    let scores = minimax::score_moves(game);
    let top = scores.iter().map(|&(_, score)| score).max()?;
    let equals: Vec<_> = scores.into_iter().filter(|&(_, score)| score == top).collect();
    equals.choose(dice).map(|&(cell, _)| cell)
}
