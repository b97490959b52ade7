//! The form that sets up a new game. Every row starts as the last game had it, so Enter alone
//! starts one.

mod rows;

use logic::{Level, Mark, Rules, RulesError};
use middleware::{Controller, Seat, Settings};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use self::rows::{Choice, Row};
use crate::console::KeyInput;
use crate::last_game::LastGame;
use crate::menu::{Mode, Setup};
use crate::widgets::form::{self, RulesForm};
use crate::widgets::{Canvas, Event, Field, Target, choice};

pub(super) struct Form {
    pub(super) mode: Mode,
    last: LastGame,
    focus: usize,
    setup: Setup,
    /// The board that the first window's menu had when the form was last opened.
    menus_board: Option<Rules>,
    preset: Rules,
    rules: RulesForm,
    /// The person's side against the computer.
    user: Mark,
    opponent: Level,
    computers: [Level; 2],
    /// Of the first person and the second.
    names: [Field; 2],
    path: Field,
    /// Why the game could not start. It stays until something in the form is changed.
    pub(super) error: Option<String>,
}

impl Form {
    pub(super) fn new(last: LastGame) -> Form {
        Form {
            mode: Mode::UserUser,
            focus: 0,
            setup: Setup::Classic,
            menus_board: None,
            preset: last.rules,
            rules: RulesForm::new(last.rules),
            user: Mark::X,
            opponent: last.opponent,
            computers: last.computers,
            names: Default::default(),
            path: Field::default(),
            error: None,
            last,
        }
    }

    /// Gets ready for this kind of game. Whatever was typed before is still there.
    pub(super) fn open(&mut self, mode: Mode, board: Rules) {
        self.mode = mode;
        self.focus = 0;
        self.error = None;
        if self.menus_board != Some(board) {
            self.menus_board = Some(board);
            self.setup = if board == Rules::CLASSIC { Setup::Classic } else { Setup::Custom };
            self.choose_preset(board);
        }
    }

    pub(super) fn height(&self) -> u16 {
        self.rows().len() as u16
    }

    /// The board as the form stands; `None` when a file will say.
    pub(super) fn rules(&self) -> Option<Result<Rules, RulesError>> {
        match self.setup {
            Setup::Classic => Some(Ok(Rules::CLASSIC)),
            Setup::Custom => Some(self.rules.rules()),
            Setup::File => None,
        }
    }

    /// Starts the game, and returns any warnings from its setup file.
    pub(super) fn start(&self, controller: &mut Controller) -> Result<Vec<String>, String> {
        let Some(rules) = self.rules() else {
            return match self.path.text() {
                "" => Err("type the setup file's path".into()),
                path => self.mode.start_from_file(path, controller).map_err(|e| e.to_string()),
            };
        };
        let settings = self.settings(rules.map_err(|error| error.to_string())?)?;
        controller.start(&settings).map_err(|error| error.to_string())?;
        Ok(Vec::new())
    }

    pub(super) fn handle(&mut self, event: &Event) {
        let rows = self.rows();
        if let Some(focus) = form::step_focus(self.focus, rows.len(), event) {
            self.focus = focus;
            return;
        }
        self.error = None;
        match (event, rows[self.focus]) {
            (&Event::Clicked(Target::Choice(row, option)), _) => {
                self.focus = row;
                if let Row::Choice(choice) = rows[row] {
                    self.choose(choice, option);
                }
            }
            (Event::Pressed(input), Row::Rules(row)) => self.rules.edit(row, input),
            (Event::Pressed(input), Row::Name(person)) => {
                self.names[person].edit(input);
            }
            (Event::Pressed(input), Row::Path) => {
                self.path.edit(input);
            }
            (&Event::Pressed(KeyInput::Key(key)), Row::Choice(choice)) => {
                self.press_on(choice, key, event)
            }
            _ => {}
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let spacing = if area.height + 1 >= 2 * self.height() { 2 } else { 1 };
        // On a very short screen the rows slide, to keep the focus in view.
        let hidden = (self.focus + 1).saturating_sub(area.height.into());
        let rows = self.rows().into_iter().enumerate().skip(hidden);
        for ((at, row), line) in rows.zip(area.rows().step_by(spacing)) {
            let focused = at == self.focus;
            let value = form::label(canvas, line, at, &self.label(row), focused);
            match row {
                Row::Choice(c) => {
                    choice::draw(canvas, value, at, &self.options(c), self.chosen(c), focused)
                }
                Row::Rules(row) => self.rules.draw(canvas, value, row, focused),
                Row::Name(person) => {
                    let usual = self.last.name(person, self.mark_of(person));
                    form::field(canvas, value, &self.names[person], &usual, focused)
                }
                Row::Path => form::field(canvas, value, &self.path, "its path", focused),
            }
        }
    }

    /// A digit picks an option. A letter can only be meant for a name or a path, so it goes there.
    fn press_on(&mut self, choice: Choice, key: KeyCode, event: &Event) {
        let stepped = choice::step(self.chosen(choice), self.options(choice).len(), key);
        let is_letter = key.as_char().is_some_and(|c| !c.is_ascii_digit());
        let is_text = |row: &Row| matches!(row, Row::Name(_) | Row::Path);
        if let Some(option) = stepped.or_else(|| self.option_for_digit(choice, key)) {
            self.choose(choice, option);
        } else if is_letter && let Some(row) = self.rows().iter().position(is_text) {
            self.focus = row;
            self.handle(event);
        }
    }

    fn choose_preset(&mut self, board: Rules) {
        self.preset = board;
        self.rules = RulesForm::new(board);
    }

    fn settings(&self, rules: Rules) -> Result<Settings, String> {
        let seats = self.mode.settings(self.user);
        let mut settings = Settings { board: Some(rules.size()), win: Some(rules.win()), ..seats };
        for person in [0, 1] {
            let mark = self.mark_of(person);
            let side = &mut settings.sides[mark.index()];
            let typed = self.names[person].text();
            if side.seat == Some(Seat::Computer) {
                let is_opponent = self.mode == Mode::UserComputer;
                let level = if is_opponent { self.opponent } else { self.computers[mark.index()] };
                side.level = Some(self.levels()[self.level_index(level)]);
            } else if typed.is_empty() {
                side.name = self.last.names[person].clone();
            } else {
                side.name = Some(typed.parse().map_err(|error| format!("{error}"))?);
            }
        }
        Ok(settings)
    }

    /// The mark of the first or the second player. Against the computer, the user is the first.
    fn mark_of(&self, person: usize) -> Mark {
        let first = if self.mode == Mode::UserComputer { self.user } else { Mark::X };
        if person == 0 { first } else { first.opponent() }
    }
}
