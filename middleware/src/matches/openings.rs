//! Where a match's games start. On a large board the first mover should win, and two players
//! that leave nothing to chance would play one game over and over; even openings cure both.

use std::path::Path;

use backend::{Problem, quoted};
use logic::{Budget, Cell, Game, ParseCellError, Rules, TypedCell, Verdict};
use rand::{Rng, RngExt};

use crate::Error;

/// The largest file of openings, in bytes.
const LARGEST: u64 = 1024 * 1024;

/// An opening is made up within a square of this side, on boards that are wider still.
const SPREAD: u8 = 7;

/// Of this many random openings the most even is played, judged by a search of so many nodes.
const SAMPLES: usize = 8;
const NODES_TO_JUDGE: u64 = 20_000;

/// The positions from which games start, each played twice with the marks changed.
#[derive(Clone, Debug)]
pub struct Openings {
    rules: Rules,
    /// If there are none, they are made up.
    listed: Vec<Game>,
}

impl Openings {
    /// Even openings drawn from the match's seed; on a small board or a short line, the empty board.
    pub fn made_up(rules: Rules) -> Openings {
        Openings { rules, listed: Vec::new() }
    }

    /// Reads one opening a line: each move's row and column, from 1. `#` starts a comment.
    pub fn from_file(path: &Path, rules: Rules) -> Result<Openings, Error> {
        let bytes = backend::read_file(path, LARGEST)?;
        let bytes = bytes.ok_or_else(|| Error::Missing(path.to_owned()))?;
        backend::decode(&bytes, None)
            .and_then(|decoded| Openings::parse(&decoded.text, rules))
            .map_err(|problem| Error::invalid(path, problem))
    }

    pub(super) fn parse(text: &str, rules: Rules) -> Result<Openings, Problem> {
        let mut listed = Vec::new();
        for (number, line) in (1..).zip(text.lines()) {
            let moves = line.split_once('#').map_or(line, |(moves, _)| moves);
            let game = replay(moves, rules).map_err(|why| problem(Some(number), why))?;
            listed.extend(Some(game).filter(|game| !game.moves().is_empty()));
        }
        if listed.is_empty() {
            return Err(problem(
                None,
                "there is no opening here; one looks like `8 8  7 9`".into(),
            ));
        }
        Ok(Openings { rules, listed })
    }

    /// The opening for a pair of games. A list that runs out starts again.
    pub(super) fn get(&self, pair: usize, dice: &mut impl Rng) -> Game {
        if !self.listed.is_empty() {
            return self.listed[pair % self.listed.len()].clone();
        }
        if self.rules.rows().min(self.rules.columns()) <= SPREAD || self.rules.win() < 5 {
            return Game::new(self.rules);
        }
        let samples =
            (0..SAMPLES).map(|_| scatter(self.rules, dice)).map(|game| (tilt(&game), game));
        let evenest = samples.min_by(|a, b| a.0.total_cmp(&b.0));
        evenest.map_or_else(|| Game::new(self.rules), |(_, game)| game)
    }
}

fn problem(line: Option<u32>, message: String) -> Problem {
    Problem::new("bad_opening", line, message)
}

fn replay(moves: &str, rules: Rules) -> Result<Game, String> {
    let cells = logic::parse_cells(moves).map_err(|error| match error {
        ParseCellError::NotANumber(word) => format!("{} is not a number", quoted(&word)),
        _ => "the last move has no column".to_owned(),
    })?;
    let mut game = Game::new(rules);
    for typed @ TypedCell { row, column, .. } in cells {
        let refused = |why: &dyn std::fmt::Display| format!("row {row}, column {column}: {why}");
        let cell = typed.cell().ok_or_else(|| refused(&"cells count from 1"))?;
        game.play(cell).map_err(|why| refused(&why))?;
    }
    game.to_move().ok_or("this opening leaves nothing to play")?;
    Ok(game)
}

/// A few marks at random, not far from each other.
fn scatter(rules: Rules, dice: &mut impl Rng) -> Game {
    let corner = [rules.rows(), rules.columns()].map(|side| dice.random_range(0..=side - SPREAD));
    let (mut game, marks) = (Game::new(rules), dice.random_range(3..=5));
    while game.moves().len() < marks {
        let [row, column] = corner.map(|start| start + dice.random_range(0..SPREAD));
        // A cell that is taken is simply drawn again.
        game.play(Cell::new(row, column)).ok();
    }
    game
}

/// How far a position is from even, from 0 to 1.
fn tilt(game: &Game) -> f32 {
    match logic::analyze(game, &Budget::nodes(NODES_TO_JUDGE), 0).map(|found| found.verdict) {
        Some(Verdict::Estimated(estimate)) => estimate.abs(),
        _ => 1.0,
    }
}
