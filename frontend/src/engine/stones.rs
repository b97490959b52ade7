//! A position as the protocol sees it: whose stone is where, in no certain order.

use logic::{Cell, Mark, MoveError, Rules};
use middleware::{Command, Player, Refusal, Session};

use super::request::Objection;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Owner {
    Brain,
    Opponent,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Stones(pub(super) Vec<(Cell, Owner)>);

impl Stones {
    pub(super) fn with(&self, cell: Cell, owner: Owner) -> Stones {
        Stones(self.0.iter().copied().chain([(cell, owner)]).collect())
    }

    pub(super) fn remove(&mut self, cell: Cell) -> Result<(), Objection> {
        let index = self.0.iter().position(|&(at, _)| at == cell);
        self.0.remove(index.ok_or(Objection::NoStone(cell))?);
        Ok(())
    }

    /// The stones played in turn, so that the brain is next. The counts tell who began.
    pub(super) fn replay(&self, rules: Rules) -> Result<Session, Objection> {
        let of = |owner| self.0.iter().filter(move |stone| stone.1 == owner).map(|stone| stone.0);
        let (own, opposing) = (of(Owner::Brain).count(), of(Owner::Opponent).count());
        let mut sides = match opposing.checked_sub(own) {
            Some(0) => [of(Owner::Brain), of(Owner::Opponent)],
            Some(1) => [of(Owner::Opponent), of(Owner::Brain)],
            _ => return Err(Objection::NotMyTurn { own, opposing }),
        };
        let mut session = Session::new(rules, [Player::default(), Player::default()]);
        for mark in Mark::BOTH.into_iter().cycle() {
            let Some(cell) = sides[mark.index()].next() else { break };
            session.apply(Command::Play(mark, cell)).map_err(|refusal| match refusal {
                Refusal::Move(why) if why != MoveError::GameOver => Objection::Move(cell, why),
                _ => Objection::GameOver,
            })?;
        }
        Ok(session)
    }
}
