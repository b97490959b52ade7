//! Turn-taking, written once for every front end. Nothing here reads a clock or a file.

use backend::{Player, Record, Seat, Step};
use logic::{Cell, Game, Mark, MoveError, Rules};

use crate::{SavedGame, Status};

/// Counts a session's changes, so that a move worked out for one position never lands on another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Revision(u64);

/// What a player asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// A person's move for this side.
    Play(Mark, Cell),
    /// The computer's move, in answer to the position at this revision.
    Answer(Revision, Cell),
    /// Takes back a move; against the computer, the person's last move and its answer.
    Undo,
    /// Plays again what the last undo took back.
    Redo,
    /// This side leaves the game.
    Abandon(Mark),
}

/// Why a command was not carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The rules forbid the move.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// A person tried to move for the computer.
    #[error("the computer plays {0}")]
    ComputersSeat(Mark),
    /// The computer answered a position that has since changed.
    #[error("the position has changed")]
    Stale,
    /// No move can be taken back.
    #[error("there is no move to take back")]
    NothingToUndo,
    /// No move has been taken back.
    #[error("there is no move to redo")]
    NothingToRedo,
}

/// A game between two players. It changes in two steps, [`check`](Session::check) and
/// [`commit`](Session::commit), so that the change can be made safe in between.
#[derive(Clone, Debug)]
pub struct Session {
    record: Record,
    game: Game,
    revision: Revision,
    /// What each undo took back, the latest last.
    undone: Vec<Vec<Cell>>,
    /// A game that was already over when it was loaded stays over.
    closed: bool,
}

/// A change that has been checked and not yet made.
#[derive(Clone, Debug)]
#[must_use = "nothing changes until this is committed"]
pub struct Pending(Session);

impl Pending {
    /// The record as it will be.
    pub fn record(&self) -> &Record {
        &self.0.record
    }

    /// Takes over what the log added in storing the record, such as its id.
    pub(crate) fn stored_as(self, record: Record) -> Pending {
        Pending(Session { record, ..self.0 })
    }
}

impl Session {
    /// A new game between X and O.
    pub fn new(rules: Rules, players: [Player; 2]) -> Session {
        Session::from_parts(Record::new(rules, players), Game::new(rules))
    }

    /// The game that a record holds, if every move in it is legal.
    pub fn replay(record: Record) -> Result<Session, backend::Problem> {
        SavedGame::replay(backend::Entry::new(record, None, false)).into_session()
    }

    /// `game` must be the replay of `record`.
    pub(crate) fn from_parts(record: Record, game: Game) -> Session {
        let closed = Status::of(&record, &game) != Status::Unfinished;
        Session { record, game, revision: Revision::default(), undone: Vec::new(), closed }
    }

    /// Takes the place of another session, whose revisions it will never repeat.
    pub(crate) fn after(self, earlier: &Session) -> Session {
        Session { revision: Revision(earlier.revision.0 + 1), ..self }
    }

    /// The players, the moves and their times.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The position.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What a computer's move must quote.
    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// Whether the game has ended, and how.
    pub fn status(&self) -> Status {
        Status::of(&self.record, &self.game)
    }

    /// Whose turn it is, or `None` once the game has ended or been abandoned.
    pub fn to_move(&self) -> Option<Mark> {
        self.game.to_move().filter(|_| self.record.abandoned_by.is_none())
    }

    /// Whether it is a computer's turn.
    pub fn computer_is_to_move(&self) -> bool {
        self.to_move().is_some_and(|mark| self.is_computer(mark))
    }

    /// Whether it is this side's turn, and if not, why.
    pub fn check_turn(&self, mark: Mark) -> Result<(), Refusal> {
        self.to_move().ok_or(MoveError::GameOver)?;
        Ok(self.game.check_turn(mark)?)
    }

    /// Works out what a command would do, `seconds` into the game. Changes nothing.
    pub fn check(&self, command: Command, seconds: u32) -> Result<Pending, Refusal> {
        let mut next = self.clone().after(self);
        match command {
            Command::Play(mark, cell) => {
                self.check_turn(mark)?;
                if self.is_computer(mark) {
                    return Err(Refusal::ComputersSeat(mark));
                }
                next.undone.clear();
                next.play(cell, seconds)?;
            }
            Command::Answer(revision, _) if revision != self.revision => {
                return Err(Refusal::Stale);
            }
            Command::Answer(_, cell) => {
                next.undone.clear();
                next.play(cell, seconds)?;
            }
            Command::Undo => next.undo()?,
            Command::Redo => {
                for cell in next.undone.pop().ok_or(Refusal::NothingToRedo)? {
                    next.play(cell, seconds)?;
                }
            }
            Command::Abandon(mark) => {
                self.to_move().ok_or(MoveError::GameOver)?;
                next.record.abandoned_by = Some(mark);
                next.closed = true;
            }
        }
        Ok(Pending(next))
    }

    /// Makes the change that the last [`check`](Session::check) returned.
    pub fn commit(&mut self, pending: Pending) {
        *self = pending.0.after(self);
    }

    /// Checks and commits at once, for a game that is neither saved nor timed.
    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        self.check(command, 0).map(|pending| self.commit(pending))
    }

    fn is_computer(&self, mark: Mark) -> bool {
        self.record.player(mark).seat == Seat::Computer
    }

    fn play(&mut self, cell: Cell, seconds: u32) -> Result<(), MoveError> {
        let mark = self.to_move().ok_or(MoveError::GameOver)?;
        self.game.play(cell)?;
        // Time never runs backwards in a record, whatever the clock does.
        let time = self.record.steps.last().and_then(|step| step.time).max(Some(seconds));
        self.record.steps.push(Step::new(mark, cell, time));
        Ok(())
    }

    /// Goes back to just before a person's last move; between two computers, by one move.
    fn undo(&mut self) -> Result<(), Refusal> {
        if self.closed {
            return Err(MoveError::GameOver.into());
        }
        let no_people = Mark::BOTH.iter().all(|&mark| self.is_computer(mark));
        let steps = &self.record.steps;
        let keep = steps.iter().rposition(|step| no_people || !self.is_computer(step.mark));
        let taken = self.record.steps.split_off(keep.ok_or(Refusal::NothingToUndo)?);
        for _ in &taken {
            self.game.undo();
        }
        self.undone.push(taken.iter().map(|step| step.cell).collect());
        Ok(())
    }
}
