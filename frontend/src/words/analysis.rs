//! Words for the verdict on a move, and for the play that an analysis expects.

use logic::{Analysis, Cell, Mark, Rules, Value, Verdict};

use super::short_cell;

/// An estimate this far from even is a lead, and this far a large one.
pub(crate) const LEAD: f32 = 0.25;
pub(super) const LARGE_LEAD: f32 = 0.75;

/// How many moves an analysis of a large board shows.
const BEST_MOVES: usize = 5;

/// The few best moves, in order. One that is proved to lose is among them only if all do.
pub fn best_moves(analysis: &Analysis) -> Vec<(Cell, Verdict)> {
    let loses = |verdict: Verdict| verdict.value() == Some(Value::Loss);
    let mut ranking = analysis.ranking();
    ranking.retain(|&(cell, verdict)| {
        cell == analysis.best || loses(analysis.verdict) || !loses(verdict)
    });
    ranking.truncate(BEST_MOVES);
    ranking
}

/// Whether a verdict on each cell would hide the marks, so that only the best moves are shown.
pub fn shows_only_best_moves(rules: Rules) -> bool {
    rules.cells().count() > 36
}

/// `win in 2`, `draw` or `+40`. People count the winner's moves, as in "mate in 2".
pub(crate) fn verdict(verdict: Verdict) -> String {
    match verdict {
        Verdict::Proved { value, plies: Some(plies) } => {
            format!("{value} in {}", plies.div_ceil(2))
        }
        Verdict::Proved { value, plies: None } => value.to_string(),
        Verdict::Estimated(guess) => estimate(guess),
    }
}

/// The same for a learner: an estimate is a word with a question mark, such as `good?`.
pub fn rating(verdict: Verdict) -> String {
    let Verdict::Estimated(guess) = verdict else { return self::verdict(verdict) };
    let word = match guess {
        LARGE_LEAD.. => "great?",
        LEAD.. => "good?",
        _ if guess > -LEAD => "even?",
        _ if guess > -LARGE_LEAD => "bad?",
        _ => "awful?",
    };
    word.into()
}

/// `X 8,7  O 9,9`: moves that follow the first `played` of a game.
pub fn line(played: usize, cells: &[Cell]) -> String {
    let one = |(&cell, number)| format!("{} {}", Mark::after(number), short_cell(cell));
    cells.iter().zip(played..).map(one).collect::<Vec<_>>().join("  ")
}

/// An estimate as `+40`. It stops short of 100, which would read as certain.
pub(crate) fn estimate(guess: f32) -> String {
    format!("{:+}", (guess * 99.0).round() as i8)
}
