//! What an exam needs from whoever takes it.

use std::time::Duration;

use logic::{Cell, Game};

use crate::matches::{BuiltIn, Contestant, Debrief, Fault, Transcript};

/// Anything that can take an [`Exam`](super::Exam).
pub trait Candidate {
    /// Its move in a position that has nothing to do with the last one. `seed` is for any choice
    /// that it leaves to chance.
    fn reply(&mut self, game: &Game, seed: u64) -> Reply;

    /// Lets go of whatever it runs.
    fn finish(&mut self) -> Conduct {
        Conduct::default()
    }
}

/// What comes of asking a candidate.
#[derive(Debug)]
pub enum Reply {
    /// Its move, or why there is none.
    Answer(Result<Cell, Miss>),
    /// The way that it was asked has spoilt its answers, and has been changed: ask them all again.
    StartOver,
}

/// A request that got no legal move.
#[derive(Clone, Debug)]
pub struct Miss {
    /// What went wrong.
    pub fault: Fault,
    /// What it would cost to go on asking.
    pub kind: MissKind,
    /// What was sent, and what came back.
    pub debrief: Box<Debrief>,
}

/// The misses that cost time end an exam once there are enough of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MissKind {
    /// It answered at once, with something that is no legal move.
    Refusal,
    /// It ended, and must be started again.
    Crash,
    /// The time ran out.
    Silence,
    /// It never got ready to be asked.
    NoStart,
}

/// What is known of a candidate, apart from its moves.
#[derive(Clone, Debug, Default)]
pub struct Conduct {
    /// The form in which it had to be spoken to, if the usual one failed: `LF line ends`.
    pub form: Option<String>,
    /// What had to be done between positions, if it keeps its old marks: `sent RESTART`.
    pub clearing: Option<&'static str>,
    /// The longest that it took to start, or over a move.
    pub longest: Duration,
    /// What all its moves took together.
    pub total: Duration,
    /// All that passed between it and the exam, if that was kept.
    pub transcript: Transcript,
}

impl Candidate for BuiltIn {
    fn reply(&mut self, game: &Game, seed: u64) -> Reply {
        let miss = |fault| Miss { fault, kind: MissKind::Refusal, debrief: Box::default() };
        Reply::Answer(self.answer(game, seed).map_err(miss))
    }
}
