//! The `best` level: exact where it can be, searching where it cannot.

use rand::seq::IndexedRandom;

use crate::computer::budget::Meter;
use crate::computer::search::Memory;
use crate::computer::solver::{Findings, Survey};
use crate::{Cell, Game, Rng, Value, minimax};

/// The solver's table while it shares a move's time and memory with the search.
pub(crate) const TABLE_BYTES: usize = 16 << 20;

/// With more empty cells than this, trying every move to the end seldom proves anything in time.
const SOLVER_REACH: usize = 64;

/// The solver's share of a move within that reach. What it does not need goes to the search.
const SHARE_WITHIN_REACH: f64 = 0.6;

/// The part of the solver's share that goes on runs of threats, which are tried first.
pub(crate) const THREATS_WITHIN_REACH: f64 = 0.1;

/// Beyond its reach the solver only takes a quick look at runs of threats.
const SHARE_BEYOND_REACH: f64 = 0.02;
const NODES_BEYOND_REACH: u64 = 2_000;

/// Among moves proved equal, a short search picks the one that gives the opponent most to do.
pub(crate) const NODES_AMONG_EQUALS: u64 = 10_000;

/// The best move in a game that is not over.
pub(crate) fn best_move(
    game: &Game,
    memory: &mut Memory,
    meter: &mut Meter,
    rng: &mut Rng,
) -> Option<Cell> {
    if game.empty_cells().count() <= minimax::MAX_EMPTY_CELLS {
        return highest(game, &minimax::score_moves(game), rng);
    }
    let findings = prove(game, meter);
    choose(game, &findings, memory, meter, rng)
}

/// One of the moves that minimax scores highest.
pub(crate) fn highest(game: &Game, scores: &[(Cell, i16)], rng: &mut Rng) -> Option<Cell> {
    most_urgent(game, minimax::best_moves(scores)).choose(rng).copied()
}

/// The move to play, given what is proved. The search decides whatever that leaves open.
fn choose(
    game: &Game,
    findings: &Findings,
    memory: &mut Memory,
    meter: &mut Meter,
    rng: &mut Rng,
) -> Option<Cell> {
    let candidates = most_urgent(game, findings.candidates());
    match findings.value() {
        _ if candidates.len() == 1 => candidates.first().copied(),
        Some(Value::Win) => candidates.choose(rng).copied(),
        Some(Value::Draw | Value::Loss) => {
            meter.cap(NODES_AMONG_EQUALS, |meter| memory.best_move(game, &candidates, meter, rng))
        }
        None => memory.best_move(game, &candidates, meter, rng),
    }
}

pub(crate) fn is_within_reach(game: &Game) -> bool {
    game.empty_cells().count() <= SOLVER_REACH
}

/// Proves what matters for choosing a move, in the solver's share of the budget.
fn prove(game: &Game, meter: &mut Meter) -> Findings {
    let at_a_glance = Findings::at_a_glance(game);
    if at_a_glance.has_value() || at_a_glance.candidates().len() == 1 {
        return at_a_glance;
    }
    let mut survey = Survey::new(game, meter.table_bytes(TABLE_BYTES));
    if is_within_reach(game) {
        meter.share(SHARE_WITHIN_REACH, |meter| {
            meter.share(THREATS_WITHIN_REACH, |meter| {
                survey.follow_threats(meter, Findings::is_won)
            });
            survey.settle(meter, Findings::is_won);
            if matches!(survey.findings().value(), Some(Value::Win | Value::Loss)) {
                survey.measure(meter, Findings::has_quickest_wins);
            }
        });
    } else {
        meter.share(SHARE_BEYOND_REACH, |meter| {
            meter.cap(NODES_BEYOND_REACH, |meter| survey.follow_threats(meter, Findings::is_won));
        });
    }
    survey.finish()
}

/// Narrows equal moves to those that block a line, if any do: when two lines are about to be made
/// every move loses as soon, but the opponent may have seen only one of them.
pub(crate) fn most_urgent(game: &Game, equals: Vec<Cell>) -> Vec<Cell> {
    let Some(mark) = game.to_move() else { return equals };
    let threats = game.winning_cells(mark.opponent());
    let blocks: Vec<Cell> = threats.filter(|cell| equals.contains(cell)).collect();
    if blocks.is_empty() { equals } else { blocks }
}
