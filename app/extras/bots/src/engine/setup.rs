//! Positions that are set up rather than played, in which either side may have any number of marks.

use std::cmp::Reverse;

use logic::{Budget, Cell, Computer, DIRECTIONS, Game, Mark, MoveError, Rules};

use super::request::Refusal;

/// Marks on a board, and a side to move.
#[derive(Clone, Debug)]
pub(super) struct Setup {
    rules: Rules,
    /// X's cells, then O's, each in the order given.
    cells: [Vec<Cell>; 2],
    marks: Vec<Option<Mark>>,
    to_move: Mark,
}

/// A run of the winning length that holds the marks of one side at most.
struct OpenLine {
    cells: Vec<Cell>,
    side: Option<Mark>,
    marks: usize,
}

impl Setup {
    /// Checks that each cell is on the board, and is given once. The side to move has `own`; it
    /// is O if it has fewer marks.
    pub(super) fn new(rules: Rules, own: &[Cell], opposing: &[Cell]) -> Result<Setup, Refusal> {
        let to_move = if own.len() < opposing.len() { Mark::O } else { Mark::X };
        let mut cells = [own.to_vec(), opposing.to_vec()];
        cells.rotate_left(to_move.index());
        let mut marks = vec![None; rules.area()];
        for (mark, cell) in in_turn(&cells) {
            let refuse = |reason| Err(Refusal::Move(cell, reason));
            if !rules.contains(cell) {
                return refuse(MoveError::OffBoard(rules.size()));
            }
            if let Some(owner) = marks[rules.index(cell)].replace(mark) {
                return refuse(MoveError::Taken(owner));
            }
        }
        Ok(Setup { rules, cells, marks, to_move })
    }

    /// The computer's move, or `None` if there is a line or no empty cell.
    ///
    /// Where play cannot reach the position, it wins or blocks if it can. Otherwise it searches
    /// with the missing marks put on the cells that matter least.
    pub(super) fn choose_move(
        &self,
        computer: &mut Computer,
        budget: &Budget,
        seed: u64,
    ) -> Option<Cell> {
        let [x, o] = self.cells.each_ref().map(Vec::len);
        let missing = x - o - self.to_move.index();
        if missing == 0 {
            return computer.choose_move(&self.replay(&[])?, budget, seed);
        }
        let win = usize::from(self.rules.win());
        if self.open_lines().any(|line| line.marks == win) {
            return None;
        }
        let completes = |side| {
            let line = self.open_lines().find(|l| l.side == Some(side) && l.marks == win - 1)?;
            line.cells.into_iter().find(|&cell| self.mark_at(cell).is_none())
        };
        let mut empty = self.empty_cells_by_worth();
        let urgent = completes(self.to_move).or_else(|| completes(self.to_move.opponent()));
        let best_guess = empty.first().copied();
        let searched = || {
            let filler = empty.split_off(empty.len().checked_sub(missing)?);
            computer.choose_move(&self.replay(&filler)?, budget, seed)
        };
        urgent.or_else(searched).or(best_guess)
    }

    /// The marks played in turn, with `filler` added to O's. X never has fewer.
    fn replay(&self, filler: &[Cell]) -> Option<Game> {
        let mut cells = self.cells.clone();
        cells[Mark::O.index()].extend(filler);
        Game::from_moves(self.rules, in_turn(&cells).map(|(_, cell)| cell)).ok()
    }

    fn mark_at(&self, cell: Cell) -> Option<Mark> {
        self.marks[self.rules.index(cell)]
    }

    fn open_lines(&self) -> impl Iterator<Item = OpenLine> {
        let win = usize::from(self.rules.win());
        let starts = self.rules.cells().flat_map(|cell| DIRECTIONS.map(|way| (cell, way)));
        starts.filter_map(move |(first, way)| {
            let cells: Vec<Cell> =
                std::iter::once(first).chain(self.rules.ray(first, way)).take(win).collect();
            let marks: Vec<Mark> = cells.iter().filter_map(|&cell| self.mark_at(cell)).collect();
            let side = marks.first().copied();
            let is_open = cells.len() == win && marks.iter().all(|&mark| Some(mark) == side);
            is_open.then_some(OpenLine { cells, side, marks: marks.len() })
        })
    }

    /// The most useful first: those on many open lines, and on well-filled ones.
    fn empty_cells_by_worth(&self) -> Vec<Cell> {
        let mut worth = vec![0_u64; self.marks.len()];
        for OpenLine { cells, marks, .. } in self.open_lines() {
            cells.iter().for_each(|&cell| worth[self.rules.index(cell)] += 1 << (2 * marks));
        }
        let mut empty: Vec<Cell> =
            self.rules.cells().filter(|&cell| self.mark_at(cell).is_none()).collect();
        empty.sort_by_key(|&cell| Reverse(worth[self.rules.index(cell)]));
        empty
    }
}

/// X's cells and O's, alternating for as long as both last.
fn in_turn(cells: &[Vec<Cell>; 2]) -> impl Iterator<Item = (Mark, Cell)> {
    let turns = 0..cells[0].len().max(cells[1].len());
    let moves = turns.flat_map(|turn| Mark::BOTH.map(|mark| (mark, turn)));
    moves.filter_map(|(mark, turn)| Some((mark, *cells[mark.index()].get(turn)?)))
}

#[cfg(test)]
mod tests {
    use logic::Level;

    use super::*;

    #[test]
    fn every_3x3_board_gets_an_empty_cell_and_a_win_or_a_block_comes_first() {
        let cells: Vec<Cell> = Rules::CLASSIC.cells().collect();
        let lines = ["012", "345", "678", "036", "147", "258", "048", "246"];
        let has_line = |marks: &[Cell]| {
            let has = |digit: u8| marks.contains(&cells[usize::from(digit - b'0')]);
            lines.iter().any(|line| line.bytes().all(has))
        };
        for board in 0..3_usize.pow(9) {
            let [empty, own, opposing] = [0, 1, 2].map(|digit| {
                let has = |&index: &u32| board / 3_usize.pow(index) % 3 == digit;
                (0..9).filter(has).map(|index| cells[index as usize]).collect::<Vec<_>>()
            });
            let setup = Setup::new(Rules::CLASSIC, &own, &opposing).unwrap();
            let chosen = setup.choose_move(&mut Computer::new(Level::Best), &Budget::nodes(0), 0);
            if has_line(&own) || has_line(&opposing) || empty.is_empty() {
                assert_eq!(chosen, None, "{setup:?}");
                continue;
            }
            let completing = |marks: &[Cell]| -> Vec<Cell> {
                empty.iter().copied().filter(|&cell| has_line(&[marks, &[cell]].concat())).collect()
            };
            let choices = [completing(&own), completing(&opposing), empty.clone()];
            let fit = choices.iter().find(|cells| !cells.is_empty()).unwrap();
            assert!(fit.contains(&chosen.unwrap()), "{setup:?}");
        }
    }
}
