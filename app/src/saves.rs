//! The commands that work on saved games without playing them: `show` and `convert`.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use frontend::report;
use frontend::terminal::console;
use middleware::{LOG_FILE, Problem, SavedFile, SavedGame};

use crate::cli::{ConvertArgs, ShowArgs};
use crate::failure::Failure;

pub(crate) fn show(args: &ShowArgs, folder: &Path) -> Result<(), Failure> {
    let path = args.file.clone().unwrap_or_else(|| folder.join(LOG_FILE));
    let file = SavedFile::open(&path, args.reading.reading()?)?;
    let only = args.reading.game.map(|id| file.game(id)).transpose()?;
    let invalid = print(&file, only, args.json).map_err(Failure::of_output)?;
    conclude(&file, &invalid)
}

pub(crate) fn convert(args: &ConvertArgs) -> Result<(), Failure> {
    let file = SavedFile::open(&args.input, args.reading.reading()?)?;
    let done = middleware::convert(&file, args.reading.game, &args.output, args.force)?;
    done.notices.iter().for_each(console::tell);
    let games = if done.written == 1 { "game" } else { "games" };
    let mut summary = format!("Wrote {} {games} to {}", done.written, args.output.display());
    if done.already_there > 0 {
        summary += &format!("; it already held {}", done.already_there);
    }
    console::tell(summary + ".");
    conclude(&file, &done.invalid)
}

/// Prints the games, and returns what is wrong with the invalid ones.
fn print(file: &SavedFile, only: Option<SavedGame>, json: bool) -> io::Result<Vec<Problem>> {
    let mut out = BufWriter::with_capacity(1 << 16, console::output());
    match &only {
        _ if json => {}
        Some(game) => report::game(game, &mut out)?,
        None if file.games().next().is_none() => writeln!(out, "No games.")?,
        None => report::games(file, &mut out)?,
    }
    let mut invalid = Vec::new();
    for game in only.map_or_else(|| file.games(), |game| Box::new(std::iter::once(game))) {
        if json {
            report::game_as_json(&game, &mut out)?;
        }
        invalid.extend(game.problem().cloned());
    }
    out.flush().map(|()| invalid)
}

/// Tells the user all that is amiss in a file. Anything worse than a warning is a failure.
fn conclude(file: &SavedFile, invalid: &[Problem]) -> Result<(), Failure> {
    let tell =
        |kind, problem| console::tell(format_args!("{kind}: {}: {problem}", file.path().display()));
    file.warnings().iter().for_each(|warning| tell("warning", warning));
    invalid.iter().chain(file.problems()).for_each(|problem| tell("error", problem));
    if invalid.is_empty() && file.problems().is_empty() { Ok(()) } else { Err(Failure::Reported) }
}
