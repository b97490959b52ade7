//! What the solver can be asked, and what it answers.

use crate::computer::cell_set::CellSet;
use crate::{Cell, Mark};

/// As a number of moves: no limit.
pub(super) const EVER: u16 = u16::MAX;

/// Can `attacker` force a win in at most `moves` moves of its own?
#[derive(Clone, Copy, Debug)]
pub(super) struct Question {
    pub(super) attacker: Mark,
    pub(super) moves: u16,
    pub(super) scope: Scope,
}

/// Which moves the attacker may try. The defender always has all of its own, so a win is a proof
/// in either scope.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scope {
    /// Any move: a "no" is a proof too.
    AllMoves,
    /// Only moves that threaten a line or a fork. It sees far, but its "no" proves nothing.
    Threats,
}

/// What the side to move does before the question is put.
#[derive(Clone, Copy, Debug)]
pub(super) enum Opening {
    /// Whatever suits it best.
    Free,
    /// It plays this cell, which must not end the game with a win.
    At(Cell),
    /// Nothing. No rule allows that, but whoever is safe after passing is safe after any move.
    Pass,
}

/// The answer for one position.
#[derive(Clone, Copy, Debug)]
pub(super) enum Answer<const WORDS: usize> {
    /// The attacker wins.
    Wins,
    /// The defender holds. If the question sets no limit on moves, it needs only this *zone* of
    /// the empty cells to do so: it would hold if the attacker were given all the others.
    Holds(CellSet<WORDS>),
}

/// The budget ran out before the answer was known.
#[derive(Clone, Copy, Debug)]
pub(super) struct OutOfBudget;
