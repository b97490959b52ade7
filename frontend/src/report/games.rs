//! `show`, for people.

use std::io::{self, Write};
use std::path::Path;

use logic::Mark;
use middleware::{LOG_FILE, Reading, Record, SavedFile, SavedGame};
use unicode_width::UnicodeWidthStr;

use crate::console::printable;
use crate::{grid, words};

const HEADINGS: [&str; 8] = ["Game", "Started (UTC)", "Board", "Win", "X", "O", "Moves", "Result"];

/// Writes a table of the file's games.
pub fn games(file: &SavedFile, mut out: impl Write) -> io::Result<()> {
    for line in table(|| file.games()) {
        writeln!(out, "{line}")?;
    }
    Ok(())
}

/// Writes one game: its players, moves, board and result.
pub fn game(game: &SavedGame, mut out: impl Write) -> io::Result<()> {
    let record = game.record();
    let title = record.id.map_or("Game".into(), |id| id.to_string());
    writeln!(out, "{title} on {}: {}", record.rules.size(), record.rules)?;
    if record.started.is_some() {
        writeln!(out, "Started {} UTC", words::started(record))?;
    }
    if let Some(seconds) = record.move_seconds {
        let tournament =
            record.tournament.map(|id| format!(", in tournament {id}")).unwrap_or_default();
        writeln!(out, "Clock: {}{tournament}", words::clock(seconds))?;
    }
    for mark in Mark::BOTH {
        writeln!(out, "{mark}: {}", player(record, mark))?;
    }
    writeln!(out)?;
    for (number, step) in (1..).zip(&record.steps) {
        let time = step.time.map(|time| format!(" at {time} s")).unwrap_or_default();
        writeln!(out, "{number:>3}. {} {}{time}", step.mark, step.cell)?;
    }
    writeln!(out, "\n{}\n", grid::numbered(game.game()))?;
    writeln!(out, "Result: {}", words::status(game))?;
    match cause(game) {
        Some(cause) => writeln!(out, "Cause: {cause}"),
        None => Ok(()),
    }
}

/// A computer with a name and no level is another program, which plays at none of our levels.
fn player(record: &Record, mark: Mark) -> String {
    let player = record.player(mark);
    match (&player.name, player.level) {
        (Some(name), None) => name.to_string(),
        _ => words::player(record, mark),
    }
}

fn cause(game: &SavedGame) -> Option<String> {
    game.ending().and(game.record().cause.as_deref()).map(printable)
}

/// `O won by forfeit: X crashed`. A list has no room for the details in brackets.
fn result(game: &SavedGame) -> String {
    let status = words::status(game);
    match cause(game) {
        Some(cause) => match cause.split_once(" (") {
            Some((short, _)) if !short.contains('`') => format!("{status}: {short}"),
            _ => format!("{status}: {cause}"),
        },
        None => status,
    }
}

/// A table of the last few games played in a folder.
pub(crate) fn latest_games(folder: &Path) -> String {
    const SHOWN: usize = 10;
    match SavedFile::open(&folder.join(LOG_FILE), Reading::USUAL) {
        Ok(file) => {
            let ids = file.latest_first();
            let games = || ids.iter().take(SHOWN).filter_map(|&id| file.game(id).ok());
            table(games).collect::<Vec<_>>().join("\n")
        }
        Err(error) => words::sentence(error),
    }
}

/// Goes through the games twice, to measure and to print, so that they are never all in memory.
fn table<I: Iterator<Item = SavedGame>>(games: impl Fn() -> I) -> impl Iterator<Item = String> {
    let rows = || std::iter::once(HEADINGS.map(String::from)).chain(games().map(row));
    let mut widths = [0; HEADINGS.len()];
    for row in rows() {
        for (width, text) in widths.iter_mut().zip(&row) {
            *width = text.width().max(*width);
        }
    }
    rows().map(move |row| {
        let mut line = String::new();
        for (text, width) in row.iter().zip(widths) {
            line += text;
            line += &" ".repeat(width - text.width() + 2);
        }
        line.trim_end().to_owned()
    })
}

fn row(game: SavedGame) -> [String; HEADINGS.len()] {
    let record = game.record();
    [
        record.id.map(|id| id.to_string()).unwrap_or_default(),
        words::started(record),
        record.rules.size().to_string(),
        record.rules.win().to_string(),
        player(record, Mark::X),
        player(record, Mark::O),
        record.steps.len().to_string(),
        result(&game),
    ]
}
