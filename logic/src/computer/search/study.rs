//! The search as an analysis uses it: several questions about one position, over one table.

use super::alpha_beta::Search;
use super::board::Board;
use super::pattern::Threat;
use super::point::{Point, Points};
use super::progress::Progress;
use super::proof::Prover;
use super::score::{self, Score};
use super::table::Table;
use super::{TABLE_BYTES, deepening, potential, root, strategy, tactics};
use crate::computer::budget::Meter;
use crate::{Cell, Game, Rng};

/// The most moves in a line that is only expected.
const EXPECTED_PLIES: usize = 8;

/// How a move looks after a search.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Outlook {
    pub(crate) cell: Cell,
    pub(super) score: Score,
}

impl Outlook {
    /// From -1 to 1, for the side to move.
    pub(crate) fn estimate(self) -> f32 {
        score::expected_result(self.score)
    }

    pub(crate) fn looks_won(self) -> bool {
        score::is_win(self.score)
    }

    pub(crate) fn looks_lost(self) -> bool {
        score::is_loss(self.score)
    }
}

/// A position of a game that is not over, and what searches have learnt about it.
pub(crate) struct Study {
    board: Board,
    table: Table,
}

impl Study {
    pub(crate) fn new(game: &Game, meter: &Meter) -> Study {
        Study { board: Board::new(game), table: Table::new(meter.table_bytes(TABLE_BYTES)) }
    }

    /// The most promising of `candidates`.
    pub(crate) fn best(
        &mut self,
        candidates: &[Cell],
        meter: &mut Meter,
        rng: &mut Rng,
    ) -> Option<Outlook> {
        let moves =
            root::moves(&self.board, self.points(candidates).into_iter().collect::<Points>(), rng);
        let first = *moves.first()?;
        let mut search = self.search(meter);
        let (point, score) = match deepening::glance(&mut search, first) {
            won if won == score::win_at(1) => (first, won),
            at_a_glance => {
                let (point, score) = deepening::best_of(&mut search, moves);
                (point, score.unwrap_or(at_a_glance))
            }
        };
        Some(Outlook { cell: self.board.cell(point), score })
    }

    /// For each of `cells`, in order, how good it looks for the side to move: from -1 to 1.
    pub(crate) fn estimate(&mut self, cells: &[Cell], meter: &mut Meter) -> Vec<f32> {
        let points = self.points(cells);
        let scores = deepening::score_each(&mut self.search(meter), &points);
        let leanings = potential::leanings(&self.board, &points);
        scores
            .into_iter()
            .zip(leanings)
            .map(|(score, lean)| score::expected_result(score + lean))
            .collect()
    }

    /// The play to the winning move, if a win for the side to move can be proved. `seen` looked won.
    pub(crate) fn prove_win(&mut self, seen: Cell, meter: &mut Meter) -> Option<Vec<Cell>> {
        let seen = self.board.rules().index(seen);
        let strategy =
            Prover::new(&mut self.search(meter), &mut Progress::new()).prove_win(seen)?;
        Some(self.cells(strategy.line()))
    }

    /// The play to the opponent's winning move, if every move can be proved to lose.
    pub(crate) fn prove_loss(&mut self, meter: &mut Meter) -> Option<Vec<Cell>> {
        let answers =
            Prover::new(&mut self.search(meter), &mut Progress::new()).prove_loss(Points::EMPTY)?;
        Some(self.cells(strategy::line_of_defence(&answers)))
    }

    /// `first`, which makes no line, and the play that the searches so far expect after it.
    pub(crate) fn expected_line(&mut self, first: Cell, meter: &mut Meter) -> Vec<Cell> {
        let first = self.board.rules().index(first);
        expected_line(self.search(meter), first)
    }

    fn search<'a>(&'a mut self, meter: &'a mut Meter) -> Search<'a> {
        Search::new(self.board.clone(), &mut self.table, meter)
    }

    fn points(&self, cells: &[Cell]) -> Vec<Point> {
        cells.iter().map(|&cell| self.board.rules().index(cell)).collect()
    }

    fn cells(&self, points: Vec<Point>) -> Vec<Cell> {
        points.into_iter().map(|point| self.board.cell(point)).collect()
    }
}

/// `first`, which makes no line, and the moves after it that the search's table holds.
pub(super) fn expected_line(mut search: Search, first: Point) -> Vec<Cell> {
    let (mut next, mut line) = (Some(first), Vec::new());
    while let Some(point) = next.filter(|_| line.len() < EXPECTED_PLIES) {
        line.push(point);
        search.board.play(point);
        let board = &search.board;
        if let Some(win) = board.making(board.to_move(), Threat::Five).next() {
            line.push(win);
            break;
        }
        next = tactics::forced_block(board).or_else(|| search.known_best());
    }
    line.into_iter().map(|point| search.board.cell(point)).collect()
}
