//! A review, as its reader is told of it.

use backend::{GameId, Name};
use logic::{Analysis, Hint, Mistake, Rules, Summary};

use crate::GameView;

/// What is known so far about a game under review.
#[derive(Clone, Debug)]
pub struct ReviewView {
    /// Which game.
    pub id: GameId,
    /// The game itself, when its review opens.
    pub game: Option<Box<GameView>>,
    /// Its board and line.
    pub rules: Rules,
    /// How many of its moves are played in the position in view.
    pub at: usize,
    /// How far the review is, out of how much. The two are equal only when it is final.
    pub progress: (usize, usize),
    /// The numbers, from 1, of the moves that changed the result.
    pub slips: Vec<usize>,
    /// The position in view: its analysis, and what its best move does.
    pub analysis: Option<(Analysis, Hint)>,
    /// What each side is called now.
    pub names: [Name; 2],
    /// The numbers of the moves that look like mistakes, with no proof.
    pub doubts: Vec<usize>,
    /// The move that led to the position in view, if it is a slip or a doubt.
    pub mistake: Option<Mistake>,
    /// What decided the game, once the review is final.
    pub summary: Option<Summary>,
    /// How many reviews have their turn before this one goes on.
    pub ahead: usize,
}
