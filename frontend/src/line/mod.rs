//! Line mode: the game as a dialogue over any reader and writer.

mod controller;
mod guidance;
mod loading;
mod menu;
mod new_game;
mod questions;
mod reader;
mod word;

use std::io;

pub use controller::{TicTacToeConsoleController, TicTacToeController};

/// Why a game in line mode could not go on. Every move that was shown is saved.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The input ran out before the game ended, and without a `q`.
    #[error(
        "the input ended before the game did; `tictactoe resume` carries on from the last move"
    )]
    InputEnded,
    /// Reading or writing failed.
    #[error("cannot read or write the console: {0}")]
    Console(#[from] io::Error),
    /// A move could not be saved.
    #[error(transparent)]
    Controller(#[from] middleware::Error),
}
