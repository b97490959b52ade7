//! A game.txt in memory, as `read.rs` fills it: its games, and what is wrong with it.

mod entry;
mod games;
pub(crate) mod header;
mod lines;

use std::cmp::Reverse;

pub use entry::Entry;
use games::LinkedMove;
pub(crate) use games::{GameLines, Games, Move};
pub(crate) use lines::{LONGEST_LINE, lines};

use crate::spelling::Time;
use crate::tolerance::Clues;
use crate::{GameId, PlayerId, Problem, Reading, record};

/// A file of nothing but junk would otherwise bury the user in messages.
const MAX_PROBLEMS: usize = 100;

/// The games in a game.txt. Damage never stops the reading: it is reported, and stays with its game.
#[derive(Debug, Default)]
pub struct Log {
    pub(crate) games: Games,
    /// How many lines have been read.
    pub(crate) lines: u32,
    pub(crate) tail: Tail,
    pub(crate) is_utf_16: bool,
    problems: Vec<Problem>,
    pub(crate) warnings: Vec<Problem>,
    pub(crate) clues: Clues,
    /// Why the file is no log at all. It then has no games, and this is its one problem.
    pub(crate) not_a_log: Option<Problem>,
}

/// How the file ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tail {
    #[default]
    Complete,
    /// The last line is whole, but has no line end.
    NoLineEnd,
    /// The last line is whole, but zero bytes follow it.
    Zeros,
    /// The last line was cut short.
    Torn,
}

/// What a game's next move line needs, beside the move itself.
#[derive(Clone, Copy, Debug)]
pub(crate) struct NextMove {
    pub(crate) number: u64,
    /// The ids of X and O.
    pub(crate) players: [PlayerId; 2],
    /// The time to write if the step has none.
    pub(crate) time: u32,
}

impl Log {
    /// The largest log that is read, in bytes: some twenty million moves.
    pub const LARGEST: u64 = 1 << 30;

    /// Every game, in order of first appearance.
    pub fn games(&self, reading: Reading) -> impl Iterator<Item = Entry> {
        self.listed_games().iter().map(move |game| Entry::assemble(&self.games, game, reading))
    }

    /// One game.
    pub fn game(&self, id: GameId, reading: Reading) -> Option<Entry> {
        self.games.get(id).map(|game| Entry::assemble(&self.games, game, reading))
    }

    /// Every game's id, the most recently played first.
    pub fn latest_first(&self) -> Vec<GameId> {
        let mut games: Vec<&GameLines> = self.listed_games().iter().collect();
        games.sort_by_key(|game| Reverse(game.last_line));
        games.into_iter().map(|game| game.id).collect()
    }

    /// The lines that could not be read, apart from each game's own [`Entry::problem`].
    pub fn problems(&self) -> &[Problem] {
        match &self.not_a_log {
            Some(why) => std::slice::from_ref(why),
            None => &self.problems,
        }
    }

    /// What the user should know of the file, though its moves could be read.
    pub fn warnings(&self) -> &[Problem] {
        if self.not_a_log.is_some() { &[] } else { &self.warnings }
    }

    /// Takes in the current line, which is a `#` line of this game.
    pub(crate) fn add_header(&mut self, id: GameId, fields: &[&str]) {
        if self.games.get(id).is_some_and(|known| self.games.joins.begins_another(known, fields)) {
            self.games.begin_game(id);
        }
        let header = self.games.game_of_line(id, self.lines).header.get_or_insert_default();
        let undone = match header.add(fields, self.lines) {
            Ok(undone) => undone,
            Err(problem) => return self.invalidate(id, problem),
        };
        for _ in 0..undone {
            if !self.games.forget_last_move(id) {
                let why = "it takes back more moves than stand before it";
                return self.invalidate(id, header::damaged(self.lines, why));
            }
        }
    }

    /// Notes a problem on the current line, which belongs to this game.
    pub(crate) fn invalidate(&mut self, id: GameId, problem: Problem) {
        let problem = problem.in_game(Some(id));
        let game = self.games.game_of_line(id, self.lines);
        if game.problem.is_none() {
            game.problem = Some(Box::new(problem));
        } else {
            self.report(problem);
        }
    }

    /// Notes a problem that makes no game invalid.
    pub(crate) fn report(&mut self, problem: Problem) {
        if self.problems.len() < MAX_PROBLEMS {
            self.problems.push(problem);
        } else if self.problems.len() == MAX_PROBLEMS {
            let message = "there are more lines that cannot be read, from here on";
            self.problems.push(Problem::new(problem.code, problem.line, message));
        }
    }

    /// `preferred` if no game has it, or else an id above all others.
    pub(crate) fn free_id(&self, preferred: Option<GameId>) -> GameId {
        match preferred {
            Some(id) if self.games.get(id).is_none() => id,
            _ => self.games.unused_ids().next().expect("ids never run out"),
        }
    }

    /// How many moves a game has, if it is undamaged and has not ended off the board.
    pub(crate) fn moves_in_open_game(&self, id: GameId) -> Option<usize> {
        let game = self.games.get(id)?;
        let has_ended = game.header.as_ref().is_some_and(|header| header.ending.is_some());
        if has_ended || game.problem.is_some() {
            return None;
        }
        Some(game.moves as usize)
    }

    /// How a game's lines go on. A typed game's numbers need not start at 1, and only its moves
    /// may give its players' ids.
    pub(crate) fn next_move(&self, id: GameId) -> Option<NextMove> {
        let game = self.games.get(id)?;
        let mut known = [0, 1].map(|side| game.header.as_ref()?.players[side].id);
        let (mut number, mut time) = (1, 0);
        for LinkedMove { step, .. } in self.games.moves_of(game) {
            let side = step.mark.index();
            known[side] = known[side].or(step.player());
            number = number.max(u64::from(step.number) + 1);
            if let Some(Time::Elapsed(seconds)) = step.time {
                time = time.max(seconds);
            }
        }
        Some(NextMove { number, players: record::player_ids(known), time })
    }

    fn listed_games(&self) -> &[GameLines] {
        if self.not_a_log.is_some() { &[] } else { &self.games.all }
    }
}
