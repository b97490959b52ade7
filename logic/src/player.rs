//! The computer player at each level.

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use crate::budget::Meter;
use crate::{Budget, Cell, Dice, Game, Level, Mark, best, search};

/// How often `easy` notices that it can win, and that it must block.
const EASY_SEES_WIN: f64 = 0.3;
const EASY_SEES_BLOCK: f64 = 0.1;

/// How often `easy` otherwise plays next to some mark, and not just anywhere.
const EASY_KEEPS_CLOSE: f64 = 0.7;

/// How often `medium` moves without looking ahead.
const MEDIUM_SLIPS: f64 = 0.25;

/// How many positions `medium` looks at otherwise: enough for a fork, not for a long plan.
const MEDIUM_NODES: u64 = 500;

/// The computer's move, or `None` if the game is over. `seed` picks among equally good moves.
pub fn choose_move(game: &Game, level: Level, budget: &Budget, seed: u64) -> Option<Cell> {
    let mark = game.to_move()?;
    let mut dice = Dice::seed_from_u64(seed);
    match level {
        Level::Easy => easy(game, mark, &mut dice),
        Level::Medium => medium(game, mark, budget, &mut dice),
        Level::Best => best::best_move(game, &mut Meter::start(budget), &mut dice),
    }
}

/// Has no plan, and often overlooks what is in front of it.
fn easy(game: &Game, mark: Mark, dice: &mut Dice) -> Option<Cell> {
    let win = game.winning_cells(mark).next().filter(|_| dice.random_bool(EASY_SEES_WIN));
    let block = game.winning_cells(mark.opponent()).next();
    let block = block.filter(|_| dice.random_bool(EASY_SEES_BLOCK));
    let anchor = game.moves().choose(dice).copied().filter(|_| dice.random_bool(EASY_KEEPS_CLOSE));
    win.or(block).or_else(|| beside(game, anchor, dice))
}

/// Never misses a win or a block, but now and then is too taken up with its own line to see a
/// fork coming.
fn medium(game: &Game, mark: Mark, budget: &Budget, dice: &mut Dice) -> Option<Cell> {
    if dice.random_bool(MEDIUM_SLIPS) {
        let urgent = game.winning_cells(mark).chain(game.winning_cells(mark.opponent())).next();
        return urgent.or_else(|| beside(game, game.moves().iter().rev().nth(1).copied(), dice));
    }
    let cells: Vec<Cell> = game.empty_cells().collect();
    search::best_move(game, &cells, &mut Meter::start(&budget.at_most(MEDIUM_NODES)), dice)
}

/// Any empty cell that touches `anchor`, or failing that any empty cell.
fn beside(game: &Game, anchor: Option<Cell>, dice: &mut Dice) -> Option<Cell> {
    let touches = |cell: &Cell| {
        anchor.is_some_and(|anchor| {
            cell.row().abs_diff(anchor.row()) <= 1 && cell.column().abs_diff(anchor.column()) <= 1
        })
    };
    let touching: Vec<Cell> = game.empty_cells().filter(touches).collect();
    touching.choose(dice).copied().or_else(|| game.empty_cells().choose(dice))
}
