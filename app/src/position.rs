//! The commands that judge a position: `analyze` and `solve`.

use std::io::{self, BufWriter, Write};
use std::time::{Duration, Instant};

use frontend::report;
use frontend::terminal::console::{self, StatusLine};
use logic::{Budget, Cancel};

use crate::cli::{AnalyzeArgs, SolveArgs};
use crate::failure::Failure;
use crate::seed::fresh_seed;

/// How long a proof runs before its progress is shown, and how often that is renewed.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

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
