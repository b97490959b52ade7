//! Games of the search against itself, and their form as lines of text.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::computer::budget::Meter;
use crate::computer::search::alpha_beta::Search;
use crate::computer::search::board::Board;
use crate::computer::search::pattern::Patterns;
use crate::computer::search::point::Point;
use crate::computer::search::score::Score;
use crate::computer::search::table::Table;
use crate::computer::search::{deepening, root, tactics};
use crate::{Budget, Cell, Game, Rng, Rules, Size};

const SIDE: u8 = 15;

/// A game that lasts this long has little left to teach.
const MAX_GAME: usize = 100;

/// How often a move is picked at random, so that the poor positions that a search has to judge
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

/// Plays one game from a random opening, at `nodes` a move, until its result needs no search.
pub(super) fn play(seed: u64, nodes: u64, patterns: &'static Patterns) -> Vec<Turn> {
    let mut rng = Rng::seed_from_u64(seed);
    let game = opening(&mut rng);
    let opening_turn = |&cell| Turn { played: game.rules().index(cell), searched: None };
    let mut turns: Vec<Turn> = game.moves().iter().map(opening_turn).collect();
    let (mut board, mut table) = (Board::with_patterns(&game, patterns), Table::new(1 << 20));
    while turns.len() < MAX_GAME && tactics::static_result(&board, 0).is_none() {
        let moves = root::moves(&board, board.empty(), &mut rng);
        let random_move = moves[..moves.len().min(12)].choose(&mut rng).copied();
        let mut meter = Meter::start(&Budget::nodes(nodes));
        let mut search = Search::new(board, &mut table, &mut meter);
        let (best, score) = deepening::best_of(&mut search, moves);
        let played = random_move.filter(|_| rng.random_bool(EXPLORATION)).unwrap_or(best);
        turns.push(Turn { played, searched: Some((best, score.unwrap_or(0))) });
        board = search.board;
        board.play(played);
    }
    turns
}

/// A few marks close together, anywhere on the board.
fn opening(rng: &mut Rng) -> Game {
    const SPREAD: u8 = 6;
    let mut game = new_game();
    let corner = [(); 2].map(|()| rng.random_range(0..=SIDE - SPREAD));
    let marks = rng.random_range(1..=6);
    while game.moves().len() < marks {
        let [row, column] = corner.map(|start| start + rng.random_range(0..SPREAD));
        // A cell that is taken is simply drawn again.
        game.play(Cell::new(row, column)).ok();
    }
    game
}

/// A word for each move: `played,best,score`, or only `played` in the opening.
pub(super) fn to_line(turns: &[Turn]) -> String {
    let word = |&Turn { played, searched }| match searched {
        Some((best, score)) => format!("{played},{best},{score}"),
        None => played.to_string(),
    };
    turns.iter().map(word).collect::<Vec<_>>().join(" ")
}

/// Reads a line that [`to_line`] wrote.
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
