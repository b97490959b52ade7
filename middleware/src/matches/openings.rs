//! Where a match's games start. On a large board the first mover should win, and two players
//! that leave nothing to chance would play one game over and over; even openings cure both.

use std::path::Path;

use backend::{Problem, quoted};
use logic::{Budget, Cell, Game, ParseCellError, Rules, TypedCell, Value, Verdict};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt, SeedableRng};

use crate::Error;

/// The largest file of openings, in bytes.
const MAX_BYTES: u64 = 1024 * 1024;

/// An opening is made up within a square of this side, on boards that are wider still.
const SPREAD: u8 = 7;

/// Of this many random openings the most even is played, judged by a search of so many nodes.
const SAMPLES: usize = 8;
const NODES_TO_JUDGE: u64 = 20_000;

/// The most two-mark openings that are judged.
const MAX_VARIED: usize = 200;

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

    /// The empty board, however large.
    pub fn none(rules: Rules) -> Openings {
        Openings { rules, listed: vec![Game::new(rules)] }
    }

    /// Up to `wanted` different openings on any board. Where [`Openings::made_up`] gives the empty
    /// board, each is two marks after which neither side is known to win, if there are such.
    pub fn varied(rules: Rules, wanted: usize, seed: u64) -> Openings {
        if has_room_to_scatter(rules) {
            return Openings::made_up(rules);
        }
        let mut pairs: Vec<[Cell; 2]> =
            rules.cells().flat_map(|x| rules.cells().map(move |o| [x, o])).collect();
        pairs.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        let games = || {
            pairs.iter().filter_map(|&moves| Game::from_moves(rules, moves).ok()).take(MAX_VARIED)
        };
        let even: Vec<Game> = games().filter(|game| imbalance(game) < 1.0).take(wanted).collect();
        Openings {
            rules,
            listed: if even.is_empty() { games().take(wanted).collect() } else { even },
        }
    }

    /// Reads one opening a line: each move's row and column, from 1. `#` starts a comment.
    pub fn from_file(path: &Path, rules: Rules) -> Result<Openings, Error> {
        let bytes = backend::read_file(path, MAX_BYTES)?;
        let bytes = bytes.ok_or_else(|| Error::Missing(path.to_owned()))?;
        backend::decode(&bytes, None)
            .and_then(|decoded| Openings::parse(&decoded.text, rules))
            .map_err(|problem| Error::invalid(path, problem))
    }

    pub(super) fn parse(text: &str, rules: Rules) -> Result<Openings, Problem> {
        let lines = || (1..).zip(text.lines().map(|line| line.split('#').next().unwrap_or(line)));
        if let Some((number, form)) =
            lines().find_map(|(number, moves)| Some((number, other_form(moves)?)))
        {
            let why = format!(
                "this file has {form}, which is not read; write each row and column from 1, as in `8 8  7 9`"
            );
            return Err(problem(Some(number), why));
        }
        let mut listed = Vec::new();
        for (number, moves) in lines() {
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
    pub(super) fn get(&self, pair: usize, rng: &mut impl Rng) -> Game {
        if !self.listed.is_empty() {
            return self.listed[pair % self.listed.len()].clone();
        }
        if !has_room_to_scatter(self.rules) {
            return Game::new(self.rules);
        }
        let samples =
            (0..SAMPLES).map(|_| scatter(self.rules, rng)).map(|game| (imbalance(&game), game));
        let evenest = samples.min_by(|a, b| a.0.total_cmp(&b.0));
        evenest.map_or_else(|| Game::new(self.rules), |(_, game)| game)
    }
}

fn has_room_to_scatter(rules: Rules) -> bool {
    rules.rows().min(rules.columns()) > SPREAD && rules.win() >= 5
}

/// Names a way in which other programs write their openings, if this line is in one.
fn other_form(moves: &str) -> Option<&'static str> {
    let words = || moves.split(|c: char| c.is_whitespace() || ",;".contains(c));
    let is_square = |word: &str| {
        let mut chars = word.chars();
        chars.next().is_some_and(|c| c.is_ascii_alphabetic())
            && chars.next().is_some_and(|c| c.is_ascii_digit())
    };
    if words().any(|word| word.parse::<i8>().is_ok_and(|number| number < 0)) {
        Some("offsets from the centre")
    } else {
        words().any(is_square).then_some("a letter and a number for each cell")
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
fn scatter(rules: Rules, rng: &mut impl Rng) -> Game {
    let corner = [rules.rows(), rules.columns()].map(|side| rng.random_range(0..=side - SPREAD));
    let (mut game, marks) = (Game::new(rules), rng.random_range(3..=5));
    while game.moves().len() < marks {
        let [row, column] = corner.map(|start| start + rng.random_range(0..SPREAD));
        // A cell that is taken is simply drawn again.
        game.play(Cell::new(row, column)).ok();
    }
    game
}

/// How far a position is from even, from 0 to 1.
fn imbalance(game: &Game) -> f32 {
    match logic::analyze(game, &Budget::nodes(NODES_TO_JUDGE), 0).map(|found| found.verdict) {
        Some(Verdict::Estimated(estimate)) => estimate.abs(),
        Some(verdict) if verdict.value() == Some(Value::Draw) => 0.0,
        _ => 1.0,
    }
}
