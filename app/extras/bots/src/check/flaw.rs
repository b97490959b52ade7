//! Why a move that lowers a position's value does so.

use logic::{Cell, Game, Outcome, Value};

use super::questions::{Question, after};

/// What was wrong with a move. The plainest reasons come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// This cell would have won at once.
    MissedWin(Cell),
    /// The opponent now wins at once, on this cell.
    LeftLineOpen(Cell),
    /// On this cell the opponent now makes two threats, and wins whichever is blocked.
    AllowedFork(Cell),
    /// This cell would have made two threats, and won.
    MissedFork(Cell),
    /// The opponent can now force a win, in more moves than a fork takes.
    AllowedForcedWin,
    /// A win could have been forced, in more moves than a fork takes.
    MissedForcedWin,
}

impl Flaw {
    /// The flaw in `played`, whose value is `left`.
    pub(super) fn of(question: &Question, played: Cell, left: Value) -> Flaw {
        let game = &question.game;
        // Only a move that loses gives the opponent a win to name.
        let lost = after(game, played).filter(|_| left == Value::Loss);
        if let Some(cell) = winning_move(game) {
            Flaw::MissedWin(cell)
        } else if let Some(cell) = lost.as_ref().and_then(winning_move) {
            Flaw::LeftLineOpen(cell)
        } else if let Some(cell) = lost.as_ref().and_then(fork) {
            Flaw::AllowedFork(cell)
        } else if let Some(cell) = fork(game) {
            Flaw::MissedFork(cell)
        } else if left == Value::Loss {
            Flaw::AllowedForcedWin
        } else {
            Flaw::MissedForcedWin
        }
    }
}

fn winning_move(game: &Game) -> Option<Cell> {
    let mut trial = game.clone();
    game.empty_cells().find(|&cell| {
        trial.play(cell).is_ok() && {
            let won = matches!(trial.outcome(), Some(Outcome::Won { .. }));
            trial.undo();
            won
        }
    })
}

/// A move after which every reply leaves a win at once. One threat could be blocked, so it makes two.
fn fork(game: &Game) -> Option<Cell> {
    let every_reply_loses = |forked: Game| {
        let loses = |reply| after(&forked, reply).is_some_and(|next| winning_move(&next).is_some());
        forked.outcome().is_none() && forked.empty_cells().all(loses)
    };
    game.empty_cells().find(|&cell| after(game, cell).is_some_and(every_reply_loses))
}
