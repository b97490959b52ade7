//! Asks a question on one line, and reads the answer from the next.

use std::fmt::Display;
use std::io::{BufRead, Write};

use super::{Error, TicTacToeConsoleController};
use crate::{Exit, words};

/// Why the menu stops asking.
pub(super) enum Stop {
    /// A choice that leads out of the menu. The end of input is one too.
    Exit(Exit),
    Failed(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Stop {
        Stop::Failed(error)
    }
}

impl<R: BufRead, W: Write> TicTacToeConsoleController<R, W> {
    /// Asks until `parse` accepts the answer, which is `usual` if nothing is typed. `None` if the
    /// user quits.
    pub fn ask_for<T, E: Display>(
        &mut self,
        question: &str,
        usual: impl Display,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>, Error> {
        match self.ask(question, usual, parse) {
            Ok(answer) => Ok(Some(answer)),
            Err(Stop::Exit(_)) => Ok(None),
            Err(Stop::Failed(error)) => Err(error),
        }
    }

    /// The index of the choice that is typed, by number or by label. Enter takes the first.
    pub(super) fn choose(&mut self, title: &str, labels: &[&str]) -> Result<usize, Stop> {
        self.choose_or(title, labels, 0)
    }

    /// The same, but Enter takes the choice at `usual`.
    pub(super) fn choose_or(
        &mut self,
        title: &str,
        labels: &[&str],
        usual: usize,
    ) -> Result<usize, Stop> {
        self.say(format!("\n{title}"))?;
        for (number, label) in (1..).zip(labels) {
            self.say(format!("  {number}) {label}"))?;
        }
        self.say("  q) quit")?;
        self.ask("Choose", usual + 1, |text| {
            let is_typed =
                |&at: &usize| text.parse() == Ok(at + 1) || text.eq_ignore_ascii_case(labels[at]);
            (0..labels.len())
                .find(is_typed)
                .ok_or(format!("type a number from 1 to {}", labels.len()))
        })
    }

    /// Asks until `parse` accepts the answer. Enter takes `usual`.
    pub(super) fn ask<T, E: Display>(
        &mut self,
        question: &str,
        usual: impl Display,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<T, Stop> {
        loop {
            let answer = self.answer(&format!("{question} [{usual}]:"))?;
            match parse(&if answer.is_empty() { usual.to_string() } else { answer }) {
                Ok(value) => return Ok(value),
                Err(why) => self.say(words::sentence(why))?,
            }
        }
    }

    pub(super) fn answer(&mut self, prompt: &str) -> Result<String, Stop> {
        self.say(prompt)?;
        match self.read_line()? {
            Some(line) if !line.eq_ignore_ascii_case("q") => Ok(line),
            _ => Err(Stop::Exit(Exit::Quit)),
        }
    }
}
