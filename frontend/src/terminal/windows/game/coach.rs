//! Analyses positions in the background, for hints, the marked cells and the review.

use std::collections::HashMap;

use logic::{Analysis, Budget, Cell, Game, Slip};

use crate::terminal::console::Waker;
use crate::terminal::windows::job::Job;

/// A position is known by the moves that led to it.
#[derive(Default)]
pub(super) struct Coach {
    known: HashMap<Vec<Cell>, Analysis>,
    studying: Option<(Vec<Cell>, Job<Option<Analysis>>)>,
}

impl Coach {
    pub(super) fn is_busy(&self) -> bool {
        self.studying.is_some()
    }

    pub(super) fn analysis(&self, moves: &[Cell]) -> Option<&Analysis> {
        self.known.get(moves)
    }

    /// Whether the last of these moves changed the result, as far as is known yet.
    pub(super) fn slip(&self, moves: &[Cell]) -> Option<Slip> {
        let (&played, before) = moves.split_last()?;
        Slip::find(self.analysis(before)?, played, self.analysis(moves))
    }

    /// Works on the first of `wanted` that it does not know yet, and on nothing else. Each is a
    /// number of `game`'s moves.
    pub(super) fn study(
        &mut self,
        game: &Game,
        wanted: impl IntoIterator<Item = usize>,
        budget: Budget,
        waker: &Waker,
    ) {
        if let Some(analysis) = self.studying.as_ref().and_then(|(_, job)| job.take()) {
            self.known.extend(self.studying.take().map(|(moves, _)| moves).zip(analysis));
        }
        let is_open = |&played: &usize| played < game.moves().len() || game.to_move().is_some();
        let mut positions =
            wanted.into_iter().filter(is_open).map(|played| &game.moves()[..played]);
        let next = positions.find(|&moves| !self.known.contains_key(moves));
        if next != self.studying.as_ref().map(|(moves, _)| &moves[..]) {
            self.studying = next.map(|moves| {
                let position = rewound(game, moves.len());
                (
                    moves.to_vec(),
                    Job::start(budget, waker, move |b| logic::analyze(&position, b, 0)),
                )
            });
        }
    }
}

/// The game as it stood after this many moves.
pub(super) fn rewound(game: &Game, moves: usize) -> Game {
    let mut earlier = game.clone();
    while earlier.moves().len() > moves {
        earlier.undo();
    }
    earlier
}
