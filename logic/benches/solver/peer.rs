//! The game as the `minimax` crate wants it, given every help that its interface has room for:
//! bitboards, forced moves, central moves first, a transposition table and MTD(f).

use std::cmp::Reverse;

use logic::{Rules, Value};
use minimax::{Evaluation, Evaluator, IterativeOptions, IterativeSearch, Strategy, Winner};

/// As large as the solver's own table may grow.
const TABLE_BYTES: usize = 128 << 20;

/// The value of the empty board, which has at most 64 cells.
pub(crate) fn solve(rules: Rules) -> Value {
    let options = IterativeOptions::new().with_table_byte_size(TABLE_BYTES).with_mtdf();
    let mut search = IterativeSearch::new(NoGuess, options);
    let board = Box::leak(Box::new(Board::new(rules)));
    search.set_max_depth(rules.rows() * rules.columns());
    search.choose_move(&State { board, mover: 0, waiter: 0, lost: false });
    match search.root_value() {
        0 => Value::Draw,
        1.. => Value::Win,
        _ => Value::Loss,
    }
}

struct Board {
    /// Every cell's bit and the lines through it, the cells with the most lines first.
    cells: Vec<(u64, Vec<u64>)>,
    lines: Vec<u64>,
}

impl Board {
    fn new(rules: Rules) -> Board {
        let [rows, columns, win] = [rules.rows(), rules.columns(), rules.win()].map(i32::from);
        let bit = |row, column| {
            let on_board = (0..rows).contains(&row) && (0..columns).contains(&column);
            on_board.then(|| 1_u64 << (row * columns + column))
        };
        let lines_from = |cell: i32| {
            [(0, 1), (1, 0), (1, 1), (1, -1)].into_iter().filter_map(move |(down, right)| {
                let (row, column) = (cell / columns, cell % columns);
                (0..win).map(|step| bit(row + step * down, column + step * right)).sum()
            })
        };
        let lines: Vec<u64> = (0..rows * columns).flat_map(lines_from).collect();
        let through = |bit: u64| lines.iter().copied().filter(|line| line & bit != 0).collect();
        let mut cells: Vec<(u64, Vec<u64>)> =
            (0..rows * columns).map(|cell| (1 << cell, through(1 << cell))).collect();
        cells.sort_by_key(|(_, lines)| Reverse(lines.len()));
        Board { cells, lines }
    }

    /// A cell on which the holder of `own` would complete a line.
    fn winning_cell(&self, own: u64, other: u64) -> Option<u64> {
        let mut gaps = self.lines.iter().map(|line| line & !own);
        gaps.find(|&gap| gap & other == 0 && gap & gap.wrapping_sub(1) == 0)
    }
}

#[derive(Clone)]
struct State {
    board: &'static Board,
    mover: u64,
    waiter: u64,
    lost: bool,
}

struct InARow;

impl minimax::Game for InARow {
    type S = State;
    /// A place in [`Board::cells`].
    type M = u8;

    fn generate_moves(state: &State, moves: &mut Vec<u8>) -> Option<Winner> {
        let &State { board, mover, waiter, .. } = state;
        let winner = InARow::get_winner(state);
        if winner.is_none() {
            let forced = board.winning_cell(mover, waiter).or(board.winning_cell(waiter, mover));
            let allowed = forced.unwrap_or(!(mover | waiter));
            let cells = (0..).zip(&board.cells).filter(|(_, (bit, _))| bit & allowed != 0);
            moves.extend(cells.map(|(place, _)| place));
        }
        winner
    }

    fn apply(state: &mut State, place: u8) -> Option<State> {
        let (bit, lines) = &state.board.cells[usize::from(place)];
        let waiter = state.mover | bit;
        let lost = lines.iter().any(|line| line & !waiter == 0);
        Some(State { board: state.board, mover: state.waiter, waiter, lost })
    }

    fn get_winner(state: &State) -> Option<Winner> {
        if state.lost {
            return Some(Winner::PlayerJustMoved);
        }
        let marks = (state.mover | state.waiter).count_ones() as usize;
        (marks == state.board.cells.len()).then_some(Winner::Draw)
    }

    fn zobrist_hash(state: &State) -> u64 {
        let mix = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let hash = mix(mix(mix(state.mover + 1)) ^ state.waiter);
        hash ^ hash >> 32
    }
}

/// A position whose end is out of sight counts as even.
struct NoGuess;

impl Evaluator for NoGuess {
    type G = InARow;

    fn evaluate(&self, _: &State) -> Evaluation {
        0
    }
}
