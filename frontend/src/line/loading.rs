//! Loads a saved game for a person at the prompt or in the menu.

use std::io::{BufRead, Write};

use middleware::{Controller, Source};

use super::{Error, TicTacToeConsoleController};
use crate::loading::OtherReading;

impl<R: BufRead, W: Write> TicTacToeConsoleController<R, W> {
    /// If the game is legal only when read another way, the person is asked whether to do that.
    /// The outer error is the terminal's, and the inner one says why no game was loaded.
    pub(super) fn load(
        &mut self,
        source: &Source,
        model: &mut Controller,
    ) -> Result<Result<(), middleware::Error>, Error> {
        let Err(mut error) = model.resume(source) else { return Ok(Ok(())) };
        let Some(other) = OtherReading::for_error(source, &error) else { return Ok(Err(error)) };
        self.say(format!("{} Type y to {}, or n:", other.reason, other.action))?;
        let answer = self.read_line()?.unwrap_or_default().to_lowercase();
        if matches!(answer.as_str(), "y" | "yes") {
            return Ok(model.resume(&other.source));
        }
        if let middleware::Error::Invalid { problem, .. } = &mut error {
            problem.message = "a move is off the board, so the game was not loaded".into();
        }
        Ok(Err(error))
    }
}
