//! The game.txt format. Reading goes bytes → `raw_lines` → `fields` → `line_kind` → `index` →
//! `entry`; `new_lines` writes.

mod contents;
mod entry;
mod fields;
mod header;
mod index;
mod indexed;
mod joined;
mod line_kind;
mod move_line;
mod new_lines;
mod non_moves;
mod other_text;
mod raw_lines;
mod wide;

use std::cmp::Reverse;

pub use contents::Contents;
pub use entry::Entry;
use index::Index;
pub(crate) use index::Tail;
use indexed::{IndexedGame, IndexedMove};
pub(crate) use joined::NewId;
pub use move_line::read_move_line;
pub(crate) use new_lines::{NewLines, NextMove};
pub(crate) use raw_lines::lines;
pub(crate) use wide::wide_to_narrow;

use crate::spelling::Time;
use crate::{GameId, Problem, Reading, record};

/// The games in a game.txt. Parsing never fails: damage is reported, and stays with its game.
#[derive(Debug, Default)]
pub struct Log {
    index: Index,
    /// Why the file is no log at all. It then has no games, and this is its one problem.
    no_log: Option<Problem>,
}

impl Log {
    /// The largest log that is read, in bytes: some twenty million moves.
    pub const LARGEST: u64 = 1 << 30;

    /// Reads a whole file, in any of the encodings and spellings that the format allows.
    pub fn parse(bytes: &[u8]) -> Log {
        Log::default().ending_with(bytes)
    }

    /// Every game, in order of first appearance.
    pub fn games(&self, reading: Reading) -> impl Iterator<Item = Entry> {
        self.indexed_games().iter().map(move |game| self.entry(game, reading))
    }

    /// One game.
    pub fn game(&self, id: GameId, reading: Reading) -> Option<Entry> {
        self.index.game(id).map(|game| self.entry(game, reading))
    }

    /// The games that have exactly this many moves.
    pub fn games_of_length(&self, moves: usize) -> impl Iterator<Item = Entry> {
        let games = self.indexed_games().iter().filter(move |game| game.moves as usize == moves);
        games.map(|game| self.entry(game, Reading::USUAL))
    }

    /// Every game's id, the most recently played first.
    pub fn latest_first(&self) -> Vec<GameId> {
        let mut games: Vec<&IndexedGame> = self.indexed_games().iter().collect();
        games.sort_by_key(|game| Reverse(game.last_line));
        games.into_iter().map(|game| game.id).collect()
    }

    /// The lines that could not be read, apart from each game's own [`Entry::problem`].
    pub fn problems(&self) -> &[Problem] {
        self.no_log.as_ref().map_or(&self.index.problems, std::slice::from_ref)
    }

    /// What was assumed in order to read the file.
    pub fn warnings(&self) -> &[Problem] {
        if self.no_log.is_some() { &[] } else { &self.index.warnings }
    }

    /// Reads all that is left of the file.
    fn ending_with(mut self, bytes: &[u8]) -> Log {
        let narrow = self.is_empty().then(|| wide_to_narrow(bytes)).flatten();
        self.index.other_encoding |= narrow.is_some();
        self.extend(narrow.as_deref().unwrap_or(bytes));
        self.index.renumber_joined_games();
        self.no_log = self.index.other_text.why_no_log().filter(|_| !self.index.has_moves());
        self
    }

    /// Reads lines that were added to the end of the file.
    pub(crate) fn extend(&mut self, bytes: &[u8]) {
        self.no_log = None;
        self.index.extend(bytes);
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.index.lines == 0
    }

    pub(crate) fn tail(&self) -> Tail {
        self.index.tail
    }

    /// Whether any of the file is in an encoding other than UTF-8.
    pub(crate) fn needs_utf_8(&self) -> bool {
        self.index.other_encoding
    }

    /// `preferred` if no game has it, or else an id above all others.
    pub(crate) fn free_id(&self, preferred: Option<GameId>) -> GameId {
        let preferred = preferred.filter(|&id| self.index.game(id).is_none());
        preferred.or_else(|| self.index.unused_ids().next()).expect("ids never run out")
    }

    /// The lines of joined logs that must be given another id before more can be added.
    pub(crate) fn new_ids(&self) -> Vec<NewId> {
        self.index.joins.new_ids.clone()
    }

    /// How many moves a game has, if it is undamaged and has not ended off the board.
    pub(crate) fn moves_in_open_game(&self, id: GameId) -> Option<usize> {
        let game = self.index.game(id).filter(|game| game.problem.is_none())?;
        game.header.as_ref().is_none_or(|h| h.ending.is_none()).then_some(game.moves as usize)
    }

    /// How a game's lines go on. A typed game's numbers need not start at 1, and only its moves
    /// may name its players.
    pub(crate) fn next_move(&self, id: GameId) -> Option<NextMove> {
        let game = self.index.game(id)?;
        let mut known = [0, 1].map(|side| game.header.as_ref()?.players[side].id);
        let (mut number, mut time) = (1, 0);
        for IndexedMove { step, .. } in self.index.moves_of(game) {
            let side = &mut known[step.mark.index()];
            *side = side.or(step.player());
            number = number.max(u64::from(step.number) + 1);
            if let Some(Time::Elapsed(seconds)) = step.time {
                time = time.max(seconds);
            }
        }
        Some(NextMove { number, players: record::player_ids(known), time })
    }

    fn indexed_games(&self) -> &[IndexedGame] {
        if self.no_log.is_some() { &[] } else { &self.index.games }
    }

    fn entry(&self, game: &IndexedGame, reading: Reading) -> Entry {
        let mut moves: Vec<&IndexedMove> = self.index.moves_of(game).collect();
        // In the order of the file they are nearly always sorted already.
        moves.reverse();
        moves.sort_unstable_by_key(|indexed| (indexed.step.number, indexed.line));
        Entry::assemble(game, &moves, &self.index.names, reading)
    }
}
