//! What line mode adds for a person: the names, the rule, and the controls as words.

use std::io::{BufRead, Write};

use logic::{Cancel, Mark};
use middleware::{Command, Controller};

use super::controller::Turn;
use super::word::Word;
use super::{Error, TicTacToeConsoleController, reader};
use crate::{loading, report, words};

impl<R: BufRead, W: Write> TicTacToeConsoleController<R, W> {
    pub(super) fn introduce(&mut self, model: &mut Controller) -> Result<(), Error> {
        self.pass_on_notices(model)?;
        if !self.guided {
            return Ok(());
        }
        let record = model.session().record();
        let [x, o] = Mark::BOTH.map(|mark| words::player(record, mark));
        self.say(format!("X is {x}, O is {o}. On {}, {}.", record.rules.size(), record.rules))
    }

    pub(super) fn show_controls(&mut self, computers_turn: bool) -> Result<(), Error> {
        if !self.guided {
            return Ok(());
        }
        let cell = if computers_turn { "" } else { " ROW COLUMN" };
        self.say(format!("playX{cell} | playO{cell} | load game | undo | redo | hint | q"))
    }

    /// The bare transcript has no room for notices, so there they stay with the model.
    pub(super) fn pass_on_notices(&mut self, model: &mut Controller) -> Result<(), Error> {
        if !self.guided {
            return Ok(());
        }
        for notice in model.take_notices() {
            self.say(words::sentence(notice))?;
        }
        Ok(())
    }

    pub(super) fn obey(&mut self, word: Word, model: &mut Controller) -> Result<Turn, Error> {
        match word {
            Word::Play(mark) => self.conclude(model.session().check_turn(mark).map_err(Into::into)),
            Word::Undo => self.conclude(model.run(Command::Undo)),
            Word::Redo => self.conclude(model.run(Command::Redo)),
            Word::Load => self.load_game(model),
            Word::Hint => {
                if let Some(advice) = logic::advise(model.session().game(), &Cancel::default()) {
                    self.say(words::hint(advice.hint))?;
                }
                Ok(Turn::Again)
            }
        }
    }

    /// `load game`, with its answer on the same line or the next.
    fn load_game(&mut self, model: &mut Controller) -> Result<Turn, Error> {
        let rest = if self.reader.is_mid_line() { self.reader.line()? } else { None };
        let rest = rest.unwrap_or_default();
        let (word, after) = rest.split_once(char::is_whitespace).unwrap_or((&rest, ""));
        let mut answer = if word.eq_ignore_ascii_case("game") { after } else { &rest }.to_owned();
        if !reader::is_text(&answer) {
            self.say(words::sentence(reader::NOT_TEXT))?;
            return Ok(Turn::Again);
        }
        if answer.is_empty() {
            self.say(report::latest_games(model.folder()))?;
            self.say("Load which game? Type its id or a file's path; Enter takes game.xml:")?;
            answer = self.read_line()?.ok_or(Error::InputEnded)?;
        }
        if answer.eq_ignore_ascii_case("q") {
            return Ok(Turn::Quit);
        }
        let loaded = self.load(&loading::typed_source(&answer), model)?;
        let turn = self.conclude(loaded)?;
        if turn == Turn::Done {
            self.introduce(model)?;
        }
        Ok(turn)
    }
}
