//! A position as the protocol sees it: whose stone is where, in no certain order.

use logic::{Cell, Rules};

use super::request::{Owner, Refusal};
use super::setup::Setup;

#[derive(Clone, Debug, Default)]
pub(super) struct Stones(pub(super) Vec<(Cell, Owner)>);

impl Stones {
    pub(super) fn with(&self, cell: Cell, owner: Owner) -> Stones {
        Stones(self.0.iter().copied().chain([(cell, owner)]).collect())
    }

    pub(super) fn remove(&mut self, cell: Cell) -> Result<(), Refusal> {
        let index = self.0.iter().position(|&(at, _)| at == cell);
        self.0.remove(index.ok_or(Refusal::NoStone(cell))?);
        Ok(())
    }

    /// Refuses a second move in a row.
    pub(super) fn check_turn(&self) -> Result<(), Refusal> {
        let (own, opposing) = (self.of(Owner::Engine).len(), self.of(Owner::Opponent).len());
        if own > opposing { Err(Refusal::NotMyTurn { own, opposing }) } else { Ok(()) }
    }

    /// The position with the engine to move.
    pub(super) fn set_up(&self, rules: Rules) -> Result<Setup, Refusal> {
        Setup::new(rules, &self.of(Owner::Engine), &self.of(Owner::Opponent))
    }

    fn of(&self, owner: Owner) -> Vec<Cell> {
        self.0.iter().filter(|stone| stone.1 == owner).map(|stone| stone.0).collect()
    }
}
