//! The search for boards too large to prove. Nothing it says is a proof.

use rand::seq::IndexedRandom;

use crate::budget::Meter;
use crate::{Cell, Dice, Game};

/// The most promising of `candidates`, which are empty cells of a game that is not over.
pub(crate) fn best_move(
    game: &Game,
    candidates: &[Cell],
    _meter: &mut Meter,
    dice: &mut Dice,
) -> Option<Cell> {
    let mark = game.to_move()?;
    let mut urgent = game.winning_cells(mark).chain(game.winning_cells(mark.opponent()));
    urgent.find(|cell| candidates.contains(cell)).or_else(|| candidates.choose(dice).copied())
}

/// For each of `cells`, in order, how good it looks for the side to move: from -1 to 1.
pub(crate) fn estimate(game: &Game, cells: &[Cell], _meter: &mut Meter) -> Vec<f32> {
    let wins: Vec<Cell> = game.to_move().into_iter().flat_map(|m| game.winning_cells(m)).collect();
    cells.iter().map(|cell| if wins.contains(cell) { 1.0 } else { 0.0 }).collect()
}
