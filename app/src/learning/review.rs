//! The `review` command.

use std::num::NonZeroUsize;
use std::path::Path;
use std::thread;

use frontend::console::StatusLine;
use frontend::report;
use logic::{Judge, Judgement};
use middleware::LOG_FILE;

use super::args::ReviewArgs;
use super::print;
use super::saved_game::saved_game;
use crate::failure::Failure;
use crate::saves::in_folder;

pub(crate) fn review(args: &ReviewArgs, folder: &Path) -> Result<(), Failure> {
    let path = args.file.clone().unwrap_or_else(|| in_folder(folder, Path::new(LOG_FILE)));
    let saved = saved_game(&path, args.reading.reading()?, args.reading.game)?;
    if saved.game().moves().is_empty() {
        return Err(Failure::Failed(format!(
            "{}: that game has no move to review",
            path.display()
        )));
    }
    let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let judge = Judge::new(saved.game()).after_opening(saved.record().opening);
    let judgement = finish(judge.on_threads(cores));
    print(|out| match args.json {
        true => report::review_as_json(&saved, &judgement, out),
        false => report::review(&saved, &judgement, out),
    })
}

/// Runs the review to its end. A terminal shows how far it is.
fn finish(mut judge: Judge) -> Judgement {
    let mut status = StatusLine::default();
    while !judge.is_done() {
        status.show(report::review_progress(&judge.judgement()));
        judge.step();
    }
    judge.judgement()
}
