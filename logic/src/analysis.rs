use rand::SeedableRng;

use crate::budget::Meter;
use crate::{Budget, Cell, Dice, Game, Verdict, best, minimax, search};

/// What the computer makes of a position, for the side to move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// The verdict on the position.
    pub verdict: Verdict,
    /// The move that the `best` level would play.
    pub best: Cell,
    /// The verdict on every empty cell, row by row.
    pub cells: Vec<(Cell, Verdict)>,
}

impl Analysis {
    /// The verdict on one cell; `None` if it is not empty.
    pub fn verdict_on(&self, cell: Cell) -> Option<Verdict> {
        self.cells.iter().find(|&&(at, _)| at == cell).map(|&(_, verdict)| verdict)
    }
}

/// Judges every move within the budget. `None` if the game is over.
pub fn analyze(game: &Game, budget: &Budget, seed: u64) -> Option<Analysis> {
    game.to_move()?;
    let mut meter = Meter::start(budget);
    let best = meter.share(0.5, |m| best::best_move(game, m, &mut Dice::seed_from_u64(seed)))?;
    let empty: Vec<Cell> = game.empty_cells().collect();
    let cells: Vec<(Cell, Verdict)> = if empty.len() <= minimax::REACH {
        minimax::score_moves(game).into_iter().map(|(c, s)| (c, minimax::verdict(s))).collect()
    } else {
        let estimates = search::estimate(game, &empty, &mut meter);
        empty.into_iter().zip(estimates.into_iter().map(Verdict::Estimated)).collect()
    };
    let verdict = cells.iter().find(|&&(cell, _)| cell == best)?.1;
    Some(Analysis { verdict, best, cells })
}
