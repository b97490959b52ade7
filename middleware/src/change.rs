//! What a command does to a game, as a value that can be stored before it is made.

use backend::{Ending, Error, GameId, Record, Step, Update, Writer};

/// Counts a session's changes, so that one worked out for one position never lands on another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Revision(u64);

impl Revision {
    pub(crate) fn next(self) -> Revision {
        Revision(self.0 + 1)
    }

    /// Where to count from after this many restarts. It is higher than any revision before them.
    pub fn after_restarts(restarts: u32) -> Revision {
        Revision(u64::from(restarts) << 32)
    }
}

/// One change to a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// What happens.
    pub kind: ChangeKind,
    /// The revision that it was checked against.
    pub follows: Revision,
    /// How many moves the game had then.
    pub moves_before: usize,
}

/// What can happen to a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChangeKind {
    /// A move is played; in a redo, all that the undo took back.
    Play(Vec<Step>),
    /// This many moves are taken back.
    TakeBack(usize),
    /// The game ends off the board.
    End(Ending),
}

impl Change {
    /// Writes the change to a game of a log. It is on disk once the writer commits.
    pub fn store(&self, game: GameId, writer: &mut Writer) -> Result<(), Error> {
        let update = match &self.kind {
            ChangeKind::Play(steps) => Update::AddMoves(steps),
            ChangeKind::TakeBack(moves) => Update::TakeBack(*moves),
            ChangeKind::End(ending) => Update::End(*ending),
        };
        backend::update(writer, game, self.moves_before, update)
    }

    /// Makes the change to the record that it was checked against.
    pub(crate) fn apply_to(&self, record: &mut Record) {
        match &self.kind {
            ChangeKind::Play(steps) => record.steps.extend(steps),
            ChangeKind::TakeBack(moves) => record.steps.truncate(self.moves_before - moves),
            ChangeKind::End(ending) => record.ending = Some(*ending),
        }
    }
}
