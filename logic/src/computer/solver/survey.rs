//! Which questions to ask about a position's moves, and in what order.
//!
//! Each stage stops when the budget is spent, when it has nothing left to ask, or when the caller
//! has `enough`. The findings are true wherever it stops.

use super::finding::Findings;
use super::line;
use super::prover::{self, Prover};
use super::question::{EVER, Opening, OutOfBudget, Question, Scope};
use crate::computer::budget::Meter;
use crate::{Cell, Game, Mark};

/// The longest run of threats looked for, in the attacker's moves.
const MAX_RUN: u16 = 12;

/// The nodes that a question gets at first, and how that grows from one round to the next.
const FIRST_ALLOWANCE: u64 = 128;
const ALLOWANCE_GROWTH: u64 = 4;

/// The most that [`Survey::solve`] spends on runs of threats before it tries every move.
const NODES_FOR_THREATS: u64 = 200_000;

/// Says whether the findings are all that the caller needs.
pub(crate) type Enough = fn(&Findings) -> bool;

/// Proves what it can about the moves of a game that is not over.
pub(crate) struct Survey {
    prover: Box<dyn Prover>,
    findings: Findings,
    /// The most moves that either side can still make.
    moves_left: u16,
}

impl Survey {
    pub(crate) fn new(game: &Game, table_bytes: usize) -> Survey {
        Survey {
            prover: prover::for_game(game, table_bytes),
            findings: Findings::at_a_glance(game),
            moves_left: game.empty_cells().count().div_ceil(2) as u16,
        }
    }

    pub(crate) fn findings(&self) -> &Findings {
        &self.findings
    }

    /// Frees the table, which takes a moment that is best spent before the deadline is near.
    pub(crate) fn finish(self) -> Findings {
        self.findings
    }

    /// The play from `first` on, if that move's value is proved. It is the survey's last use.
    pub(crate) fn line(
        &mut self,
        game: &Game,
        first: Cell,
        meter: &mut Meter,
    ) -> Option<Vec<Cell>> {
        let claim = self.findings.claim(first)?;
        Some(line::play_out(self.prover.as_mut(), game, first, claim, meter))
    }

    /// Finds the wins and losses that come by one threat after another, the shortest first.
    pub(crate) fn follow_threats(&mut self, meter: &mut Meter, enough: Enough) {
        self.deepen(Scope::Threats, self.moves_left.min(MAX_RUN), meter, enough);
    }

    /// Finds how long each win and loss takes, by allowing one move more at a time.
    pub(crate) fn measure(&mut self, meter: &mut Meter, enough: Enough) {
        self.deepen(Scope::AllMoves, self.moves_left, meter, enough);
    }

    /// Finds each move's value. It goes round the moves with a growing allowance, so that a hard
    /// one cannot starve the rest; the table keeps what an unfinished try has proved.
    pub(crate) fn settle(&mut self, meter: &mut Meter, enough: Enough) {
        let questions = self.attackers().map(at_all);
        let mut allowance = FIRST_ALLOWANCE;
        while !meter.is_spent() && questions.iter().any(|&q| !self.findings.open_to(q).is_empty()) {
            for question in questions {
                if enough(&self.findings) {
                    return;
                }
                self.sweep(question, allowance, meter, enough);
            }
            allowance = allowance.saturating_mul(ALLOWANCE_GROWTH);
        }
    }

    /// Finds the position's value and a move that keeps it, and spends nothing on other moves.
    pub(crate) fn solve(&mut self, meter: &mut Meter, progress: &mut dyn FnMut(u64)) {
        // With no limit on moves the search can wander a long way past a short win.
        meter.cap(NODES_FOR_THREATS, |meter| self.follow_threats(meter, Findings::has_value));
        if self.findings.has_value() {
            return;
        }
        let [win, loss] = self.attackers().map(at_all);
        let mut ask = |question| self.prover.ask(Opening::Free, question, meter, progress);
        let Ok(wins) = ask(win) else { return };
        if !wins {
            let loses = ask(loss);
            self.record_for_all(win, false);
            if let Ok(true) = loses {
                self.record_for_all(loss, true);
            }
        }
        // The move is in the table by now, so the first round finds it.
        self.settle(meter, Findings::has_value);
    }

    fn deepen(&mut self, scope: Scope, most_moves: u16, meter: &mut Meter, enough: Enough) {
        for moves in 2..=most_moves {
            for attacker in self.attackers() {
                if meter.is_spent() || enough(&self.findings) {
                    return;
                }
                self.sweep(Question { attacker, moves, scope }, u64::MAX, meter, |_| false);
            }
        }
    }

    /// Puts the question for each move to which it is open, with `allowance` nodes each time.
    fn sweep(&mut self, question: Question, allowance: u64, meter: &mut Meter, enough: Enough) {
        let open = self.findings.open_to(question);
        if open.is_empty() {
            return;
        }
        // If the attacker fails even when it moves first and as it likes, it fails after any move.
        let is_mover = question.attacker == self.findings.mover();
        let head_start = if is_mover { Opening::Free } else { Opening::Pass };
        if let Ok(false) = self.ask(head_start, question, allowance, meter) {
            return self.record_for_all(question, false);
        }
        for (place, cell) in open {
            if meter.is_spent() || enough(&self.findings) {
                return;
            }
            if let Ok(wins) = self.ask(Opening::At(cell), question, allowance, meter) {
                self.findings.record(place, question, wins);
            }
        }
    }

    fn ask(
        &mut self,
        opening: Opening,
        question: Question,
        allowance: u64,
        meter: &mut Meter,
    ) -> Result<bool, OutOfBudget> {
        meter.cap(allowance, |meter| self.prover.ask(opening, question, meter, &mut |_| {}))
    }

    fn record_for_all(&mut self, question: Question, wins: bool) {
        for (place, _) in self.findings.open_to(question) {
            self.findings.record(place, question, wins);
        }
    }

    fn attackers(&self) -> [Mark; 2] {
        [self.findings.mover(), self.findings.mover().opponent()]
    }
}

/// Can the attacker win at all?
fn at_all(attacker: Mark) -> Question {
    Question { attacker, moves: EVER, scope: Scope::AllMoves }
}
