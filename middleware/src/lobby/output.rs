//! What comes out of the lobby beside the [`Effect`]s, whose list is closed.

use std::time::Duration;

use backend::{Code, GameId, Name};
use logic::{Analysis, Cell, Hint, Rules, Slip};

use super::{AnalysisJob, ConnectionId, Effect, GameView, RequestError, TournamentView};

/// Anything that the caller must do.
#[derive(Debug)]
#[non_exhaustive]
pub enum Output {
    /// Coming and going, challenges and moves.
    Effect(Effect),
    /// Send each of these clients the news.
    Tell(Vec<ConnectionId>, News),
    /// Run an analysis on another thread, and hand back its input.
    Analyze(AnalysisJob),
}

/// What else a client is told.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum News {
    /// A request was refused, and changed nothing.
    Refused(RequestError),
    /// The code that was asked for is now the player's.
    Code(Code),
    /// The host has given the player this name.
    Renamed(Name),
    /// Whether games wait because the disk fails.
    Paused(bool),
    /// The side to move has this long, which is not what its last news implied.
    Clock(GameId, Duration),
    /// How the tournament stands; `None` if there is none to show.
    Tournament(Option<Box<TournamentView>>),
    /// Some of the player's finished games.
    Games(GameList),
    /// One position of a review.
    Review(Box<ReviewView>),
    /// A suggestion for a game that has this many moves.
    Hint(GameId, usize, Hint),
}

/// Part of a list of finished games, the latest first.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GameList {
    /// How many come before it.
    pub offset: usize,
    /// How many there are in all.
    pub total: usize,
    /// The games.
    pub games: Vec<GameView>,
}

/// What is known so far about a game under review.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ReviewView {
    /// Which game.
    pub id: GameId,
    /// The game itself, when its review opens.
    pub game: Option<Box<GameView>>,
    /// Its board and line.
    pub rules: Rules,
    /// How many of its moves are played in the position in view.
    pub at: usize,
    /// How many positions have been analyzed, and how many there are.
    pub progress: (usize, usize),
    /// The numbers, from 1, of the moves that changed the result.
    pub slips: Vec<usize>,
    /// The position in view: its analysis, and what its best move does.
    pub analysis: Option<(Analysis, Hint)>,
    /// If the move that led to it changed the result: that move, how, and what the better one does.
    pub slip: Option<(Cell, Slip, Hint)>,
}
