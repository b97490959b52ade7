use crate::{Analysis, Cell, Mistake, Value, Verdict};

/// A move that changed the result for the side that played it. Values are `None` where unproved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slip {
    /// What the side had before the move.
    pub had: Option<Value>,
    /// What the move left it with.
    pub left: Option<Value>,
    /// What it should have played.
    pub better: Cell,
}

impl Slip {
    /// Judges `played` by the analysis of the position before it and, if there is one, after it.
    ///
    /// Where only one of the two values is proved, a slip is a move that is proved to lose, or
    /// one that passes over a proved win. A forced result that the search sees counts likewise.
    pub fn find(before: &Analysis, played: Cell, after: Option<&Analysis>) -> Option<Slip> {
        let had = before.verdict.value();
        let left = before.verdict_on(played).and_then(Verdict::value);
        let left = left.or_else(|| after?.verdict.value().map(Value::for_opponent));
        let seen_left = after.map(|after| seen(after.verdict).for_opponent());
        let seen_left = seen_left.or(before.verdict_on(played).map(seen)).unwrap_or(Value::Draw);
        let worse = left.unwrap_or(seen_left) < seen(before.verdict);
        (worse && played != before.best).then_some(Slip { had, left, better: before.best })
    }
}

impl From<Mistake> for Slip {
    fn from(mistake: Mistake) -> Slip {
        Slip { had: mistake.had, left: mistake.left, better: mistake.better.cell }
    }
}

/// The value that is proved, or else the one that the search is all but sure of.
fn seen(verdict: Verdict) -> Value {
    match verdict {
        Verdict::Proved { value, .. } => value,
        Verdict::Estimated(0.99..) => Value::Win,
        Verdict::Estimated(..=-0.99) => Value::Loss,
        Verdict::Estimated(_) => Value::Draw,
    }
}
