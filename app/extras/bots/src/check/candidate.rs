//! What an exam needs from whoever takes it.

use logic::{Cell, Game};

use crate::matches::{BuiltIn, Contestant};
use crate::program::{Call, Miss, MissKind, Transcript};

/// Anything that can take an [`Exam`](super::exam::Exam).
pub(crate) trait Candidate {
    /// Its move in a position that has nothing to do with the last one. `seed` is for any choice
    /// that it leaves to chance.
    fn reply(&mut self, game: &Game, seed: u64) -> Reply;

    /// For a function, the call that gave its last reply.
    fn last_call(&self) -> Option<Call> {
        None
    }

    /// Lets go of whatever it runs.
    fn finish(&mut self) -> RunSummary {
        RunSummary::default()
    }
}

/// What comes of asking a candidate.
#[derive(Debug)]
pub(crate) enum Reply {
    /// Its move, or why there is none.
    Answer(Result<Cell, Miss>),
    /// The way that it was asked has spoilt its answers, and has been changed: ask them all again.
    StartOver,
}

/// What is known of a candidate, apart from its moves.
#[derive(Clone, Debug, Default)]
pub(crate) struct RunSummary {
    /// The form in which it had to be spoken to, if the usual one failed: `LF line ends`.
    pub(crate) form: Option<String>,
    /// What had to be done between positions, if it keeps its old marks: `sent RESTART`.
    pub(crate) reset: Option<&'static str>,
    /// All that passed between it and the exam, if that was kept.
    pub(crate) transcript: Transcript,
}

impl Candidate for BuiltIn {
    fn reply(&mut self, game: &Game, seed: u64) -> Reply {
        let miss = |fault| Miss { fault, kind: MissKind::Refusal, report: Box::default() };
        Reply::Answer(self.answer(game, seed).map_err(miss))
    }
}
