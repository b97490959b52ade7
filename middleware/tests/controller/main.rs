//! The controller and its file formats, through the crate's public interface.
#![expect(clippy::disallowed_methods, clippy::unwrap_used)]

mod changes;
mod converting;
mod copies;
mod fuzzing;
mod resuming;
mod school_year;
mod setup_files;
mod turns;
mod typed;
mod xml;

use std::path::{Path, PathBuf};

use chrono::{DateTime, Utc};
use logic::Cell;
use middleware::{Command, Controller, Error, Reading, SavedFile, SavedGame, Source};

fn noon() -> DateTime<Utc> {
    "2026-12-25T12:00:00Z".parse().unwrap()
}

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/controller/samples").join(name)
}

/// Cells as two digits, row and column from 0: `"01 11"`.
fn cells(text: &str) -> Vec<Cell> {
    text.split_whitespace()
        .map(str::as_bytes)
        .map(|d| Cell::new(d[0] - b'0', d[1] - b'0'))
        .collect()
}

fn try_play(controller: &mut Controller, moves: &str) -> Result<(), Error> {
    cells(moves).into_iter().try_for_each(|cell| {
        controller.run(Command::Play(controller.session().to_move().unwrap(), cell))
    })
}

fn play(controller: &mut Controller, moves: &str) {
    try_play(controller, moves).unwrap();
}

struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        std::fs::write(self.path(name), content).unwrap();
        self.path(name)
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn controller(&self) -> Controller {
        Controller::new(self.0.path(), noon(), 1)
    }

    /// Its games begin at another time than those of [`Folder::controller`].
    fn later_controller(&self, seconds: i64) -> Controller {
        Controller::new(self.0.path(), noon() + chrono::TimeDelta::seconds(seconds), 1)
    }

    fn copy_to(&self, other: &Folder) {
        for name in ["game.txt", "game.xml"].into_iter().filter(|name| self.path(name).exists()) {
            other.write(name, self.read(name));
        }
    }

    /// Converts this folder's log into the other's, and returns how many games changed there.
    fn merge_into(&self, other: &Folder) -> usize {
        let input = SavedFile::open(&self.path("game.txt"), Reading::USUAL).unwrap();
        middleware::convert(&input, None, &other.path("game.txt"), false).unwrap().written
    }

    fn try_resume(&self, file: Option<PathBuf>) -> Result<Controller, Error> {
        let (mut controller, mut source) = (self.controller(), Source::default());
        source.file = file;
        controller.resume(&source).map(|()| controller)
    }

    fn resume(&self) -> Controller {
        self.try_resume(None).unwrap()
    }

    fn games(&self, name: &str) -> Vec<SavedGame> {
        SavedFile::open(&self.path(name), Reading::USUAL).unwrap().games().collect()
    }

    /// The moves of each game in game.txt.
    fn logged(&self) -> Vec<Vec<Cell>> {
        self.games("game.txt").iter().map(|game| game.game().moves().to_vec()).collect()
    }
}
