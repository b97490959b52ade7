//! What is true of all of a candidate's mistakes, which points to their one cause.

use std::collections::HashMap;
use std::fmt;

use logic::{Cell, Mark, Outcome};

use super::exam::Exam;
use super::marks::Mistake;
use super::questions::{Position, Question, after};

/// With fewer mistakes a pattern could be chance. So many fall to one side once in 10,000 times.
const FEWEST_MISTAKES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pattern {
    OnlyAs(Mark),
    Swapped,
    CountsFromOne,
    /// As both sides, or as the one with which it goes wrong.
    MeansToLose(Option<Mark>),
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Pattern::OnlyAs(side) => write!(f, "All its mistakes are as {side}."),
            Pattern::Swapped => {
                f.write_str("Every answer is right if rows and columns are swapped.")
            }
            Pattern::CountsFromOne => {
                f.write_str("Every answer is right if it counts from 1, but cells count from 0.")
            }
            Pattern::MeansToLose(side) => {
                let answers = side
                    .map_or("Every answer".to_owned(), |side| format!("As {side}, every answer"));
                write!(
                    f,
                    "{answers} is right if it meant to lose: look for a sign, or a max and a min, the wrong way round."
                )
            }
        }
    }
}

/// `named` holds the cell that the candidate named in each position, legal or not.
pub(super) fn find(
    exam: &Exam,
    named: &HashMap<Position, Cell>,
    mistakes: &[Mistake],
) -> Vec<Pattern> {
    if mistakes.len() < FEWEST_MISTAKES {
        return Vec::new();
    }
    let always = |side: Option<Mark>, is_so: &dyn Fn(&Question, Cell) -> bool| {
        let mut questions =
            exam.questions.iter().filter(|it| side.is_none() || it.game.to_move() == side);
        questions.all(|it| named.get(&Position::of(&it.game)).is_some_and(|&cell| is_so(it, cell)))
    };
    let is_right = |question: &Question, cell| question.value_of(cell) == Some(question.value);
    if always(None, &|question, cell| is_right(question, Cell::new(cell.column(), cell.row()))) {
        return vec![Pattern::Swapped];
    }
    let from_one =
        |cell: Cell| Some(Cell::new(cell.row().checked_sub(1)?, cell.column().checked_sub(1)?));
    if always(None, &|question, cell| from_one(cell).is_some_and(|cell| is_right(question, cell))) {
        return vec![Pattern::CountsFromOne];
    }

    let only_side = Mark::BOTH
        .into_iter()
        .find(|&side| mistakes.iter().all(|it| it.game.to_move() == Some(side)));
    let mut patterns = Vec::from_iter(only_side.map(Pattern::OnlyAs));
    // A wrong sign at the top picks the worst move. One in the scores has both sides try to lose.
    let plays_to_lose = || {
        let values = values_if_a_line_loses(exam);
        always(only_side, &|question, cell| {
            let value = |cell| value_of_move(question, cell, &values);
            value(cell).is_some()
                && value(cell) == question.game.empty_cells().filter_map(value).max()
        })
    };
    if always(only_side, &|question, cell| question.is_worst(cell))
        || !exam.is_sample() && plays_to_lose()
    {
        patterns.push(Pattern::MeansToLose(only_side));
    }
    patterns
}

/// Each position's value for the side to move, in the game that is lost by making a line. The
/// fullest boards come first, so a position's successors are known before it.
fn values_if_a_line_loses(exam: &Exam) -> HashMap<Position, i8> {
    let mut values = HashMap::new();
    for question in &exam.questions {
        let moves =
            question.game.empty_cells().filter_map(|cell| value_of_move(question, cell, &values));
        let best = moves.max().unwrap_or(0);
        values.insert(Position::of(&question.game), best);
    }
    values
}

fn value_of_move(question: &Question, cell: Cell, values: &HashMap<Position, i8>) -> Option<i8> {
    let next = after(&question.game, cell)?;
    match next.outcome() {
        Some(Outcome::Won { .. }) => Some(-1),
        Some(_) => Some(0),
        None => values.get(&Position::of(&next)).map(|value| -value),
    }
}
