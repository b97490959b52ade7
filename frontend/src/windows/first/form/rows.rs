//! Which rows the form has, and the options of each.

use logic::{Level, Mark, Rules};
use ratatui::crossterm::event::KeyCode;

use super::Form;
use crate::menu::{Mode, Setup};
use crate::widgets::choice;
use crate::widgets::form::RulesRow;
use crate::{presets, words};

#[derive(Clone, Copy)]
pub(super) enum Row {
    Choice(Choice),
    Rules(RulesRow),
    /// Of the first person, or of the second.
    Name(usize),
    Path,
}

#[derive(Clone, Copy)]
pub(super) enum Choice {
    Setup,
    Preset,
    WhoIsX,
    /// The level of the computer that a person plays against.
    Opponent,
    /// The level of one of two computers.
    Computer(Mark),
}

impl Form {
    pub(super) fn rows(&self) -> Vec<Row> {
        let mut rows = vec![Row::Choice(Choice::Setup)];
        match self.setup {
            Setup::Classic => {}
            Setup::Custom => rows.extend([
                Row::Choice(Choice::Preset),
                Row::Rules(RulesRow::Board),
                Row::Rules(RulesRow::Win),
            ]),
            Setup::File => return vec![Row::Choice(Choice::Setup), Row::Path],
        }
        match self.mode {
            Mode::UserUser => rows.extend([Row::Name(0), Row::Name(1)]),
            Mode::UserComputer => rows.extend([
                Row::Name(0),
                Row::Choice(Choice::Opponent),
                Row::Choice(Choice::WhoIsX),
            ]),
            Mode::ComputerComputer => {
                rows.extend(Mark::BOTH.map(|mark| Row::Choice(Choice::Computer(mark))));
            }
        }
        rows
    }

    pub(super) fn label(&self, row: Row) -> String {
        match row {
            Row::Choice(Choice::Setup) => "Set up".into(),
            Row::Choice(Choice::Preset) => "Preset".into(),
            Row::Choice(Choice::WhoIsX) => "X is".into(),
            Row::Choice(Choice::Opponent) => "Level".into(),
            Row::Choice(Choice::Computer(mark)) => format!("{mark}'s level"),
            Row::Rules(row) => row.label().into(),
            Row::Name(_) if self.mode == Mode::UserComputer => "Your name".into(),
            Row::Name(person) => format!("{}'s name", self.mark_of(person)),
            Row::Path => "File".into(),
        }
    }

    pub(super) fn options(&self, choice: Choice) -> Vec<String> {
        match choice {
            Choice::Setup => Setup::ALL.iter().map(|setup| setup.label().into()).collect(),
            Choice::Preset => self.boards().into_iter().map(words::board).collect(),
            Choice::WhoIsX => vec!["you".into(), "the computer".into()],
            Choice::Opponent | Choice::Computer(_) => {
                self.levels().iter().map(Level::to_string).collect()
            }
        }
    }

    pub(super) fn chosen(&self, choice: Choice) -> usize {
        match choice {
            Choice::Setup => self.setup as usize,
            Choice::Preset => {
                self.boards().iter().position(|&board| board == self.board()).unwrap_or(0)
            }
            Choice::WhoIsX => self.user.index(),
            Choice::Opponent => self.level_index(self.opponent),
            Choice::Computer(mark) => self.level_index(self.computers[mark.index()]),
        }
    }

    pub(super) fn choose(&mut self, choice: Choice, option: usize) {
        match choice {
            Choice::Setup => self.setup = Setup::ALL[option],
            Choice::Preset => self.choose_preset(self.boards()[option]),
            Choice::WhoIsX => self.user = Mark::BOTH[option],
            Choice::Opponent => self.opponent = self.levels()[option],
            Choice::Computer(mark) => self.computers[mark.index()] = self.levels()[option],
        }
    }

    /// On a row of levels a digit is a level's number. Elsewhere it counts the options from 1.
    pub(super) fn option_for_digit(&self, choice: Choice, key: KeyCode) -> Option<usize> {
        if let Choice::Opponent | Choice::Computer(_) = choice {
            let level = Level::ALL[choice::numbered(Level::ALL.len(), key)?];
            return Some(self.level_index(level));
        }
        choice::numbered(self.options(choice).len(), key)
    }

    pub(super) fn levels(&self) -> &'static [Level] {
        presets::levels_on(self.board())
    }

    pub(super) fn level_index(&self, level: Level) -> usize {
        presets::level_index(self.board(), level)
    }

    /// The options of the row of presets. A typed board joins them, so that the row stays true.
    fn boards(&self) -> Vec<Rules> {
        let mut boards = self.last.boards();
        if !boards.contains(&self.board()) {
            boards.push(self.board());
        }
        boards
    }

    /// The board as the form stands. While a typed one is not valid, it is the preset.
    fn board(&self) -> Rules {
        self.rules().and_then(Result::ok).unwrap_or(self.preset)
    }
}
