//! The form that sets up a new game. Every row has a default, so Enter alone starts one.

use logic::{Level, Mark, Rules, RulesError};
use middleware::{Controller, Seat, Settings};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::presets;
use crate::console::KeyInput;
use crate::mode::{Mode, WAYS};
use crate::widgets::form::{self, RulesForm, RulesRow};
use crate::widgets::{Canvas, Event, Field, Target, choice};

const DEFAULT: usize = 0;
const CUSTOM: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Row {
    Choice(Choice),
    Rules(RulesRow),
    Text(Text),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Choice {
    Way,
    Preset,
    WhoIsX,
    Level(Mark),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Text {
    Name(Mark),
    Path,
}

/// Against the computer, the rows call the person X and the computer O, whoever moves first.
pub(super) struct Form {
    pub(super) mode: Mode,
    focus: usize,
    // For each choice, which of its options is chosen.
    way: usize,
    preset: usize,
    who_is_x: usize,
    levels: [usize; 2],
    rules: RulesForm,
    names: [Field; 2],
    path: Field,
}

impl Choice {
    fn options(self) -> Vec<&'static str> {
        match self {
            Choice::Way => WAYS.into(),
            Choice::Preset => presets::labels(),
            Choice::WhoIsX => vec!["you", "the computer"],
            Choice::Level(_) => form::levels(),
        }
    }
}

impl Form {
    pub(super) fn new(mode: Mode, preset: usize) -> Form {
        let way = if presets::rules(preset) == Rules::CLASSIC { DEFAULT } else { CUSTOM };
        Form {
            mode,
            focus: 0,
            way,
            preset,
            who_is_x: 0,
            levels: [form::default_level(); 2],
            rules: RulesForm::new(presets::rules(preset)),
            names: Default::default(),
            path: Field::default(),
        }
    }

    pub(super) fn height(&self) -> u16 {
        self.rows().len() as u16
    }

    /// Whether letters go into a field.
    pub(super) fn is_typing(&self) -> bool {
        !matches!(self.rows()[self.focus], Row::Choice(_))
    }

    /// The board as the form stands; `None` when a file will say.
    pub(super) fn rules(&self) -> Option<Result<Rules, RulesError>> {
        match self.way {
            DEFAULT => Some(Ok(Rules::CLASSIC)),
            CUSTOM => Some(self.rules.rules()),
            _ => None,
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
        controller.start(&settings).map(|()| Vec::new()).map_err(|error| error.to_string())
    }

    pub(super) fn handle(&mut self, event: &Event) {
        let rows = self.rows();
        if let Some(focus) = form::step_focus(self.focus, rows.len(), event) {
            self.focus = focus;
            return;
        }
        match (event, rows[self.focus]) {
            (&Event::Clicked(Target::Choice(row, option)), _) => {
                self.focus = row;
                if let Row::Choice(choice) = rows[row] {
                    self.choose(choice, option);
                }
            }
            (Event::Pressed(input), Row::Rules(row)) => self.rules.edit(row, input),
            (Event::Pressed(input), Row::Text(Text::Name(mark))) => {
                self.names[mark.index()].edit(input);
            }
            (Event::Pressed(input), Row::Text(Text::Path)) => {
                self.path.edit(input);
            }
            (&Event::Pressed(KeyInput::Key(key)), Row::Choice(choice)) => {
                self.press_on(choice, key, event)
            }
            _ => {}
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let rows = self.rows();
        let spacing = if area.height + 1 >= 2 * self.height() { 2 } else { 1 };
        // On a very short screen the rows slide, to keep the focus in view.
        let hidden = (self.focus + 1).saturating_sub(area.height.into());
        for ((at, row), line) in
            rows.into_iter().enumerate().skip(hidden).zip(area.rows().step_by(spacing))
        {
            let focused = at == self.focus;
            let value = form::label(canvas, line, at, &self.label(row), focused);
            match row {
                Row::Choice(c) => {
                    choice::draw(canvas, value, at, &c.options(), self.chosen(c), focused)
                }
                Row::Rules(row) => self.rules.draw(canvas, value, row, focused),
                Row::Text(text) => {
                    form::field(canvas, value, self.field(text), &self.usual(text), focused)
                }
            }
        }
    }

    fn rows(&self) -> Vec<Row> {
        let mut rows = vec![Row::Choice(Choice::Way)];
        match self.way {
            DEFAULT => {}
            CUSTOM => rows.extend([
                Row::Choice(Choice::Preset),
                Row::Rules(RulesRow::Board),
                Row::Rules(RulesRow::Win),
            ]),
            _ => return [rows, vec![Row::Text(Text::Path)]].concat(),
        }
        let name = |mark| Row::Text(Text::Name(mark));
        let level = |mark| Row::Choice(Choice::Level(mark));
        rows.extend(match self.mode {
            Mode::UserUser => vec![name(Mark::X), name(Mark::O)],
            Mode::UserComputer => vec![name(Mark::X), level(Mark::O), Row::Choice(Choice::WhoIsX)],
            Mode::ComputerComputer => vec![level(Mark::X), level(Mark::O)],
        });
        rows
    }

    fn label(&self, row: Row) -> String {
        match (row, self.mode) {
            (Row::Choice(Choice::Way), _) => "Set up".into(),
            (Row::Choice(Choice::Preset), _) => "Preset".into(),
            (Row::Choice(Choice::WhoIsX), _) => "X is".into(),
            (Row::Choice(Choice::Level(_)), Mode::UserComputer) => "Level".into(),
            (Row::Choice(Choice::Level(mark)), _) => format!("{mark}'s level"),
            (Row::Rules(row), _) => row.label().into(),
            (Row::Text(Text::Name(_)), Mode::UserComputer) => "Your name".into(),
            (Row::Text(Text::Name(mark)), _) => format!("{mark}'s name"),
            (Row::Text(Text::Path), _) => "File".into(),
        }
    }

    /// What an empty field stands for.
    fn usual(&self, text: Text) -> String {
        match text {
            Text::Name(row) => middleware::Player::default().shown_name(self.side_of(row)).into(),
            Text::Path => "its path".into(),
        }
    }

    /// A digit picks an option. A letter can only be meant for the next field, so it goes there.
    fn press_on(&mut self, choice: Choice, key: KeyCode, event: &Event) {
        let count = choice.options().len();
        let digit = key.as_char().and_then(|c| c.to_digit(10));
        let numbered = digit.and_then(|digit| (digit as usize).checked_sub(1));
        let stepped = choice::step(self.chosen(choice), count, key);
        if let Some(option) = stepped.or(numbered.filter(|&option| option < count)) {
            self.choose(choice, option);
        } else if key.as_char().is_some()
            && numbered.is_none()
            && let Some(row) = self.rows().iter().position(|row| matches!(row, Row::Text(_)))
        {
            self.focus = row;
            self.handle(event);
        }
    }

    fn choose(&mut self, choice: Choice, option: usize) {
        match choice {
            Choice::Way => self.way = option,
            Choice::Preset => {
                self.preset = option;
                self.rules = RulesForm::new(presets::rules(option));
            }
            Choice::WhoIsX => self.who_is_x = option,
            Choice::Level(mark) => self.levels[mark.index()] = option,
        }
    }

    fn settings(&self, rules: Rules) -> Result<Settings, String> {
        let mut settings = self.mode.settings(self.side_of(Mark::X));
        settings.board = Some(rules.size());
        settings.win = Some(rules.win());
        for row in Mark::BOTH {
            let side = &mut settings.sides[self.side_of(row).index()];
            let name = self.field(Text::Name(row)).text();
            if side.seat == Some(Seat::Computer) {
                side.level = Some(Level::ALL[self.chosen(Choice::Level(row))]);
            } else if !name.is_empty() {
                side.name = Some(name.parse().map_err(|error| format!("{error}"))?);
            }
        }
        Ok(settings)
    }

    /// The side that a row's player takes.
    fn side_of(&self, row: Mark) -> Mark {
        if self.who_is_x == 0 { row } else { row.opponent() }
    }

    fn chosen(&self, choice: Choice) -> usize {
        match choice {
            Choice::Way => self.way,
            Choice::Preset => self.preset,
            Choice::WhoIsX => self.who_is_x,
            Choice::Level(mark) => self.levels[mark.index()],
        }
    }

    fn field(&self, text: Text) -> &Field {
        match text {
            Text::Name(mark) => &self.names[mark.index()],
            Text::Path => &self.path,
        }
    }
}
