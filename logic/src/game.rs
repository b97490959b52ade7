//! A game in progress: whose turn it is, which moves are legal, and when it has ended.

use std::fmt;

use crate::rules::DIRECTIONS;
use crate::{Cell, Mark, Rules, Size};

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// One side made a line.
    Won {
        /// Who made it.
        winner: Mark,
        /// Its cells, from one end to the other.
        line: Vec<Cell>,
    },
    /// The board filled with no line.
    Draw,
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    /// The game had already ended.
    #[error("the game is over")]
    GameOver,
    /// It is the turn of the side named here.
    #[error("it is {0}'s turn")]
    OutOfTurn(Mark),
    /// A board of this size has no such cell.
    #[error("that cell is off the {0} board")]
    OffBoard(Size),
    /// The side named here has the cell.
    #[error("that cell is taken by {0}")]
    Taken(Mark),
}

/// The move of a list that [`Game::from_moves`] refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number} ({cell}): {reason}")]
pub struct IllegalMove {
    /// Its place in the list, from 1.
    pub number: usize,
    /// Where it was to be played.
    pub cell: Cell,
    /// Why it was refused.
    pub reason: MoveError,
}

/// A position and the moves that led to it. Only legal play can make one.
///
/// It displays as the board: rows such as `" X |   | O"`, with hyphens between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    marks: Vec<Option<Mark>>,
    moves: Vec<Cell>,
    outcome: Option<Outcome>,
}

impl Game {
    /// The empty board, with X to move.
    pub fn new(rules: Rules) -> Game {
        Game { rules, marks: vec![None; rules.area()], moves: Vec::new(), outcome: None }
    }

    /// The position after these moves, X's first.
    pub fn from_moves(
        rules: Rules,
        cells: impl IntoIterator<Item = Cell>,
    ) -> Result<Game, IllegalMove> {
        let mut game = Game::new(rules);
        for (number, cell) in (1..).zip(cells) {
            game.play(cell).map_err(|reason| IllegalMove { number, cell, reason })?;
        }
        Ok(game)
    }

    /// The board and the line to make.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The moves so far, X's first.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// Whose turn it is, or `None` once the game has ended.
    pub fn to_move(&self) -> Option<Mark> {
        match self.outcome {
            Some(_) => None,
            None => Some(Mark::after(self.moves.len())),
        }
    }

    /// Who has the cell; `None` if it is empty or off the board.
    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        if self.rules.contains(cell) { self.marks[self.rules.index(cell)] } else { None }
    }

    /// The empty cells, row by row.
    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.rules.cells().filter(|&cell| self.mark_at(cell).is_none())
    }

    /// Plays for the side to move. A refused move changes nothing.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.play_as(Mark::after(self.moves.len()), cell)
    }

    /// Plays for `mark`, if it is that side's turn. A refused move changes nothing.
    pub fn play_as(&mut self, mark: Mark, cell: Cell) -> Result<(), MoveError> {
        self.check_move(mark, cell)?;
        self.marks[self.rules.index(cell)] = Some(mark);
        self.moves.push(cell);
        self.outcome = self.outcome_after(cell, mark);
        Ok(())
    }

    /// How the game has ended, now that `mark` has played `cell`.
    fn outcome_after(&self, cell: Cell, mark: Mark) -> Option<Outcome> {
        let has_enough_marks = self.moves.len().div_ceil(2) >= usize::from(self.rules.win());
        // Look for a line first, because a win on the last empty cell is not a draw.
        if has_enough_marks && let Some(line) = self.line_through(cell, mark) {
            return Some(Outcome::Won { winner: mark, line });
        }
        if self.moves.len() == self.rules.area() {
            return Some(Outcome::Draw);
        }
        None
    }

    /// Whether `mark` may play this cell now.
    pub fn check_move(&self, mark: Mark, cell: Cell) -> Result<(), MoveError> {
        self.check_turn(mark)?;
        if !self.rules.contains(cell) {
            return Err(MoveError::OffBoard(self.rules.size()));
        }
        match self.mark_at(cell) {
            Some(owner) => Err(MoveError::Taken(owner)),
            None => Ok(()),
        }
    }

    /// Whether `mark` may move now.
    pub fn check_turn(&self, mark: Mark) -> Result<(), MoveError> {
        match self.to_move() {
            None => Err(MoveError::GameOver),
            Some(to_move) if to_move != mark => Err(MoveError::OutOfTurn(to_move)),
            Some(_) => Ok(()),
        }
    }

    /// Takes back the last move and returns its cell.
    pub fn undo(&mut self) -> Option<Cell> {
        let cell = self.moves.pop()?;
        self.marks[self.rules.index(cell)] = None;
        self.outcome = None;
        Some(cell)
    }

    /// The game as it stood after this many moves.
    pub fn rewound(&self, moves: usize) -> Game {
        let mut earlier = self.clone();
        while earlier.moves.len() > moves {
            earlier.undo();
        }
        earlier
    }

    /// The empty cells on which `mark` would complete a line, whoever is to move.
    pub(crate) fn winning_cells(&self, mark: Mark) -> impl Iterator<Item = Cell> {
        self.empty_cells().filter(move |&cell| self.line_through(cell, mark).is_some())
    }

    /// The winning line that `mark` has through `cell`, counting that cell as its own.
    fn line_through(&self, cell: Cell, mark: Mark) -> Option<Vec<Cell>> {
        for (down, right) in DIRECTIONS {
            let before = || self.run_from(cell, (-down, -right), mark);
            let after = || self.run_from(cell, (down, right), mark);
            let length = before().count() + 1 + after().count();
            if length >= usize::from(self.rules.win()) {
                let mut line = vec![cell];
                line.extend(before());
                line.extend(after());
                line.sort();
                return Some(line);
            }
        }
        None
    }

    /// The cells that `mark` has next to `cell` in one direction, up to the first gap.
    fn run_from(&self, cell: Cell, direction: (i8, i8), mark: Mark) -> impl Iterator<Item = Cell> {
        self.rules.ray(cell, direction).take_while(move |&next| self.mark_at(next) == Some(mark))
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let columns = self.rules.columns();
        let divider = "-".repeat(4 * usize::from(columns) - 1);
        for row in 0..self.rules.rows() {
            if row > 0 {
                write!(f, "\n{divider}\n")?;
            }
            for column in 0..columns {
                if column > 0 {
                    write!(f, " |")?;
                }
                match self.mark_at(Cell::new(row, column)) {
                    Some(mark) => write!(f, " {mark}")?,
                    None => write!(f, "  ")?,
                }
            }
        }
        Ok(())
    }
}
