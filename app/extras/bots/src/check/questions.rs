//! The positions of an exam, each with the proved value of every move.

use std::collections::HashSet;

use logic::{Budget, Cell, Game, Mark, Rules, Value};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

/// How many positions a sample has.
const SAMPLE_SIZE: usize = 300;

/// The search for one position of a sample. A position that needs more is left out.
const NODES_TO_PROVE: u64 = 50_000;

#[derive(Debug)]
pub(super) struct Question {
    pub(super) game: Game,
    /// The value of the position for the side to move, which is that of its best move.
    pub(super) value: Value,
    /// The value of each empty cell, row by row.
    moves: Vec<(Cell, Value)>,
}

impl Question {
    /// `None` if the game is over, or the value of some move cannot be proved.
    fn new(game: Game) -> Option<Question> {
        let analysis = logic::analyze(&game, &Budget::nodes(NODES_TO_PROVE), 0)?;
        let proved = analysis.cells.iter().map(|&(cell, verdict)| Some((cell, verdict.value()?)));
        let moves: Vec<(Cell, Value)> = proved.collect::<Option<_>>()?;
        let value = moves.iter().map(|&(_, value)| value).max()?;
        Some(Question { game, value, moves })
    }

    /// `None` if the move is illegal.
    pub(super) fn value_of(&self, cell: Cell) -> Option<Value> {
        self.moves.iter().find(|&&(at, _)| at == cell).map(|&(_, value)| value)
    }

    /// Every move that keeps the value.
    pub(super) fn best(&self) -> Vec<Cell> {
        let keeping = self.moves.iter().filter(|&&(_, value)| value == self.value);
        keeping.map(|&(cell, _)| cell).collect()
    }

    /// Whether no move is worse than this one.
    pub(super) fn is_worst(&self, cell: Cell) -> bool {
        self.value_of(cell).is_some_and(|own| self.moves.iter().all(|&(_, value)| own <= value))
    }

    /// How often a move that is drawn at random is right, from 0 to 1.
    pub(super) fn chance(&self) -> f64 {
        self.best().len() as f64 / self.moves.len() as f64
    }

    pub(super) fn is_decisive(&self) -> bool {
        self.moves.iter().any(|&(_, value)| value < self.value)
    }
}

/// The marks on a board of up to 32 cells, whatever the order in which they were played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Position {
    x: u32,
    o: u32,
}

impl Position {
    pub(super) fn of(game: &Game) -> Position {
        let mut position = Position::default();
        for (number, cell) in game.moves().iter().enumerate() {
            let bit = 1 << (cell.row() * game.rules().columns() + cell.column());
            match Mark::after(number) {
                Mark::X => position.x |= bit,
                Mark::O => position.o |= bit,
            }
        }
        position
    }
}

/// The game after one more move, if that is legal.
pub(super) fn after(game: &Game, cell: Cell) -> Option<Game> {
    let mut next = game.clone();
    next.play(cell).ok().map(|()| next)
}

/// Every unfinished position that legal play can reach.
pub(super) fn all(rules: Rules) -> Vec<Question> {
    let mut seen = HashSet::new();
    let mut waiting = vec![Game::new(rules)];
    let mut questions = Vec::new();
    while let Some(game) = waiting.pop() {
        let next = game.empty_cells().filter_map(|cell| after(&game, cell));
        waiting.extend(next.filter(|next| seen.insert(Position::of(next))));
        questions.extend(Question::new(game));
    }
    questions
}

/// Different positions, each from somewhere in a game of random moves.
pub(super) fn sample(rules: Rules, seed: u64) -> Vec<Question> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut cells: Vec<Cell> = rules.cells().collect();
    let draw = || {
        cells.shuffle(&mut rng);
        let mut game = Game::new(rules);
        for &cell in &cells {
            // Once the game is over, the rest are refused.
            game.play(cell).ok();
        }
        game.rewound(rng.random_range(0..game.moves().len()))
    };
    let mut seen = HashSet::new();
    let different = std::iter::repeat_with(draw).filter(|game| seen.insert(Position::of(game)));
    different.filter_map(Question::new).take(SAMPLE_SIZE).collect()
}
