//! Turn-taking, written once for every front end. Nothing here reads a clock or a file.

use std::sync::Arc;

use backend::{Ending, Player, Record, Seat, Step};
use logic::{Cell, Game, Level, Mark, MoveError, Rules};

use crate::{Change, ChangeKind, Command, Refusal, Revision, Status};

/// A game between two players. It changes in two steps, [`check`](Session::check) and
/// [`commit`](Session::commit), so that the change can be saved in between.
#[derive(Clone, Debug)]
pub struct Session {
    /// A pending change holds this too, which is how `commit` knows that it is this session's.
    record: Arc<Record>,
    game: Game,
    revision: Revision,
    /// What each undo took back, the latest last.
    undone: Vec<Vec<Cell>>,
    /// A game that was already over when it was loaded stays over.
    loaded_finished: bool,
}

/// A change that has been checked and not yet made.
#[derive(Clone, Debug)]
#[must_use = "nothing changes until this is committed"]
pub struct Pending {
    change: Change,
    is_redo: bool,
    before: Arc<Record>,
}

impl Pending {
    /// What will change.
    pub fn change(&self) -> &Change {
        &self.change
    }
}

impl Session {
    /// A new game between X and O.
    pub fn new(rules: Rules, players: [Player; 2]) -> Session {
        Session::from_parts(Record::new(rules, players), Game::new(rules))
    }

    /// `game` must be the replay of `record`.
    pub(crate) fn from_parts(record: Record, game: Game) -> Session {
        let loaded_finished = Status::of(&record, &game) != Status::Unfinished;
        let (record, revision) = (Arc::new(record), Revision::default());
        Session { record, game, revision, undone: Vec::new(), loaded_finished }
    }

    /// Takes the place of another session, and counts revisions on from that one's.
    pub(crate) fn after(self, earlier: &Session) -> Session {
        Session { revision: earlier.revision.next(), ..self }
    }

    /// Counts its revisions from here, so that an answer meant for a lost session never fits.
    pub fn starting_at(self, revision: Revision) -> Session {
        Session { revision, ..self }
    }

    /// Takes over what the log added in storing this game, such as its id.
    pub(crate) fn set_stored(&mut self, record: Record) {
        self.record = Arc::new(record);
    }

    /// The players, the moves and their times.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The position.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The revision that a computer's answer must carry.
    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// Whether the game has ended, and how.
    pub fn status(&self) -> Status {
        Status::of(&self.record, &self.game)
    }

    /// Whose turn it is, or `None` once the game has ended.
    pub fn to_move(&self) -> Option<Mark> {
        self.game.to_move().filter(|_| self.record.ending.is_none())
    }

    /// Whether it is a computer's turn.
    pub fn computer_is_to_move(&self) -> bool {
        self.to_move().is_some_and(|mark| self.is_computer(mark))
    }

    /// The computer's level, if a person plays against it.
    pub fn opposing_level(&self) -> Option<Level> {
        let [x, o] = self.record.players.each_ref().map(Player::plays_at);
        x.xor(o)
    }

    /// Whether it is this side's turn, and if not, why.
    pub fn check_turn(&self, mark: Mark) -> Result<(), Refusal> {
        self.to_move().ok_or(MoveError::GameOver)?;
        Ok(self.game.check_turn(mark)?)
    }

    /// Works out what a command would do, `seconds` into the game. Changes nothing.
    pub fn check(&self, command: Command, seconds: u32) -> Result<Pending, Refusal> {
        let kind = match command {
            Command::Play(mark, cell) => self.check_move(Seat::Human, mark, cell, seconds)?,
            Command::Answer(revision, _) if revision != self.revision => {
                return Err(Refusal::Stale);
            }
            Command::Answer(_, cell) => {
                let mark = self.to_move().ok_or(MoveError::GameOver)?;
                self.check_move(Seat::Computer, mark, cell, seconds)?
            }
            Command::Undo => self.check_undo()?,
            Command::Redo => self.check_redo(seconds)?,
            Command::End(ending) => self.check_end(ending)?,
        };
        Ok(Pending {
            change: Change { kind, follows: self.revision, moves_before: self.game.moves().len() },
            is_redo: command == Command::Redo,
            before: self.record.clone(),
        })
    }

    /// Makes a change, and returns it. It is refused if the session has changed since the
    /// [`check`](Session::check), or is another one.
    pub fn commit(&mut self, pending: Pending) -> Result<Change, Refusal> {
        let Pending { change, is_redo, before } = pending;
        if change.follows != self.revision || !Arc::ptr_eq(&before, &self.record) {
            return Err(Refusal::Stale);
        }
        // With no other holder, the record is changed in place and not copied.
        drop(before);
        match &change.kind {
            ChangeKind::Play(steps) => {
                for step in steps {
                    self.game.play(step.cell).expect("the move was checked in this position");
                }
                if is_redo {
                    self.undone.pop();
                } else {
                    self.undone.clear();
                }
            }
            ChangeKind::TakeBack(moves) => {
                self.undone.push(self.game.moves()[change.moves_before - moves..].to_vec());
                for _ in 0..*moves {
                    self.game.undo();
                }
            }
            ChangeKind::End(_) => {}
        }
        change.apply_to(Arc::make_mut(&mut self.record));
        self.revision = self.revision.next();
        Ok(change)
    }

    /// Checks and commits at once, for a caller that saves the change later, or not at all.
    pub fn run(&mut self, command: Command, seconds: u32) -> Result<Change, Refusal> {
        self.commit(self.check(command, seconds)?)
    }

    fn is_computer(&self, mark: Mark) -> bool {
        self.record.player(mark).seat == Seat::Computer
    }

    fn check_move(
        &self,
        mover: Seat,
        mark: Mark,
        cell: Cell,
        seconds: u32,
    ) -> Result<ChangeKind, Refusal> {
        self.check_turn(mark)?;
        match (self.record.player(mark).seat, mover) {
            (Seat::Computer, Seat::Human) => return Err(Refusal::ComputersSeat(mark)),
            (Seat::Human, Seat::Computer) => return Err(Refusal::PersonsSeat(mark)),
            _ => self.game.check_move(mark, cell)?,
        }
        Ok(self.change_that_plays(&[cell], seconds))
    }

    /// Goes back to just before a person's last move; between two computers, by one move.
    fn check_undo(&self) -> Result<ChangeKind, Refusal> {
        if self.loaded_finished || self.record.ending.is_some() {
            return Err(MoveError::GameOver.into());
        }
        let no_people = Mark::BOTH.iter().all(|&mark| self.is_computer(mark));
        let steps = &self.record.steps;
        let kept = steps.iter().rposition(|step| no_people || !self.is_computer(step.mark));
        Ok(ChangeKind::TakeBack(steps.len() - kept.ok_or(Refusal::NothingToUndo)?))
    }

    fn check_redo(&self, seconds: u32) -> Result<ChangeKind, Refusal> {
        let cells = self.undone.last().ok_or(Refusal::NothingToRedo)?;
        self.to_move().ok_or(MoveError::GameOver)?;
        Ok(self.change_that_plays(cells, seconds))
    }

    fn check_end(&self, ending: Ending) -> Result<ChangeKind, Refusal> {
        self.to_move().ok_or(MoveError::GameOver)?;
        Ok(ChangeKind::End(ending))
    }

    fn change_that_plays(&self, cells: &[Cell], seconds: u32) -> ChangeKind {
        // Time never runs backwards in a record, whatever the clock does.
        let last_time = self.record.steps.last().and_then(|step| step.time).unwrap_or(0);
        let time = Some(seconds.max(last_time));
        let mut steps = Vec::new();
        for (played, &cell) in (self.game.moves().len()..).zip(cells) {
            steps.push(Step::new(Mark::after(played), cell, time));
        }
        ChangeKind::Play(steps)
    }
}
