//! The commands that judge a position: `analyze` and `solve`.

use std::time::{Duration, Instant};

use frontend::console::{self, StatusLine};
use frontend::report;
use logic::{Budget, Cancel, Tree};

use super::args::{AnalyzeArgs, SolveArgs};
use super::print;
use super::saved_game::saved_game;
use crate::failure::Failure;
use crate::seed::fresh_seed;

/// How long a proof runs before its progress is shown, and how often that is renewed.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

pub(crate) fn analyze(args: &AnalyzeArgs) -> Result<(), Failure> {
    let game = match &args.file {
        Some(path) => saved_game(path, args.reading()?, args.game)?.game().clone(),
        None => args.position.game()?,
    };
    let (played, at) = (game.moves().len(), args.at.unwrap_or(game.moves().len()));
    if at > played {
        return Err(Failure::Failed(format!(
            "the game has {played} moves, so --at is from 0 to {played}"
        )));
    }
    let game = game.rewound(at);
    if args.tree {
        let tree = Tree::new(&game, args.depth)?;
        return print(|out| match (args.json, args.dot) {
            (true, _) => report::tree_as_json(&game, &tree, out),
            (_, true) => report::tree_as_dot(&game, &tree, out),
            _ => report::tree(&game, &tree, out),
        });
    }
    if let (Some(path), None) = (&args.file, game.to_move()) {
        let id = args.game.map(|id| format!(" --game {id}")).unwrap_or_default();
        console::tell(format_args!(
            "`tictactoe review {}{id}` shows where this game was decided.\n\
             --at N analyzes the position after N moves, from 0 to {}.",
            path.display(),
            played - 1
        ));
    } else if game.to_move().is_none() && !args.json {
        console::tell("`tictactoe review` shows where a saved game was decided.");
    }
    let budget = Budget::time(Duration::from_millis(args.think));
    let seed = match args.seed {
        Some(seed) => seed,
        None => fresh_seed()?,
    };
    let analysis = logic::analyze(&game, &budget, seed);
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
