//! The game.txt format. Reading goes bytes → `lines` → `fields` → `line` → `index` → `entry`;
//! `draft` writes.

mod contents;
mod draft;
mod entry;
mod fields;
mod header;
mod index;
mod likeness;
mod line;
mod lines;
mod move_line;

use std::cmp::Reverse;

pub use contents::Contents;
pub(crate) use draft::Draft;
pub use entry::{Entry, Reading};
pub(crate) use index::Tail;
use index::{Index, Link, Slot};
pub(crate) use lines::lines;

use crate::{GameId, Problem, encoding, spelling};

/// The games in a game.txt. Parsing never fails: damage is reported, and stays with its game.
#[derive(Debug, Default)]
pub struct Log(Index);

impl Log {
    /// The largest log that is read, in bytes: some twenty million moves.
    pub const LARGEST: u64 = 1 << 30;

    /// Reads a whole file, in any of the encodings and spellings that the format allows.
    pub fn parse(bytes: &[u8]) -> Log {
        Log::default().ending_with(bytes)
    }

    /// Every game, in order of first appearance.
    pub fn games(&self, reading: Reading) -> impl Iterator<Item = Entry> {
        self.0.slots.iter().map(move |slot| self.entry(slot, reading))
    }

    /// One game.
    pub fn game(&self, id: GameId, reading: Reading) -> Option<Entry> {
        self.0.slot(id).map(|slot| self.entry(slot, reading))
    }

    /// The games that have exactly this many moves.
    pub fn games_of_length(&self, moves: usize) -> impl Iterator<Item = Entry> {
        let slots = self.0.slots.iter().filter(move |slot| slot.moves as usize == moves);
        slots.map(|slot| self.entry(slot, Reading::USUAL))
    }

    /// Every game's id, the most recently played first.
    pub fn latest_first(&self) -> Vec<GameId> {
        let mut slots: Vec<&Slot> = self.0.slots.iter().collect();
        slots.sort_by_key(|slot| Reverse(slot.last_line));
        slots.into_iter().map(|slot| slot.id).collect()
    }

    /// The lines that could not be read, apart from each game's own [`Entry::problem`].
    pub fn problems(&self) -> &[Problem] {
        &self.0.problems
    }

    /// What was assumed in order to read the file.
    pub fn warnings(&self) -> &[Problem] {
        &self.0.warnings
    }

    /// Reads all that is left of the file.
    fn ending_with(mut self, bytes: &[u8]) -> Log {
        let wide = encoding::from_wide(bytes).filter(|_| self.is_empty());
        self.0.foreign |= wide.is_some();
        self.extend(wide.as_ref().map_or(bytes, String::as_bytes));
        if self.0.slots.is_empty() && self.0.picture.is_some() {
            let message = format!(
                "this is a board with no moves, so their order is unknown. A move looks like `{}`",
                move_line::EXAMPLE
            );
            self.0.problems.push(Problem::new("unknown_layout", self.0.picture, message));
        }
        self
    }

    /// Reads lines that were added to the end of the file.
    pub(crate) fn extend(&mut self, bytes: &[u8]) {
        self.0.extend(bytes);
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.lines == 0
    }

    pub(crate) fn tail(&self) -> Tail {
        self.0.tail
    }

    /// Whether any of the file is in an encoding other than UTF-8.
    pub(crate) fn is_foreign(&self) -> bool {
        self.0.foreign
    }

    /// `wish` if no game has it, or else an id above all others.
    pub(crate) fn free_id(&self, wish: Option<GameId>) -> GameId {
        // One absurd id must not push the next beyond what can be read back.
        let next = (self.0.highest_id + 1..=spelling::LARGEST_NUMBER).chain(1..).map(GameId);
        wish.into_iter()
            .chain(next)
            .find(|&id| self.0.slot(id).is_none())
            .expect("ids never run out")
    }

    #[cfg(feature = "lobby")]
    pub(crate) fn moves_in(&self, id: GameId) -> Option<usize> {
        self.0.slot(id).map(|slot| slot.moves as usize)
    }

    /// The number for a game's next move. A typed game's numbers need not start at 1.
    pub(crate) fn next_move_number(&self, id: GameId) -> u64 {
        let links = self.0.slot(id).into_iter().flat_map(|slot| self.0.links(slot));
        links.map(|link| u64::from(link.step.number) + 1).max().unwrap_or(1)
    }

    fn entry(&self, slot: &Slot, reading: Reading) -> Entry {
        let mut links: Vec<&Link> = self.0.links(slot).collect();
        // In the order of the file they are nearly always sorted already.
        links.reverse();
        links.sort_unstable_by_key(|link| (link.step.number, link.line));
        Entry::assemble(slot, &links, reading)
    }
}
