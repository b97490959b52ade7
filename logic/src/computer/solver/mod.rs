//! The solver: everything it says is proved. `docs/solver.md` explains the ideas.
//!
//! It answers one kind of [`question`]: can this side, the *attacker*, force a win? A draw is a
//! "no" for each side. From the top down:
//!
//! - [`survey`] decides what to ask, and keeps a [`finding`] for every move.
//! - [`prover`] sets a question up, and [`proof`] searches for its answer.
//! - [`line`](mod@line) plays a proved result out.
//! - [`position`] holds the lines that can still be made, as [`CellSet`](crate::computer::cell_set::CellSet)s.
//! - [`threats`] finds the moves that are forced.
//! - [`pairing`] and [`potential`] end the search early, and tell it what to try first.
//! - [`table`] and [`symmetry`] see to it that nothing is proved twice.

mod finding;
mod line;
mod pairing;
mod position;
mod potential;
mod proof;
mod prover;
mod question;
mod survey;
mod symmetry;
mod table;
#[cfg(test)]
mod tests;
mod threats;

pub(crate) use finding::{Findings, Unproved};
pub(crate) use survey::Survey;
