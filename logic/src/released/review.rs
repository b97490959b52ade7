use std::collections::HashMap;

use crate::{Analysis, Cell, Game, Slip};

/// Compares analyses that the caller makes of a game's positions. Use a [`Judge`](crate::Judge)
/// instead, which also tests the moves that it recommends.
///
/// It does no search itself, so the caller chooses the thread and the budget: ask for the
/// [next position](Review::next_position), analyze it, and [insert](Review::insert) the analysis.
/// A position is known by the moves that led to it, so one review serves one board and line.
#[derive(Clone, Debug, Default)]
pub struct Review {
    analyses: HashMap<Vec<Cell>, Analysis>,
}

impl Review {
    /// Keeps the analysis of the position after `moves`.
    pub fn insert(&mut self, moves: Vec<Cell>, analysis: Analysis) {
        self.analyses.insert(moves, analysis);
    }

    /// The analysis of the position after `moves`, if there is one yet.
    pub fn analysis(&self, moves: &[Cell]) -> Option<&Analysis> {
        self.analyses.get(moves)
    }

    /// The moves that lead to the next position to analyze, for a reader who is looking at the
    /// game after `at` moves. The two positions around that move come first, and then the rest,
    /// from the end back, where proofs are quickest. `None` once all are analyzed.
    pub fn next_position<'a>(&self, game: &'a Game, at: usize) -> Option<&'a [Cell]> {
        let end = game.moves().len();
        let order = [at.saturating_sub(1), at].into_iter().chain((0..=end).rev());
        order
            .filter(|&played| played < end || game.to_move().is_some())
            .filter_map(|played| game.moves().get(..played))
            .find(|&moves| self.analysis(moves).is_none())
    }

    /// How many of a game's positions have been analyzed, and how many it has.
    pub fn progress(&self, game: &Game) -> (usize, usize) {
        let positions = game.moves().len() + usize::from(game.to_move().is_some());
        let is_done = |&played: &usize| self.analysis(&game.moves()[..played]).is_some();
        ((0..positions).filter(is_done).count(), positions)
    }

    /// How the last of these moves changed the result, as far as is known yet.
    pub fn slip(&self, moves: &[Cell]) -> Option<Slip> {
        let (&played, before) = moves.split_last()?;
        Slip::find(self.analysis(before)?, played, self.analysis(moves))
    }

    /// The number, from 1, of the first known slip after move `at`. It wraps round to the start.
    pub fn next_slip(&self, game: &Game, at: usize) -> Option<usize> {
        let moves = game.moves();
        let mut slips = (1..=moves.len()).filter(|&number| self.slip(&moves[..number]).is_some());
        slips.clone().find(|&number| number > at).or_else(|| slips.next())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Budget, Rules, Value, analyze, parse_cells};

    fn game(moves: &str) -> Game {
        let cells = parse_cells(moves).unwrap().into_iter().map(|typed| typed.cell().unwrap());
        Game::from_moves(Rules::CLASSIC, cells).unwrap()
    }

    /// The finished review, and the lengths of the positions in the order that it asked for them.
    fn review(game: &Game, at: usize) -> (Review, Vec<usize>) {
        let (mut review, mut order) = (Review::default(), Vec::new());
        while let Some(moves) = review.next_position(game, at) {
            let position = Game::from_moves(game.rules(), moves.iter().copied()).unwrap();
            review.insert(moves.to_vec(), analyze(&position, &Budget::unlimited(), 0).unwrap());
            order.push(moves.len());
        }
        (review, order)
    }

    #[test]
    fn it_finds_the_move_that_lost_and_what_was_better() {
        let game = game("1 1  2 1  1 2  2 2  1 3");
        assert_eq!(Review::default().next_slip(&game, 0), None);
        let (review, order) = review(&game, 2);
        assert_eq!(order, [1, 2, 4, 3, 0]);
        assert_eq!([0, 2, 5].map(|at| review.next_slip(&game, at)), [Some(2); 3]);
        let slip = review.slip(&game.moves()[..2]).unwrap();
        assert_eq!((slip.had, slip.left), (Some(Value::Draw), Some(Value::Loss)));
        assert_eq!(slip.better, Cell::new(1, 1));
    }

    #[test]
    fn it_steps_through_several_slips_and_wraps_round() {
        // O's edge loses, and X's reply gives the win back.
        let game = game("1 1  1 2  1 3");
        let (review, _) = review(&game, 99);
        assert_eq!([0, 2, 3].map(|at| review.next_slip(&game, at)), [Some(2), Some(3), Some(2)]);
    }

    #[test]
    fn perfect_play_has_no_slip() {
        let game = game("2 2  1 1  3 3  1 3  1 2  3 2  2 1  2 3  3 1");
        assert_eq!(review(&game, 0).0.next_slip(&game, 0), None);
    }
}
