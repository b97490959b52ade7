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
    max_running: usize,
    seed: u64,
}

impl Searches {
    pub(crate) fn new(max_running: usize, seed: u64) -> Searches {
        Searches { max_running: max_running.max(1), seed, ..Searches::default() }
    }

    pub(crate) fn queue(&mut self, task: Option<Task>) {
        self.waiting.extend(task);
    }

    pub(crate) fn has_free_thread(&self) -> bool {
        self.running.len() < self.max_running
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
        Settings::DEFAULT_THINK / (1 + self.waiting.len() / self.max_running) as u32
    }

    #[cfg(test)]
    pub(crate) fn has(&self, task: Task) -> bool {
        assert!(self.running.len() <= self.max_running);
        self.running.contains(&task) || self.waiting.contains(&task)
    }
}
