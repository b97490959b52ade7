use std::fmt::Display;
use std::io::{BufRead, Write};

use logic::{Cell, CellParser, Mark, TypedCell};
use middleware::{Command, Controller, Status};

use super::Error;
use super::reader::{self, Reader};
use super::word::Word;
use crate::{console, grid, words};

/// A controller that can take a game to its end.
pub trait TicTacToeController {
    /// Plays the model's game until it is over or the user quits.
    fn play_game(&mut self, model: &mut Controller) -> Result<(), Error>;
}

/// Reads moves as `ROW COLUMN`, counted from 1, and writes the board before each.
#[derive(Debug)]
pub struct TicTacToeConsoleController<R, W> {
    pub(super) reader: Reader<R>,
    writer: W,
    pub(super) guided: bool,
    /// Whether a computer waits for its `playX` or `playO`.
    pub(super) stepping: bool,
}

/// What came of one turn at the prompt.
#[derive(PartialEq, Eq)]
pub(super) enum Turn {
    /// Nothing changed; the same player goes on typing.
    Again,
    /// The position changed.
    Done,
    Quit,
}

impl<R: BufRead, W: Write> TicTacToeController for TicTacToeConsoleController<R, W> {
    fn play_game(&mut self, model: &mut Controller) -> Result<(), Error> {
        self.introduce(model)?;
        while let Some(mark) = model.session().to_move() {
            if model.session().computer_is_to_move() && !self.stepping {
                self.let_computer_move(model)?;
            } else if self.ask_for_move(mark, model)? == Turn::Quit {
                self.say("Game quit! Ending game state:")?;
                return self.show_board(model);
            }
            self.pass_on_notices(model)?;
        }
        self.show_board(model)?;
        match model.session().status() {
            Status::Won(mark) => self.say(format!("Game is over! {mark} wins.")),
            Status::Stopped => self.say("Game is over! It was stopped."),
            Status::Left(mark) => self.say(format!("Game is over! {mark} left.")),
            Status::Draw | Status::Unfinished | Status::Invalid => {
                self.say("Game is over! Tie game.")
            }
        }
    }
}

impl<R: BufRead, W: Write> TicTacToeConsoleController<R, W> {
    /// A controller that writes the bare transcript, for programs to read.
    pub fn new(reader: R, writer: W) -> Self {
        TicTacToeConsoleController {
            reader: Reader::new(reader),
            writer,
            guided: false,
            stepping: false,
        }
    }

    /// The same controller for a person: it also shows the names, the rule, the row and column
    /// numbers and the controls, and takes the controls as words.
    pub fn guided(self) -> Self {
        TicTacToeConsoleController { guided: true, ..self }
    }

    fn let_computer_move(&mut self, model: &mut Controller) -> Result<(), Error> {
        if let Some(turn) = model.computer_turn() {
            model.run(turn.answer(&model.budget()))?;
        }
        self.say(words::last_move(model.session().record()).unwrap_or_default())?;
        // Between two computers no prompt shows the board.
        if self.guided && !self.stepping && model.session().computer_is_to_move() {
            self.show_board(model)?;
        }
        Ok(())
    }

    fn ask_for_move(&mut self, to_move: Mark, model: &mut Controller) -> Result<Turn, Error> {
        self.show_board(model)?;
        let computers_turn = model.session().computer_is_to_move();
        self.show_controls(computers_turn)?;
        if computers_turn {
            self.say(format!("Type play{to_move} for the computer's move:"))?;
        } else {
            self.say(format!("Enter a move for {to_move}:"))?;
        }
        let (mut mark, mut parser) = (to_move, CellParser::default());
        loop {
            let token = self.reader.token()?.ok_or(Error::InputEnded)?;
            let turn = match (parser.push(&token), Word::parse(&token).filter(|_| self.guided)) {
                _ if token.eq_ignore_ascii_case("q") => Turn::Quit,
                (Ok(Some(cell)), _) => {
                    let turn = self.play(mark, cell, model)?;
                    mark = to_move;
                    turn
                }
                (Ok(None), _) => Turn::Again,
                (_, Some(Word::Play(named))) if computers_turn && named == to_move => {
                    self.let_computer_move(model)?;
                    Turn::Done
                }
                (_, Some(Word::Play(named)))
                    if !computers_turn && (named == to_move || self.reader.is_mid_line()) =>
                {
                    mark = named;
                    parser = CellParser::default();
                    Turn::Again
                }
                (_, Some(word)) => self.obey(word, model)?,
                (_, None) => {
                    self.refuse_token(&token)?;
                    Turn::Again
                }
            };
            if turn != Turn::Again {
                return Ok(turn);
            }
        }
    }

    fn refuse_token(&mut self, token: &str) -> Result<(), Error> {
        let mut message = format!("Not a valid number: {}", console::printable(token));
        if !reader::is_text(token) {
            message += &format!(" ({})", reader::NOT_TEXT);
        }
        self.say(message)
    }

    /// The next line that is text; `None` at the end of input.
    pub(super) fn read_line(&mut self) -> Result<Option<String>, Error> {
        loop {
            match self.reader.line()? {
                Some(line) if !reader::is_text(&line) => {
                    self.say(words::sentence(reader::NOT_TEXT))?
                }
                line => return Ok(line),
            }
        }
    }

    fn play(
        &mut self,
        mark: Mark,
        typed: TypedCell,
        model: &mut Controller,
    ) -> Result<Turn, Error> {
        // Numbers that no board has stand for a cell that is off every board.
        let cell = typed.cell().unwrap_or(Cell::new(u8::MAX, u8::MAX));
        let played = model.run(Command::Play(mark, cell));
        if let Err(middleware::Error::Refused(_)) = played {
            self.say(format!("Not a valid move: {}, {}", typed.row, typed.column))?;
        }
        self.conclude(played)
    }

    /// A person is told what went wrong and can try again. A script is stopped by anything but a
    /// refusal, since its further moves were meant for another position.
    pub(super) fn conclude(
        &mut self,
        result: Result<(), middleware::Error>,
    ) -> Result<Turn, Error> {
        match result {
            Ok(()) => Ok(Turn::Done),
            Err(error) if self.guided => {
                self.say(words::sentence(&error))?;
                // If another program has played in this game, the position is a new one.
                let has_changed = matches!(error, middleware::Error::Changed(_));
                Ok(if has_changed { Turn::Done } else { Turn::Again })
            }
            Err(middleware::Error::Refused(_)) => Ok(Turn::Again),
            Err(error) => Err(error.into()),
        }
    }

    fn show_board(&mut self, model: &Controller) -> Result<(), Error> {
        let game = model.session().game();
        if self.guided { self.say(grid::numbered(game)) } else { self.say(game) }
    }

    /// Writes a line.
    pub fn say(&mut self, line: impl Display) -> Result<(), Error> {
        writeln!(self.writer, "{line}")?;
        Ok(self.writer.flush()?)
    }
}
