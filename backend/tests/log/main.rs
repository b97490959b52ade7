//! game.txt through the crate's public interface, on real files.
#![expect(clippy::disallowed_methods, clippy::unwrap_used)]

mod damage;
mod encodings;
mod joined;
mod other_files;
mod round_trip;
mod spellings;
mod writing;

use backend::{Contents, Entry, Error, Log, Reading, Record, Step, Store, Update};
use logic::{Cell, Mark};

const LEGEND: &str = "# game, move, seconds, player id, sign, [row, column] counted from 0\n";

const HEADER: &str = "# Game1, started=2026-12-25T14:03:07Z, board=3x3, win=3, x=human, x-id=10, \
    x-name=Zoë, o=computer, o-id=23, o-name=Computer, o-level=best, format=1\n";

const MOVES: &str = "Game1, MoveID1, 20, 10, X, [0, 1]\nGame1, MoveID2, 21, 23, O, [1, 1]\n";

fn clean() -> String {
    format!("{LEGEND}{HEADER}{MOVES}")
}

/// Reads a file that holds these bytes.
fn parse(bytes: impl AsRef<[u8]>) -> Log {
    match backend::read(Scratch::holding(bytes).store().path()).unwrap() {
        Some(Contents::Log(log)) => *log,
        other => panic!("no log: {other:?}"),
    }
}

fn entries(bytes: impl AsRef<[u8]>) -> Vec<Entry> {
    parse(bytes).games(Reading::USUAL).collect()
}

/// With its byte order mark.
fn utf_16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(order).collect()
}

fn next_step(game: &Record, row: u8, column: u8) -> Step {
    Step::new(Mark::after(game.steps.len()), Cell::new(row, column), Some(30))
}

/// Makes the calls that the controller makes, and returns the game as stored.
fn save(store: &mut Store, game: &Record, update: Update) -> Result<Record, Error> {
    let mut writer = store.lock()?;
    let id = writer.find_or_add(game)?;
    backend::update(&mut writer, id, game.steps.len(), update)?;
    writer.commit()?;
    writer.record(id)
}

fn play(store: &mut Store, game: &Record, row: u8, column: u8) -> Result<Record, Error> {
    save(store, game, Update::AddMoves(&[next_step(game, row, column)]))
}

fn new_game() -> Record {
    Record::new(logic::Rules::CLASSIC, Default::default())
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

    fn bytes(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.0.path().join(name)).unwrap()
    }

    fn first_game(&self) -> Record {
        self.store().read().unwrap().games(Reading::USUAL).next().unwrap().record
    }
}
