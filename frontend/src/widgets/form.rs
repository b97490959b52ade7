//! What every form is made of: labelled rows, and the rows for the rules.

use logic::{Rules, RulesError};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;

use super::{Canvas, Event, Field, Target, Theme};
use crate::console::KeyInput;

/// The row in focus after an event that moves the focus; `None` after any other.
pub fn step_focus(focus: usize, rows: usize, event: &Event) -> Option<usize> {
    match (event, event.key()) {
        (&Event::Clicked(Target::Item(row)), _) => Some(row),
        (_, Some(KeyCode::Down | KeyCode::Tab)) => Some((focus + 1) % rows),
        (_, Some(KeyCode::Up | KeyCode::BackTab)) => Some((focus + rows - 1) % rows),
        _ => None,
    }
}

/// Draws a row's label, and returns the place for its value.
pub fn label(canvas: &mut Canvas, line: Rect, row: usize, label: &str, focused: bool) -> Rect {
    let [left, value] =
        line.layout(&Layout::horizontal([Constraint::Length(12), Constraint::Fill(1)]));
    let (pointer, style) = if focused { ('›', Theme::STRONG) } else { (' ', Theme::QUIET) };
    canvas.put(left, Span::styled(format!("{pointer} {label}"), style));
    canvas.clickable(line, Target::Item(row));
    value
}

/// Draws a field so that its text lines up with the options of a choice.
pub(crate) fn field(canvas: &mut Canvas, value: Rect, field: &Field, usual: &str, focused: bool) {
    field.draw(
        canvas,
        Rect { x: value.x + 1, width: value.width.saturating_sub(1), ..value },
        usual,
        focused,
    );
}

/// One of the two rows of a [`RulesForm`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesRow {
    /// The board's size.
    Board,
    /// How many in a row win.
    Win,
}

impl RulesRow {
    /// What the row is called.
    pub fn label(self) -> &'static str {
        match self {
            RulesRow::Board => "Board",
            RulesRow::Win => "In a row",
        }
    }
}

/// The board and the line to make, as typed.
pub struct RulesForm {
    /// What the empty fields stand for.
    usual: Rules,
    fields: [Field; 2],
}

impl RulesForm {
    /// Empty fields, which stand for `usual`.
    pub fn new(usual: Rules) -> RulesForm {
        RulesForm { usual, fields: Default::default() }
    }

    /// The rules as typed, or why they are not valid.
    pub fn rules(&self) -> Result<Rules, RulesError> {
        self.rules_with(self.fields[RulesRow::Win as usize].text())
    }

    /// Hands a key to one row's field.
    pub fn edit(&mut self, row: RulesRow, input: &KeyInput) {
        self.fields[row as usize].edit(input);
    }

    /// Draws one row's field in the place that [`label`] returned.
    pub fn draw(&self, canvas: &mut Canvas, value: Rect, row: RulesRow, focused: bool) {
        let usual = match row {
            RulesRow::Board => self.usual.size().to_string(),
            RulesRow::Win => {
                self.rules_with("").map(|rules| rules.win().to_string()).unwrap_or_default()
            }
        };
        field(canvas, value, &self.fields[row as usize], &usual, focused);
    }

    fn rules_with(&self, win: &str) -> Result<Rules, RulesError> {
        // No board allows a line of 0.
        let win = (!win.is_empty()).then(|| win.parse().unwrap_or(0));
        match self.fields[RulesRow::Board as usize].text() {
            "" => Rules::new(self.usual.size(), win.or(Some(self.usual.win()))),
            size => Rules::new(size.parse()?, win),
        }
    }
}
