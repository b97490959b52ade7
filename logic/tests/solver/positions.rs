//! Ways to set up a game.

use logic::{Cell, Game, Outcome, Rules, Size};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

pub(crate) fn rules(rows: u8, columns: u8, win: u8) -> Rules {
    Rules::new(Size::new(rows, columns).expect("a legal size"), Some(win)).expect("a legal line")
}

pub(crate) fn game_after(rules: Rules, moves: &[(u8, u8)]) -> Game {
    let mut game = Game::new(rules);
    for &(row, column) in moves {
        game.play(Cell::new(row, column)).expect("a legal move");
    }
    game
}

/// Random moves that do not end the game, until `empty` cells are left or no such move is.
/// A `quiet` game makes no threats either, so that its value is not plain at a glance.
pub(crate) fn random_game(rules: Rules, empty: usize, quiet: bool, seed: u64) -> Game {
    let mut game = Game::new(rules);
    let mut cells: Vec<Cell> = rules.cells().collect();
    cells.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
    while cells.len() > empty {
        let suits = |&cell: &Cell| {
            game.play(cell).expect("an empty cell");
            let suits = game.outcome().is_none() && !(quiet && leaves_a_threat(&mut game));
            game.undo();
            suits
        };
        let Some(place) = cells.iter().position(suits) else { break };
        game.play(cells.swap_remove(place)).expect("an empty cell");
    }
    game
}

/// Whether the side that has just moved could win if it moved again.
fn leaves_a_threat(game: &mut Game) -> bool {
    let cells: Vec<Cell> = game.empty_cells().collect();
    let mut wins_after = |reply: Cell, cell: Cell| {
        let played = [reply, cell].iter().take_while(|&&cell| game.play(cell).is_ok()).count();
        let wins = matches!(game.outcome(), Some(Outcome::Won { .. }));
        (0..played).for_each(|_| _ = game.undo());
        wins
    };
    cells.iter().zip(cells.iter().cycle().skip(1)).any(|(&cell, &reply)| wins_after(reply, cell))
}
