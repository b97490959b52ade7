//! A verdict on every move: proved where the budget allows, estimated elsewhere.

mod completion;
mod revision;

use rand::SeedableRng;

use self::completion::complete;
use crate::computer::best;
use crate::computer::budget::Meter;
use crate::computer::solver::{Findings, Survey};
use crate::{Budget, Cell, Game, Rng, Value, Verdict, minimax};

/// The solver's share of an analysis, when the end of the game is within its reach and when not.
const SHARE_WITHIN_REACH: f64 = 0.8;
const SHARE_BEYOND_REACH: f64 = 0.1;

/// Beyond its reach, runs of threats are most of what it can prove, and get most of its share.
const THREATS_BEYOND_REACH: f64 = 0.7;

/// The solver's table when it has the machine to itself.
const SOLVE_TABLE_BYTES: usize = 128 << 20;

/// What [`solve`] spends, once it has the value, on proving other moves, and again on estimates.
const SOLVE_EXTRA_NODES: u64 = 4_000;

/// What the computer makes of a position, for the side to move.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    /// The verdict on the position.
    pub verdict: Verdict,
    /// The move that the `best` level would play, knowing this much. No other ranks above it.
    pub best: Cell,
    /// The expected play, starting with `best`. From [`analyze`], that of a proved win or loss
    /// runs to the winning move; [`solve`] spends nothing on it.
    pub line: Vec<Cell>,
    /// The verdict on every empty cell, row by row.
    pub cells: Vec<(Cell, Verdict)>,
    /// How many positions were counted against the budget.
    pub nodes: u64,
}

impl Analysis {
    /// The verdict on one cell; `None` if it is not empty.
    pub fn verdict_on(&self, cell: Cell) -> Option<Verdict> {
        self.cells.iter().find(|&&(at, _)| at == cell).map(|&(_, verdict)| verdict)
    }

    /// Every empty cell with its verdict, the best first.
    pub fn ranking(&self) -> Vec<(Cell, Verdict)> {
        let mut ranking = self.cells.clone();
        ranking.sort_by(|a, b| {
            (b.0 == self.best).cmp(&(a.0 == self.best)).then(merit(b.1).total_cmp(&merit(a.1)))
        });
        ranking
    }
}

/// Judges every move within the budget. `None` if the game is over.
///
/// Wins in one and losses in two are proved whatever the budget.
pub fn analyze(game: &Game, budget: &Budget, seed: u64) -> Option<Analysis> {
    game.to_move()?;
    let mut rng = Rng::seed_from_u64(seed);
    if game.empty_cells().count() <= minimax::MAX_EMPTY_CELLS {
        return by_minimax(game, &mut rng);
    }
    let mut meter = Meter::start(budget);
    let mut survey = Survey::new(game, meter.table_bytes(best::TABLE_BYTES));
    let share = if best::is_within_reach(game) { SHARE_WITHIN_REACH } else { SHARE_BEYOND_REACH };
    meter.share(share, |meter| survey_every_move(game, &mut survey, meter));
    let mut analysis =
        complete(game, survey.findings().clone(), best::NODES_AMONG_EQUALS, &mut meter, &mut rng)?;
    if let Some(line) = survey.line(game, analysis.best, &mut meter.overtime()) {
        analysis.line = line;
    }
    Some(Analysis { nodes: meter.nodes(), ..analysis })
}

/// Proves the position's value and finds a move that keeps it. `None` if the game is over.
///
/// The other moves get only a moment. The verdict is an estimate if the budget ends first, as it
/// will for most positions on a large board. It uses under 200 MiB however long it runs, and
/// tells `progress` every thousand nodes or so how many it has searched.
///
/// ```
/// use logic::{Budget, Game, Rules, Value, solve};
///
/// let game = Game::new(Rules::new("5x5".parse()?, Some(4))?);
/// let solved = solve(&game, &Budget::unlimited(), |_nodes| {});
/// assert_eq!(solved.and_then(|analysis| analysis.verdict.value()), Some(Value::Draw));
/// # Ok::<(), logic::RulesError>(())
/// ```
pub fn solve(game: &Game, budget: &Budget, mut progress: impl FnMut(u64)) -> Option<Analysis> {
    game.to_move()?;
    let mut meter = Meter::start(budget);
    let mut survey = Survey::new(game, meter.table_bytes(SOLVE_TABLE_BYTES));
    survey.solve(&mut meter, &mut progress);
    meter.cap(SOLVE_EXTRA_NODES, |meter| survey_every_move(game, &mut survey, meter));
    let (findings, mut rng) = (survey.finish(), Rng::seed_from_u64(0));
    let analysis = meter.cap(SOLVE_EXTRA_NODES, |m| complete(game, findings, 0, m, &mut rng))?;
    Some(Analysis { nodes: meter.nodes(), ..analysis })
}

/// The least by which a move's estimate stays under that of one that the search preferred.
const STEP: f32 = 0.002;

/// Orders verdicts: quick wins, slow wins, estimates and draws, slow losses, quick losses.
fn merit(verdict: Verdict) -> f32 {
    let speed = |plies: Option<u16>| 2.0 + plies.map_or(0.0, |plies| 1.0 / f32::from(plies));
    match verdict {
        Verdict::Proved { value: Value::Win, plies } => speed(plies),
        Verdict::Proved { value: Value::Draw, .. } => 0.0,
        Verdict::Proved { value: Value::Loss, plies } => -speed(plies),
        Verdict::Estimated(guess) => guess,
    }
}

fn by_minimax(game: &Game, rng: &mut Rng) -> Option<Analysis> {
    let scores = minimax::score_moves(game);
    let best = best::highest(game, &scores, rng)?;
    let (mut later, mut next) = (game.clone(), Some(best));
    while next.is_some_and(|cell| later.play(cell).is_ok()) {
        next = best::highest(&later, &minimax::score_moves(&later), rng);
    }
    Some(Analysis {
        verdict: Verdict::from_minimax(scores.iter().map(|&(_, score)| score).max()?),
        best,
        line: later.moves()[game.moves().len()..].to_vec(),
        cells: scores.iter().map(|&(cell, score)| (cell, Verdict::from_minimax(score))).collect(),
        nodes: 0,
    })
}

/// Short runs of threats first, as they are cheap; then values; then the lengths of wins.
fn survey_every_move(game: &Game, survey: &mut Survey, meter: &mut Meter) {
    let never = |_: &Findings| false;
    let share =
        if best::is_within_reach(game) { best::THREATS_WITHIN_REACH } else { THREATS_BEYOND_REACH };
    meter.share(share, |meter| survey.follow_threats(meter, never));
    meter.share(0.8, |meter| survey.settle(meter, never));
    survey.measure(meter, never);
}
