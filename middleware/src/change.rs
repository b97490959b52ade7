//! What a command does to a game, as a value that can be stored before it is made.

use backend::{Ending, Error, GameId, Record, Step, Writer};

/// Counts a session's changes, so that one worked out for one position never lands on another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Revision(u64);

impl Revision {
    pub(crate) fn next(self) -> Revision {
        Revision(self.0 + 1)
    }

    /// One that no session reached before the last of so many restarts.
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
    /// Writes the change to a game of a log. Local play, the lobby and matches all save this way.
    pub fn store(&self, game: GameId, writer: &mut Writer) -> Result<(), Error> {
        writer.expect_moves(game, self.moves_before)?;
        match &self.kind {
            ChangeKind::Play(steps) => writer.add_moves(game, steps),
            ChangeKind::TakeBack(moves) => writer.take_back(game, *moves),
            ChangeKind::End(ending) => writer.end(game, *ending),
        }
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
