//! The commands that work on saved games without playing them: `show` and `convert`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use frontend::console;
use frontend::report;
use lobby::FOLDER as LOBBY_FOLDER;
use middleware::{Conversion, Error, LOG_FILE, Problem, SavedFile, SavedGame};

use crate::board_args::ReadingArgs;
use crate::failure::Failure;

const CONVERT_USAGE: &str = "\
tictactoe convert [OPTIONS] <IN> <OUT>
       tictactoe convert [OPTIONS] --into <OUT> <IN>...";

#[derive(Debug, Args)]
pub(crate) struct ShowArgs {
    /// A log or an XML file [default: game.txt]
    pub(crate) file: Option<PathBuf>,
    /// Print one line of JSON for each game
    #[arg(long)]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) reading: ReadingArgs,
}

#[derive(Debug, Args)]
#[command(override_usage = CONVERT_USAGE)]
pub(crate) struct ConvertArgs {
    /// IN is a log or an XML file. OUT is a .txt log, which gains the games, or an .xml file,
    /// which holds one
    #[arg(value_name = "FILE", required = true)]
    pub(crate) files: Vec<PathBuf>,
    /// Collect the games of every IN in this log. A folder stands for its game.txt
    #[arg(long, value_name = "OUT", conflicts_with = "force")]
    pub(crate) into: Option<PathBuf>,
    /// Replace an XML file that exists
    #[arg(long)]
    pub(crate) force: bool,
    #[command(flatten)]
    pub(crate) reading: ReadingArgs,
}

pub(crate) fn show(args: &ShowArgs, folder: &Path) -> Result<(), Failure> {
    let path = args.file.clone().unwrap_or_else(|| in_folder(folder, Path::new(LOG_FILE)));
    let lobby_log = in_folder(folder, &Path::new(LOBBY_FOLDER).join(LOG_FILE));
    let file = match SavedFile::open(&path, args.reading.reading()?) {
        Err(missing @ Error::Missing(_)) if args.file.is_none() && lobby_log.is_file() => {
            let advice =
                format!("for the lobby's games, name {} after `show`", lobby_log.display());
            return Err(Failure::Failed(format!("{missing}; {advice}")));
        }
        opened => opened?,
    };
    let only = args.reading.game.map(|id| file.game(id)).transpose()?;
    let invalid = print(&file, only, args.json).map_err(Failure::of_output)?;
    conclude(&file, &invalid)
}

pub(crate) fn convert(args: &ConvertArgs) -> Result<(), Failure> {
    if let Some(output) = &args.into {
        return collect(args, output);
    }
    // With any more, a forgotten target would make the last log the one that is written.
    let [input, output] = &args.files[..] else {
        let why = "convert takes two paths, IN and OUT. To collect many logs, use --into OUT";
        return Err(Failure::usage(why));
    };
    let file = SavedFile::open(input, args.reading.reading()?)?;
    let done = middleware::convert(&file, args.reading.game, output, args.force)?;
    summarize(&done, output);
    conclude(&file, &done.invalid)
}

fn collect(args: &ConvertArgs, output: &Path) -> Result<(), Failure> {
    let log_of = |path: &PathBuf| if path.is_dir() { path.join(LOG_FILE) } else { path.clone() };
    let inputs: Vec<PathBuf> = args.files.iter().map(log_of).collect();
    let done = middleware::collect(&inputs, args.reading.reading()?, args.reading.game, output)?;
    for error in &done.errors {
        console::tell(format_args!("error: {error}"));
    }
    summarize(&done, output);
    if done.errors.is_empty() { Ok(()) } else { Err(Failure::Reported) }
}

fn summarize(done: &Conversion, output: &Path) {
    for notice in &done.notices {
        console::tell(notice);
    }
    let games = if done.written == 1 { "game" } else { "games" };
    let mut summary = format!("Wrote {} {games} to {}", done.written, output.display());
    if done.already_there > 0 {
        summary += &format!("; it already held {}", done.already_there);
    }
    console::tell(summary + ".");
}

/// `./game.txt` reads worse in a message than `game.txt`.
pub(crate) fn in_folder(folder: &Path, file: &Path) -> PathBuf {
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
    let path = file.path().display();
    for warning in file.warnings() {
        console::tell(format_args!("warning: {path}: {warning}"));
    }
    for problem in invalid.iter().chain(file.problems()) {
        console::tell(format_args!("error: {path}: {problem}"));
    }
    if invalid.is_empty() && file.problems().is_empty() { Ok(()) } else { Err(Failure::Reported) }
}
