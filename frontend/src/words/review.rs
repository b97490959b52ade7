//! The sentences of a review. Each claims no more than the judge has proved.

use logic::{Judgement, Mark, Mistake, Summary, Value, Verdict};
use middleware::Record;

use super::analysis::{LARGE_LEAD, LEAD};
use super::hint::effect;
use super::with_mark;

/// What a review calls the two players.
pub(crate) struct Names {
    x: String,
    o: String,
}

impl Names {
    /// Two players with one name are told apart by their marks.
    pub(crate) fn new(x: &str, o: &str) -> Names {
        if x == o {
            Names { x: with_mark(x, Mark::X), o: with_mark(o, Mark::O) }
        } else {
            Names { x: x.into(), o: o.into() }
        }
    }

    pub(crate) fn in_record(record: &Record) -> Names {
        let name = |mark| record.player(mark).shown_name(mark);
        Names::new(name(Mark::X), name(Mark::O))
    }

    fn of(&self, mark: Mark) -> &str {
        match mark {
            Mark::X => &self.x,
            Mark::O => &self.o,
        }
    }
}

/// What a review opens with.
pub(crate) fn summary(summary: Summary, names: &Names) -> String {
    match summary {
        Summary::Mistake(found) => mistake(found, names),
        Summary::WonFromTheStart(winner) => format!(
            "This game was lost for {} from the start: \
             on this board, whoever goes first can force a win.",
            names.of(winner.opponent()),
        ),
        Summary::LostBy { number, earlier } => {
            let winner = names.of(Mark::after(number));
            let cause = match earlier {
                Some(earlier) => mistake(earlier, names),
                None => "The computer cannot tell which move was to blame.".into(),
            };
            format!("After move {number}, {winner} could force a win. {cause}")
        }
        Summary::Perfect => "Nobody made a mistake: no move gave away a win or a draw.".into(),
        Summary::NothingFound => "The computer found no mistake in this game.".into(),
    }
}

/// What a slip or a doubt did, and what was better.
pub(crate) fn mistake(mistake: Mistake, names: &Names) -> String {
    let (number, better) = (mistake.number, mistake.better.cell);
    let (mover, other) = (names.of(mistake.mover()), names.of(mistake.mover().opponent()));
    if mistake.is_doubt() {
        return format!(
            "Move {number} may have been a mistake by {mover}. \
             The computer likes {better} better, but that is only a guess."
        );
    }
    if mistake.had == Some(Value::Win) {
        let after = match mistake.left {
            Some(Value::Loss) => format!("After it, {other} could force one instead."),
            Some(Value::Draw) => format!("After it, {other} could hold a draw."),
            Some(Value::Win) | None => "After it, the computer found no such win.".into(),
        };
        return format!("Before move {number}, {mover} could force a win with {better}. {after}");
    }
    let instead = match (mistake.better.value, effect(mistake.better)) {
        (Some(Value::Draw), _) => format!("{mover} could have held a draw with {better}."),
        (_, Some(effect)) => {
            format!("The computer found no such win after {better}, which {effect}.")
        }
        (_, None) => format!("The computer found no such win after {better}."),
    };
    format!("After move {number}, {other} could force a win. {instead}")
}

/// Whose favour a position is in. `verdict` is for `mover`, the side to move.
pub(crate) fn outlook(verdict: Verdict, mover: Mark, names: &Names) -> String {
    let leader = |is_mover| names.of(if is_mover { mover } else { mover.opponent() });
    match verdict {
        Verdict::Proved { value: Value::Draw, .. } => "With best play, it is a draw.".into(),
        Verdict::Proved { value, .. } => {
            format!("{} can force a win.", leader(value == Value::Win))
        }
        Verdict::Estimated(guess) => match guess.abs() {
            LARGE_LEAD.. => format!("It looks much better for {}.", leader(guess > 0.0)),
            LEAD.. => format!("It looks better for {}.", leader(guess > 0.0)),
            _ => "It looks about even.".into(),
        },
    }
}

/// `40% done`
pub(crate) fn progress(judgement: &Judgement) -> String {
    format!("{}% done", 100 * judgement.done / judgement.total)
}
