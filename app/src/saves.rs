//! The commands that work on saved games without playing them: `show` and `convert`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use frontend::console;
use frontend::report;
use middleware::lobby::FOLDER as LOBBY_FOLDER;
use middleware::{Error, LOG_FILE, Problem, SavedFile, SavedGame};

use crate::cli::{ConvertArgs, ShowArgs};
use crate::failure::Failure;

pub(crate) fn show(args: &ShowArgs, folder: &Path) -> Result<(), Failure> {
    let path = args.file.clone().unwrap_or_else(|| in_folder(folder, Path::new(LOG_FILE)));
    let lobby_log = in_folder(folder, &Path::new(LOBBY_FOLDER).join(LOG_FILE));
    let file = match SavedFile::open(&path, args.reading.reading()?) {
        Err(missing @ Error::Missing(_)) if args.file.is_none() && lobby_log.is_file() => {
            let way_out =
                format!("`tictactoe show {}` lists the lobby's games", lobby_log.display());
            return Err(Failure::Failed(format!("{missing}; {way_out}")));
        }
        opened => opened?,
    };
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

/// `./game.txt` reads worse in a message than `game.txt`.
fn in_folder(folder: &Path, file: &Path) -> PathBuf {
    if folder == Path::new(".") { file.to_owned() } else { folder.join(file) }
}

/// Prints the games, and returns what is wrong with the invalid ones.
fn print(file: &SavedFile, only: Option<SavedGame>, json: bool) -> io::Result<Vec<Problem>> {
    let mut out = BufWriter::with_capacity(1 << 16, console::output());
    match &only {
        _ if json => {}
        Some(game) => report::game(game, &mut out)?,
        None if file.games().next().is_some() => report::games(file, &mut out)?,
        None if file.problems().is_empty() => writeln!(out, "No games.")?,
        None => {}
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
