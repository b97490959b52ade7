//! Where a match's games start. On a large board the first mover should win, and two players
//! that leave nothing to chance would play one game over and over; even openings cure both.

use std::path::Path;

use backend::{Problem, Text, quoted};
use logic::{Budget, Cell, Game, ParseCellError, Rules, TypedCell, Value, Verdict};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt, SeedableRng};

use middleware::Error;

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
pub(crate) struct Openings {
    rules: Rules,
    /// If there are none, they are made up.
    listed: Vec<Game>,
}

impl Openings {
    /// Even openings drawn from the match's seed; on a small board or a short line, the empty board.
    pub(crate) fn made_up(rules: Rules) -> Openings {
        Openings { rules, listed: Vec::new() }
    }

    /// The empty board, however large.
    pub(crate) fn none(rules: Rules) -> Openings {
        Openings { rules, listed: vec![Game::new(rules)] }
    }

    /// Up to `wanted` different openings on any board. Where [`Openings::made_up`] gives the empty
    /// board, each is two marks after which neither side is known to win, if there are such.
    pub(crate) fn varied(rules: Rules, wanted: usize, seed: u64) -> Openings {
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
    pub(crate) fn from_file(path: &Path, rules: Rules) -> Result<Openings, Error> {
        let bytes = backend::read_file(path, MAX_BYTES)?;
        let bytes = bytes.ok_or_else(|| Error::Missing(path.to_owned()))?;
        let invalid = |problem| Error::invalid(path, problem);
        let Text { text, warning } = backend::decode(&bytes, None).map_err(invalid)?;
        // Bytes that are no text do no harm in a comment. Among the moves they are the cause.
        Openings::parse(&text, rules).map_err(|problem| {
            let is_cause = problem.message.contains(char::REPLACEMENT_CHARACTER);
            invalid(warning.filter(|_| is_cause).unwrap_or(problem))
        })
    }

    pub(super) fn parse(text: &str, rules: Rules) -> Result<Openings, Problem> {
        let text = text.replace('"', "");
        let mut rows = Vec::new();
        // A spreadsheet may name its separator on the first line.
        for (number, row) in (1..).zip(text.lines()).skip(usize::from(text.starts_with("sep="))) {
            let (moves, comment) = row.split_at(row.find('#').unwrap_or(row.len()));
            if let Some(error) = spreadsheet_error(moves, comment) {
                let why = format!("{} is a spreadsheet's error, not a number", quoted(error));
                return Err(problem(Some(number), why));
            }
            if let Some(form) = other_form(moves) {
                let why = format!(
                    "this file has {form}, which is not read; write each row and column from 1, as in `8 8  7 9`"
                );
                return Err(problem(Some(number), why));
            }
            rows.push((number, moves));
        }
        let mut listed = Vec::new();
        for (number, moves) in rows {
            let game = replay(moves, rules).map_err(|why| problem(Some(number), why))?;
            if !game.moves().is_empty() {
                listed.push(game);
            }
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

/// The cell with which `comment` begins, if it is no comment but an error such as `#N/A`, `#REF!`
/// or the `####` of a number that did not fit.
fn spreadsheet_error<'a>(before: &str, comment: &'a str) -> Option<&'a str> {
    let mut cells = comment.split([',', ';', '\t']).map(str::trim);
    let cell = cells.next()?;
    let word = cell.strip_prefix('#')?;
    let is_capitals =
        word.len() >= 3 && word.chars().all(|c| c.is_uppercase() || "/0!?".contains(c));
    let is_named = (is_capitals && word.contains(['/', '!', '?'])) || ["NV", "NA"].contains(&word);
    // A row of `#` with no number beside it is a rule drawn across the file.
    let follows_a_cell = before.trim_end_matches(' ').ends_with([',', ';', '\t']);
    let has_numbers = (follows_a_cell && before.contains(|c: char| c.is_ascii_digit()))
        || cells.any(|cell| cell.parse::<u8>().is_ok());
    let is_too_wide = word.chars().all(|c| c == '#') && word.len() >= 2 && has_numbers;
    (is_named || is_too_wide).then_some(cell)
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

#[cfg(test)]
mod tests {
    use super::*;

    fn moves(text: &str) -> Result<Vec<Vec<Cell>>, String> {
        let openings = Openings::parse(text, Rules::CLASSIC).map_err(|why| why.to_string())?;
        Ok(openings.listed.iter().map(|game| game.moves().to_vec()).collect())
    }

    #[test]
    fn a_spreadsheets_file_reads_as_the_clean_one() {
        let clean = moves("1 1  2 2\n3 1\n").unwrap();
        for text in [
            "\"1\",\"1\",\"2\",\"2\"\n\"3\",\"1\",\"\",\"\"\n",
            "sep=;\n1;1;2;2\n3;1;;\n",
            "\"sep=,\"\n\"# best, so far\",,\n\"1 1  2 2\"\n3,1\n",
            "########\n1 1 2 2 ### new\n3,1,#2 on the list\n#TODO\n# was #N/A\n####;;\n",
        ] {
            assert_eq!(moves(text), Ok(clean.clone()), "{text}");
        }
    }

    #[test]
    fn a_spreadsheets_error_is_named_with_its_row() {
        for (row, error) in [
            ("1,1,#N/A,2", "#N/A"),
            ("1;1;####;####", "####"),
            ("####\t1", "####"),
            ("\"#DIV/0!\",1", "#DIV/0!"),
            ("1 1 #REF!", "#REF!"),
        ] {
            let expected = format!("line 2: `{error}` is a spreadsheet's error, not a number");
            assert_eq!(moves(&format!("2 2\n{row}\n")), Err(expected));
        }
    }
}
