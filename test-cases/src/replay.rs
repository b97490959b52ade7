//! Puts a fixture through the real controller and back end, and describes what came of it.

use std::path::Path;

use logic::{Cell, Mark};
use middleware::{
    Command, Controller, Error, LOG_FILE, Problem, Reading, SavedFile, SavedGame, Source,
    SystemClock, XML_FILE,
};

use crate::fixture::Fixture;

type Lines = Result<Vec<String>, Box<dyn std::error::Error>>;

/// The lines that the fixture's expected.txt must hold.
pub(crate) fn outcome(fixture: &Fixture) -> Lines {
    let folder = fixture.copy_saves()?;
    let mut lines = match fixture.moves()? {
        Some(moves) => resume(folder.path(), &moves)?,
        None => Vec::new(),
    };
    // Reading the log again shows that every move reached the disk. With only a game.xml whose
    // game is over, there is no log.
    let name = if folder.path().join(LOG_FILE).exists() { LOG_FILE } else { XML_FILE };
    let log = match SavedFile::open(&folder.path().join(name), Reading::USUAL) {
        Ok(log) => log,
        // These errors would name the scratch folder.
        Err(Error::Missing(_)) => return Err("it has no game.txt".into()),
        Err(Error::Invalid { problem, .. }) => return Err(problem.into()),
        Err(error) => return Err(error.into()),
    };
    lines.extend(log.problems().iter().map(|problem| format!("problem: {}", located(problem))));
    lines.extend(log.games().flat_map(|game| describe(&game)));
    if lines.is_empty() {
        lines.push("no games".into());
    }
    Ok(lines)
}

/// Resumes and plays on, the computer answering where it has a seat. Returns what was refused.
fn resume(folder: &Path, moves: &[String]) -> Lines {
    let mut controller = Controller::new(folder, SystemClock, 0);
    match controller.resume(&Source::default()) {
        Err(Error::Invalid { problem, .. }) => {
            return Ok(vec![format!("not resumed: {}", located(&problem))]);
        }
        other => other?,
    }
    let mut refusals = Vec::new();
    let mut moves = moves.iter();
    loop {
        if let Some(turn) = controller.computer_turn() {
            controller.run(turn.answer(&controller.budget()))?;
            continue;
        }
        let Some(typed) = moves.next() else { return Ok(refusals) };
        let cell = logic::parse_cell(typed)
            .ok_or_else(|| format!("`{typed}` is not a row and a column"))?;
        let mark = Mark::after(controller.session().game().moves().len());
        match controller.run(Command::Play(mark, cell)) {
            Err(Error::Refused(why)) => refusals.push(format!("refused {typed}: {why}")),
            other => other?,
        }
    }
}

/// The verdict, then the final board.
fn describe(saved: &SavedGame) -> Vec<String> {
    let id = saved.record().id.map_or("Game".into(), |id| id.to_string());
    let mut verdict = format!("{id}: {}", saved.status().as_str());
    if let Some(problem) = saved.problem() {
        verdict += &format!(", {}", located(problem));
    }
    let (game, mut lines) = (saved.game(), vec![verdict]);
    for row in 0..game.rules().rows() {
        let mark = |column| game.mark_at(Cell::new(row, column)).map_or(".", Mark::as_str);
        let marks: Vec<&str> = (0..game.rules().columns()).map(mark).collect();
        lines.push(marks.join(" "));
    }
    lines
}

fn located(problem: &Problem) -> String {
    problem.line.map_or(problem.code.into(), |line| format!("{} on line {line}", problem.code))
}
