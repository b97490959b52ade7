//! game.txt through the crate's public interface, on real files.
#![expect(clippy::disallowed_methods, clippy::unwrap_used)]

mod damage;
mod joined;
mod other_files;
mod round_trip;
mod spellings;
mod writing;

use backend::{Entry, Error, Log, Reading, Record, Step, Store};
use logic::{Cell, Mark};

const LEGEND: &str = "# game, move, seconds, player id, sign, [row, column] counted from 0\n";

const HEADER: &str = "# Game1, started=2026-12-25T14:03:07Z, board=3x3, win=3, x=human, x-id=10, \
    x-name=Zoë, o=computer, o-id=23, o-name=Computer, o-level=best, format=1\n";

const MOVES: &str = "Game1, MoveID1, 20, 10, X, [0, 1]\nGame1, MoveID2, 21, 23, O, [1, 1]\n";

fn clean() -> String {
    format!("{LEGEND}{HEADER}{MOVES}")
}

fn entries(bytes: impl AsRef<[u8]>) -> Vec<Entry> {
    Log::parse(bytes.as_ref()).games(Reading::USUAL).collect()
}

fn utf_16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

fn with_move(record: &Record, row: u8, column: u8) -> Record {
    let mut longer = record.clone();
    longer.steps.push(Step::new(Mark::after(record.steps.len()), Cell::new(row, column), Some(30)));
    longer
}

fn save(store: &mut Store, before: &Record, after: &Record) -> Result<Record, Error> {
    let mut writer = store.lock()?;
    let stored = writer.update(before, after)?;
    writer.commit().map(|()| stored)
}

/// A game.txt in a scratch folder.
struct Scratch(tempfile::TempDir);

impl Scratch {
    fn holding(bytes: impl AsRef<[u8]>) -> Scratch {
        let scratch = Scratch(tempfile::tempdir().unwrap());
        scratch.write(bytes);
        scratch
    }

    fn write(&self, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.store().path(), bytes).unwrap();
    }

    fn store(&self) -> Store {
        Store::new(self.0.path().join("game.txt"))
    }

    fn text(&self) -> String {
        std::fs::read_to_string(self.store().path()).unwrap()
    }

    fn first_game(&self) -> Record {
        self.store().read().unwrap().games(Reading::USUAL).next().unwrap().record
    }
}
