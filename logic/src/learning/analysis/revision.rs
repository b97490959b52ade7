//! How an analysis takes in what is learnt later, and still agrees with itself.

use super::{Analysis, STEP, merit};
use crate::{Cell, Value, Verdict};

impl Analysis {
    /// The moves whose value is not proved.
    pub(crate) fn open_moves(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().filter(|(_, verdict)| verdict.value().is_none()).map(|&(cell, _)| cell)
    }

    /// Gives a new verdict to the first move of `line`, which is the play that follows from it.
    /// What is proved stays as it is.
    pub(crate) fn revise(&mut self, line: Vec<Cell>, verdict: Verdict) {
        let cell = line[0];
        let is_settled = self.verdict.value().is_some();
        let Some((_, known)) = self.cells.iter_mut().find(|(at, _)| *at == cell) else { return };
        if known.value().is_some() || (is_settled && verdict.value().is_none()) {
            return;
        }
        *known = verdict;
        if is_settled {
            return;
        }

        let (mut best, mut top) = (cell, verdict);
        for &(rival, verdict) in &self.cells {
            if merit(verdict) > merit(top) {
                (best, top) = (rival, verdict);
            }
        }
        if best != cell && top.value() == Some(Value::Loss) {
            return self.settle_as_lost(line);
        }
        if best == cell {
            self.line = line;
        } else if best != self.best {
            self.line = vec![best];
        }
        self.best = best;
        self.verdict = match top.value() {
            // Another move may yet do better than a draw, or win sooner.
            Some(Value::Draw) if self.open_moves().next().is_some() => Verdict::Estimated(0.0),
            Some(Value::Win) => Verdict::Proved { value: Value::Win, plies: None },
            Some(Value::Draw | Value::Loss) | None => top,
        };
    }

    /// A longer search prefers the first move of `line` to the other open moves, so none of their
    /// estimates may stay above `guess`.
    pub(crate) fn prefer(&mut self, line: Vec<Cell>, guess: f32) {
        for (_, verdict) in &mut self.cells {
            if let Verdict::Estimated(other) = verdict {
                *other = other.min(guess - STEP).max(-1.0);
            }
        }
        self.revise(line, Verdict::Estimated(guess));
    }

    /// Every move is proved to lose, and `line` holds out longest.
    pub(crate) fn settle_as_lost(&mut self, line: Vec<Cell>) {
        let lost = Verdict::Proved { value: Value::Loss, plies: None };
        for (cell, verdict) in &mut self.cells {
            if verdict.value().is_none() || *cell == line[0] {
                *verdict = lost;
            }
        }
        self.verdict = lost;
        self.best = line[0];
        self.line = line;
    }
}
