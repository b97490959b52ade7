//! Games to learn from, as lines of text: `played,best,score` for each move.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::budget::Meter;
use crate::search::alpha_beta::Search;
use crate::search::board::Board;
use crate::search::point::Point;
use crate::search::score::Score;
use crate::search::table::Table;
use crate::search::{deepening, root, tactics};
use crate::{Budget, Cell, Dice, Game, Rules, Size};

const SIDE: u8 = 15;

/// A game that lasts this long has little left to teach.
const LONGEST_GAME: usize = 100;

/// How often a move is picked by chance, so that the poor positions that a search has to judge
/// turn up too.
const EXPLORATION: f64 = 0.08;

/// One move of a game.
#[derive(Clone, Copy, Debug)]
pub(super) struct Turn {
    pub(super) played: Point,
    /// The search's choice and its score; `None` in the opening.
    pub(super) searched: Option<(Point, Score)>,
}

/// Five in a row on 15x15.
pub(super) fn new_game() -> Game {
    let rules = Size::new(SIDE, SIDE).and_then(|size| Rules::new(size, None));
    Game::new(rules.expect("15x15 is a board"))
}

/// Plays one game from a random opening, at `nodes` a move, until its result is plain.
pub fn play(seed: u64, nodes: u64) -> String {
    let mut dice = Dice::seed_from_u64(seed);
    let game = opening(&mut dice);
    let mut words: Vec<String> =
        game.moves().iter().map(|&cell| game.rules().index(cell).to_string()).collect();
    let (mut board, mut table) = (Board::new(&game), Table::new(1 << 20));
    while words.len() < LONGEST_GAME && tactics::plain_result(&board, 0).is_none() {
        let moves = root::moves(&board, board.empty(), &mut dice);
        let whim = moves[..moves.len().min(12)].choose(&mut dice).copied();
        let mut meter = Meter::start(&Budget::nodes(nodes));
        let mut search = Search::new(board, &mut table, &mut meter);
        let (best, score) = deepening::best_of(&mut search, moves);
        let played = whim.filter(|_| dice.random_bool(EXPLORATION)).unwrap_or(best);
        words.push(format!("{played},{best},{score}"));
        board = search.board;
        board.play(played);
    }
    words.join(" ")
}

/// A few marks close together, anywhere on the board.
fn opening(dice: &mut Dice) -> Game {
    const SPREAD: u8 = 6;
    let mut game = new_game();
    let corner = [(); 2].map(|()| dice.random_range(0..=SIDE - SPREAD));
    let marks = dice.random_range(1..=6);
    while game.moves().len() < marks {
        let [row, column] = corner.map(|start| start + dice.random_range(0..SPREAD));
        // A cell that is taken is simply drawn again.
        game.play(Cell::new(row, column)).ok();
    }
    game
}

/// Reads a line that [`play`] wrote.
pub(super) fn parse(line: &str) -> Option<Vec<Turn>> {
    let turn = |word: &str| {
        let (played, searched) = match word.split(',').collect::<Vec<_>>()[..] {
            [played] => (played, None),
            [played, best, score] => (played, Some((best.parse().ok()?, score.parse().ok()?))),
            _ => return None,
        };
        let played = played.parse().ok().filter(|&point| point < usize::from(SIDE).pow(2))?;
        Some(Turn { played, searched })
    };
    line.split_whitespace().map(turn).collect()
}
