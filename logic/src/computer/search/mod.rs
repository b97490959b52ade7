//! The search for boards too large to solve. Only what has passed through [`proof`] is proved.
//!
//! From the bottom up, which is a good order to read it in:
//!
//! - **Seeing:** [`shape`] names what a move makes on one line, [`pattern`] on all four, and
//!   [`board`] keeps that up to date for every cell, on the bits of [`lines`].
//! - **Judging:** [`tactics`] reads off what is forced, [`evaluation`] guesses at the rest, and
//!   [`ordering`] guesses the best move, partly by [`closeness`]. Both guesses use the fitted [`weights`].
//! - **Looking ahead:** [`alpha_beta`], with a [`table`], the bets in [`pruning`] and a search of
//!   [`fours`] at its leaves, is run ever deeper by [`deepening`] on the moves from [`root`].
//! - **Explaining:** [`study`] ranks moves for an analysis, and [`proof`] checks a win that was seen.
//!   [`long`] does both in short steps, for the judge.

mod alpha_beta;
mod board;
mod closeness;
mod deepening;
mod evaluation;
mod fours;
mod lines;
mod long;
mod model;
mod ordering;
mod pattern;
mod point;
mod potential;
mod progress;
mod proof;
mod pruning;
mod root;
mod score;
mod shape;
mod strategy;
mod study;
mod table;
mod tactics;
#[cfg(test)]
mod tests;
mod threat_names;
pub mod tuning;
#[rustfmt::skip]
mod weights;

use self::alpha_beta::Search;
use self::board::Board;
pub(crate) use self::long::{LongProof, LongSearch, Proving};
pub(crate) use self::study::{Outlook, Study};
use self::table::Table;
pub(crate) use self::threat_names::{has_room, threats_of_move};
use crate::computer::budget::Meter;
use crate::{Cell, Game, Rng};

const TABLE_BYTES: usize = 8 << 20;

/// What one search leaves for the next, which will meet many of the same positions.
#[derive(Debug, Default)]
pub(crate) struct Memory(Option<Table>);

impl Memory {
    /// [`best_move`], starting from what earlier searches found.
    pub(crate) fn best_move(
        &mut self,
        game: &Game,
        candidates: &[Cell],
        meter: &mut Meter,
        rng: &mut Rng,
    ) -> Option<Cell> {
        game.to_move()?;
        let board = Board::new(game);
        let allowed = candidates.iter().map(|&cell| game.rules().index(cell)).collect();
        let moves = root::moves(&board, allowed, rng);
        if moves.len() < 2 {
            return moves.first().map(|&point| board.cell(point));
        }
        let mut search = self.search(board, meter);
        let (point, _) = deepening::best_of(&mut search, moves);
        Some(search.board.cell(point))
    }

    fn search<'a>(&'a mut self, board: Board, meter: &'a mut Meter) -> Search<'a> {
        let table = self.0.get_or_insert_with(|| Table::new(meter.table_bytes(TABLE_BYTES)));
        Search::new(board, table, meter)
    }
}

/// The most promising of `candidates`, which are empty cells of a game that is not over.
pub(crate) fn best_move(
    game: &Game,
    candidates: &[Cell],
    meter: &mut Meter,
    rng: &mut Rng,
) -> Option<Cell> {
    Memory::default().best_move(game, candidates, meter, rng)
}
