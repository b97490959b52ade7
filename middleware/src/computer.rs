use logic::{Budget, Game, Level};

use crate::{Command, Revision, Session};

/// A position that the computer has to answer. It owns all that it needs, so any thread can
/// think about it while the session moves on.
#[derive(Clone, Debug)]
pub struct ComputerTurn {
    game: Game,
    level: Level,
    revision: Revision,
    seed: u64,
}

impl ComputerTurn {
    /// The turn that is due, if it is a computer's. `seed` picks among equally good moves.
    pub fn due(session: &Session, seed: u64) -> Option<ComputerTurn> {
        let level = session.record().player(session.to_move()?).plays_at()?;
        let game = session.game().clone();
        Some(ComputerTurn { game, level, revision: session.revision(), seed })
    }

    /// Thinks, and returns the move as a command that only this position will accept.
    pub fn answer(&self, budget: &Budget) -> Command {
        let cell = logic::choose_move(&self.game, self.level, budget, self.seed);
        Command::Answer(self.revision, cell.expect("a turn is due only in a game that goes on"))
    }
}
