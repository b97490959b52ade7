//! What the solver has left open: the best move, a win that the search can prove, and estimates
//! that agree with the choice.

use rand::seq::IndexedRandom;

use super::{Analysis, STEP};
use crate::computer::best;
use crate::computer::budget::Meter;
use crate::computer::search::{Outlook, Study};
use crate::computer::solver::{Findings, Unproved};
use crate::{Cell, Game, Rng, Value, Verdict};

/// The share of the search for the best move. It ends early if it sees a forced result.
const SHARE_FOR_BEST: f64 = 0.5;

/// If the position then looks this good or bad, a forced result may be near, and it goes on.
const PROMISING: f32 = 0.6;
const SHARE_IF_PROMISING: f64 = 0.8;

const SHARE_FOR_PROOF: f64 = 0.95;

/// How many further moves get a search of their own, and the share of what is left for each.
const RUNNERS_UP: usize = 4;
const SHARE_FOR_RUNNER_UP: f64 = 0.25;

/// `among_equals` is the number of nodes for choosing among moves that are proved to draw or lose.
pub(super) fn complete(
    game: &Game,
    mut findings: Findings,
    among_equals: u64,
    meter: &mut Meter,
    rng: &mut Rng,
) -> Option<Analysis> {
    let mut study = Study::new(game, meter);
    let candidates = best::most_urgent(game, findings.candidates());
    let top = match findings.value() {
        Some(Value::Win) => {
            let chosen = [*candidates.choose(rng)?];
            meter.cap(0, |meter| study.best(&chosen, meter, rng))?
        }
        Some(_) => meter.cap(among_equals, |meter| study.best(&candidates, meter, rng))?,
        None => search_best(&mut study, &candidates, meter, rng)?,
    };
    let proved = meter.share(SHARE_FOR_PROOF, |meter| prove(&mut study, &mut findings, top, meter));
    let best = proved.as_ref().map_or(top.cell, |line| line[0]);
    let line = proved.unwrap_or_else(|| match findings.has_value() {
        true => vec![best],
        false => study.expected_line(best, meter),
    });

    let guesses = estimates(&mut study, &findings, top, meter, rng);
    let judge = |cell, verdict: Result<Verdict, Unproved>| {
        let guess = guesses.iter().find(|&&(at, _)| at == cell).map_or(0.0, |&(_, guess)| guess);
        verdict.unwrap_or_else(|possible| estimate_within(&possible, guess))
    };
    let cells = findings.verdicts().map(|(cell, verdict)| (cell, judge(cell, verdict))).collect();
    let mut analysis =
        Analysis { verdict: judge(best, findings.verdict()), best, line, cells, nodes: 0 };
    keep_best_first(&mut analysis);
    Some(analysis)
}

fn search_best(
    study: &mut Study,
    candidates: &[Cell],
    meter: &mut Meter,
    rng: &mut Rng,
) -> Option<Outlook> {
    let first = meter.share(SHARE_FOR_BEST, |meter| study.best(candidates, meter, rng))?;
    if first.looks_won() || first.looks_lost() || first.estimate().abs() < PROMISING {
        return Some(first);
    }
    meter.share(SHARE_IF_PROMISING, |meter| study.best(candidates, meter, rng))
}

/// If the search sees a forced result that the solver has not, proves it and returns its line.
fn prove(
    study: &mut Study,
    findings: &mut Findings,
    top: Outlook,
    meter: &mut Meter,
) -> Option<Vec<Cell>> {
    if findings.has_value() {
        None
    } else if top.looks_won() {
        study.prove_win(top.cell, meter).inspect(|line| findings.note_win(line[0]))
    } else if top.looks_lost() {
        study.prove_loss(meter).inspect(|_| findings.note_loss())
    } else {
        None
    }
}

/// An estimate for each move that is not proved. The deeper a search, the more its order counts:
/// the best move comes first, then the runners-up, and then all the rest.
fn estimates(
    study: &mut Study,
    findings: &Findings,
    top: Outlook,
    meter: &mut Meter,
    rng: &mut Rng,
) -> Vec<(Cell, f32)> {
    let unproved =
        findings.verdicts().filter(|(cell, verdict)| verdict.is_err() && *cell != top.cell);
    let mut rest: Vec<Cell> = unproved.map(|(cell, _)| cell).collect();
    let (mut guesses, mut ceiling) = (vec![(top.cell, top.estimate())], top.estimate());
    for _ in 0..RUNNERS_UP {
        let Some(next) = meter.share(SHARE_FOR_RUNNER_UP, |meter| study.best(&rest, meter, rng))
        else {
            break;
        };
        ceiling = next.estimate().min(ceiling - STEP).max(-1.0);
        guesses.push((next.cell, ceiling));
        rest.retain(|&cell| cell != next.cell);
    }
    if !rest.is_empty() {
        let shallow = study.estimate(&rest, meter).into_iter();
        guesses
            .extend(rest.into_iter().zip(shallow.map(|guess| guess.min(ceiling - STEP).max(-1.0))));
    }
    guesses
}

/// A move that is proved not to lose is never guessed to be losing, and the other way round.
fn estimate_within(possible: &Unproved, guess: f32) -> Verdict {
    let number = |value| match value {
        Value::Loss => -1.0,
        Value::Draw => 0.0,
        Value::Win => 1.0,
    };
    Verdict::Estimated(guess.clamp(number(*possible.start()), number(*possible.end())))
}

/// What is proved can overturn the search's order: a sure draw beats a move that looks bad.
fn keep_best_first(analysis: &mut Analysis) {
    let merit_of = |&(_, verdict): &(Cell, Verdict)| super::merit(verdict);
    let own = analysis.verdict_on(analysis.best).map_or(0.0, super::merit);
    let rival = analysis.cells.iter().max_by(|a, b| merit_of(a).total_cmp(&merit_of(b)));
    if let (Some(rival), Verdict::Estimated(_)) =
        (rival.filter(|rival| merit_of(rival) > own), analysis.verdict)
    {
        (analysis.best, analysis.line) = (rival.0, vec![rival.0]);
        analysis.verdict = Verdict::Estimated(merit_of(rival));
    }
}
