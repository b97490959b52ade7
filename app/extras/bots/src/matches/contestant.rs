use std::time::Duration;

use logic::{Budget, Cell, Computer, Game, Level, Rules};

use crate::program::{BotReport, Fault};

/// Anything that can play in a [`League`](super::league::League).
pub(crate) trait Contestant {
    /// Sets off whatever is slow to start, and does not wait for it. Both contestants are
    /// launched before either begins.
    fn launch(&mut self) {}

    /// Gets ready for a new game, forgetting the last.
    fn begin(&mut self, rules: Rules) -> Result<(), Fault>;

    /// Its move in a game that goes on. `seed` is for any choice that it leaves to chance.
    fn answer(&mut self, game: &Game, seed: u64) -> Result<Cell, Fault>;

    /// What its last answer took, if that is less than the whole call to [`answer`](Self::answer).
    fn timing(&self) -> Option<Timing> {
        None
    }

    /// Lets go of a game that has ended, with the fault by which it lost, if any.
    fn finish(&mut self, _fault: Option<&Fault>) -> BotReport {
        BotReport::default()
    }
}

/// The time that a contestant spent on one move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Timing {
    pub(super) time: Duration,
    pub(super) overran: bool,
}

impl Timing {
    /// A move that took `time`. It overran if there is a `limit`, and that is less.
    pub(crate) fn new(time: Duration, limit: Option<Duration>) -> Timing {
        Timing { time, overran: limit.is_some_and(|limit| time > limit) }
    }
}

/// This program's own player, at one level.
#[derive(Debug)]
pub(crate) struct BuiltIn {
    level: Level,
    budget: Budget,
    computer: Computer,
}

impl BuiltIn {
    /// A player that may spend `budget` on each move.
    pub(crate) fn new(level: Level, budget: Budget) -> BuiltIn {
        BuiltIn { level, budget, computer: Computer::new(level) }
    }
}

impl Contestant for BuiltIn {
    fn begin(&mut self, _: Rules) -> Result<(), Fault> {
        self.computer = Computer::new(self.level);
        Ok(())
    }

    fn answer(&mut self, game: &Game, seed: u64) -> Result<Cell, Fault> {
        let cell = self.computer.choose_move(game, &self.budget, seed);
        cell.ok_or_else(|| Fault::Answered("the game is over".to_owned()))
    }
}
