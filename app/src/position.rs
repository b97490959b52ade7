//! The commands that judge a position: `analyze` and `solve`.

use std::io::{self, BufWriter, Write};
use std::time::{Duration, Instant};

use clap::Args;
use frontend::report;
use frontend::terminal::console::{self, StatusLine};
use logic::{Budget, Cancel, Game, MoveError, TypedCell};

use crate::board_args::BoardArgs;
use crate::failure::Failure;
use crate::seed::fresh_seed;

/// How long a proof runs before its progress is shown, and how often that is renewed.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

#[derive(Debug, Args)]
pub(crate) struct AnalyzeArgs {
    #[command(flatten)]
    position: PositionArgs,
    /// The thinking time, in milliseconds
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    think: u64,
    /// Make the choice among equally good moves repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print one line of JSON, whose cells count from 0
    #[arg(long)]
    json: bool,
}

#[derive(Debug, Args)]
pub(crate) struct SolveArgs {
    #[command(flatten)]
    position: PositionArgs,
    /// Print one line of JSON, whose cells count from 0
    #[arg(long)]
    json: bool,
}

#[derive(Debug, Args)]
struct PositionArgs {
    #[command(flatten)]
    board: BoardArgs,
    /// The moves so far, X's first, each as row and column from 1: "2 2 1 1"
    #[arg(long, value_parser = |text: &str| logic::parse_cells(text).map(Moves))]
    moves: Option<Moves>,
}

impl PositionArgs {
    fn game(&self) -> Result<Game, Failure> {
        let mut game = Game::new(self.board.rules()?);
        let off_board = MoveError::OffBoard(game.rules().size());
        let moves = self.moves.iter().flat_map(|moves| &moves.0);
        for (number, typed @ TypedCell { row, column, .. }) in (1..).zip(moves) {
            let played = typed.cell().ok_or(off_board).and_then(|cell| game.play(cell));
            played.map_err(|why| {
                Failure::Failed(format!("move {number} (row {row}, column {column}): {why}"))
            })?;
        }
        Ok(game)
    }
}

/// The value of `--moves`. clap would take a bare `Vec` for a flag that may be repeated.
#[derive(Clone, Debug)]
struct Moves(Vec<TypedCell>);

pub(crate) fn analyze(args: &AnalyzeArgs) -> Result<(), Failure> {
    let game = args.position.game()?;
    let budget = Budget::time(Duration::from_millis(args.think));
    let analysis = logic::analyze(&game, &budget, args.seed.map_or_else(fresh_seed, Ok)?);
    print(|out| match args.json {
        true => report::analysis_as_json(&game, analysis.as_ref(), out),
        false => report::analysis(&game, analysis.as_ref(), out),
    })
}

pub(crate) fn solve(args: &SolveArgs) -> Result<(), Failure> {
    let game = args.position.game()?;
    let cancel = Cancel::default();
    let budget = Budget::unlimited().cancelled_by(&cancel);
    console::on_interrupt(move || cancel.cancel())?;
    let start = Instant::now();
    let solved = logic::solve(&game, &budget, progress_since(start));
    let time = start.elapsed();
    if let Some(stopped) = solved.as_ref().filter(|solved| solved.verdict.value().is_none()) {
        let effort = report::effort(stopped.nodes, time);
        return Err(Failure::Failed(format!("stopped after {effort}; the value is not proved")));
    }
    print(|out| match args.json {
        true => report::solution_as_json(&game, solved.as_ref(), out),
        false => report::solution(&game, solved.as_ref(), time, out),
    })
}

/// Shows each count of positions that it is given, until it is dropped.
fn progress_since(start: Instant) -> impl FnMut(u64) {
    let (mut line, mut shown) = (StatusLine::default(), start);
    move |nodes| {
        if shown.elapsed() >= PROGRESS_INTERVAL {
            shown = Instant::now();
            let effort = report::effort(nodes, start.elapsed());
            line.show(format_args!("Solving: {effort}. Ctrl-C stops."));
        }
    }
}

fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    let mut out = BufWriter::new(console::output());
    write(&mut out).and_then(|()| out.flush()).map_err(Failure::of_output)
}
