//! The few threads on which the computer thinks, and the line for them.
//!
//! What is to be searched belongs to a game or a review. A task only names it, so when a game ends
//! or is rolled back, there is nothing to clean up here: its task is no longer wanted.

mod handlers;
pub(crate) mod search;

use std::collections::{HashSet, VecDeque};
use std::time::Duration;

use backend::GameId;
use middleware::{Revision, Settings};
pub use search::{Search, Searched};

/// How many moves and hints are worked out at once, however many cores there are.
const MAX_FOR_GAMES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Task {
    /// The computer's move in a game, as it was at this revision.
    Move(GameId, Revision),
    Hint(GameId, Revision),
    /// The next step of a finished game's review, which has taken this many.
    Review(GameId, usize),
}

impl Task {
    pub(crate) fn game(self) -> GameId {
        let (Task::Move(game, _) | Task::Hint(game, _) | Task::Review(game, _)) = self;
        game
    }
}

#[derive(Debug, Default)]
pub(crate) struct Searches {
    /// The tasks of games in progress. Reviews keep a line of their own, which comes after this one.
    waiting: VecDeque<Task>,
    /// A task stays here until it answers, wanted or not, for it still uses a core.
    running: HashSet<Task>,
    max_for_games: usize,
    cores: usize,
    seed: u64,
}

impl Searches {
    /// `spare_cores` leaves out the one that serves the players.
    pub(crate) fn new(spare_cores: usize, seed: u64) -> Searches {
        let max_for_games = spare_cores.clamp(1, MAX_FOR_GAMES);
        Searches { max_for_games, cores: spare_cores + 1, seed, ..Searches::default() }
    }

    pub(crate) fn queue(&mut self, task: Option<Task>) {
        self.waiting.extend(task);
    }

    /// Whether a move or a hint can start. Neither waits for a review, whose thread gives way.
    pub(crate) fn has_free_thread(&self) -> bool {
        self.running_for_games() < self.max_for_games
    }

    /// Whether a step of a review can start. It may use the players' core too, which is mostly idle.
    pub(crate) fn has_idle_core(&self) -> bool {
        self.running.len() < self.cores
    }

    fn running_for_games(&self) -> usize {
        self.running.iter().filter(|task| !matches!(task, Task::Review(..))).count()
    }

    /// Takes the first task that may run now out of the line.
    pub(crate) fn take_next(&mut self, may_run: impl Fn(&Task) -> bool) -> Option<Task> {
        self.waiting.remove(self.waiting.iter().position(may_run)?)
    }

    pub(crate) fn start(&mut self, task: Task) {
        self.running.insert(task);
    }

    /// Says whether the task was running. One from before a failed save was not.
    pub(crate) fn finish(&mut self, task: Task) -> bool {
        self.running.remove(&task)
    }

    pub(crate) fn next_seed(&mut self) -> u64 {
        self.seed = self.seed.wrapping_add(1);
        self.seed
    }

    /// Those who are waiting share one thinking time, so a crowd gets weaker play, not slower.
    pub(crate) fn move_time(&self) -> Duration {
        Settings::DEFAULT_THINK / (1 + self.waiting.len() / self.max_for_games) as u32
    }

    #[cfg(test)]
    pub(crate) fn has(&self, task: Task) -> bool {
        assert!(self.running_for_games() <= self.max_for_games);
        self.running.contains(&task) || self.waiting.contains(&task)
    }
}
