use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::budget::Meter;
use crate::{Budget, Cell, Dice, Game, Level, best};

/// The computer's move, or `None` if the game is over. `seed` picks among equally good moves.
pub fn choose_move(game: &Game, level: Level, budget: &Budget, seed: u64) -> Option<Cell> {
    game.to_move()?;
    let mut dice = Dice::seed_from_u64(seed);
    let slips = match level {
        Level::Easy => 0.8,
        Level::Medium => 0.2,
        Level::Best => 0.0,
    };
    if dice.random_bool(slips) {
        return game.empty_cells().choose(&mut dice);
    }
    best::best_move(game, &mut Meter::start(budget), &mut dice)
}
