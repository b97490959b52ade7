use std::time::Duration;

use logic::{Budget, Cell, Computer, Game, Level, Rules};

use crate::Refusal;

/// Anything that can play in a [`Match`](super::Match).
pub trait Contestant {
    /// Gets ready for a new game, forgetting the last.
    fn begin(&mut self, rules: Rules) -> Result<(), Fault>;

    /// Its move in a game that goes on. `seed` is for any choice that it leaves to chance.
    fn answer(&mut self, game: &Game, seed: u64) -> Result<Cell, Fault>;
}

/// Why a contestant forfeits a game. It displays as what follows "it".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// It stopped running; the text tells how.
    #[error("crashed ({0})")]
    Crashed(String),
    /// It said nothing for this long.
    #[error("stalled (no answer in {} ms)", .0.as_millis())]
    Stalled(Duration),
    /// It said this, which is no answer to what was asked.
    #[error("answered {}", backend::quoted(.0))]
    Answered(String),
    /// The rules forbid its move.
    #[error("played illegally ({0}: {1})")]
    Illegal(Cell, Refusal),
}

/// This program's own player, at one level.
#[derive(Debug)]
pub struct BuiltIn {
    level: Level,
    budget: Budget,
    computer: Computer,
}

impl BuiltIn {
    /// A player that may spend `budget` on each move.
    pub fn new(level: Level, budget: Budget) -> BuiltIn {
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
