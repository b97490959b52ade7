//! Every way to give a cell: the cursor, a click, a digit on 3x3, or a typed row and column.

use logic::{Cell, Rules};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::Span;

use super::board::{digit_cell, has_digit_keys, step_cursor};
use super::{Canvas, Event, Field, Target, Theme};
use crate::console::KeyInput;

/// What an event meant to a [`CellEntry`].
pub enum Entered {
    /// This cell is to be played. A typed one may be off the board.
    Cell(Cell),
    /// What was typed is no cell; this says how to type one.
    Unreadable(&'static str),
    /// It moved the cursor, or changed what is being typed.
    Edited,
    /// It is not about a cell.
    Other,
}

/// The cursor on a board, and the row and column that are being typed.
pub struct CellEntry {
    /// The cell that Enter plays.
    pub cursor: Cell,
    typing: Option<Field>,
}

impl CellEntry {
    /// With the cursor in the middle.
    pub fn new(rules: Rules) -> CellEntry {
        CellEntry { cursor: Cell::new(rules.rows() / 2, rules.columns() / 2), typing: None }
    }

    /// Whether a row and a column are being typed.
    pub fn is_typing(&self) -> bool {
        self.typing.is_some()
    }

    /// Takes a key or a click, and says what it meant.
    pub fn handle(&mut self, event: &Event, rules: Rules) -> Entered {
        let key = event.letter_key();
        if let Some(field) = &mut self.typing {
            match key {
                Some(KeyCode::Enter) => return self.take(rules),
                Some(key @ (KeyCode::Char('0'..='9' | ' ' | ',') | KeyCode::Backspace)) => {
                    field.edit(&KeyInput::Key(key));
                    let typed =
                        logic::parse_cell(field.text()).filter(|&cell| rules.contains(cell));
                    self.cursor = typed.unwrap_or(self.cursor);
                    return Entered::Edited;
                }
                _ => self.typing = None,
            }
            if key == Some(KeyCode::Esc) {
                return Entered::Edited;
            }
        }
        match (event, key) {
            (&Event::Clicked(Target::Cell(cell)), _) => self.enter(cell, rules),
            (_, Some(KeyCode::Enter | KeyCode::Char(' '))) => Entered::Cell(self.cursor),
            (_, Some(KeyCode::Char(digit @ '1'..='9'))) if has_digit_keys(rules) => {
                digit_cell(digit).map_or(Entered::Other, |cell| self.enter(cell, rules))
            }
            (_, Some(KeyCode::Char(first @ ('0'..='9' | ':')))) => {
                self.typing = Some(Field::default());
                if first == ':' { Entered::Edited } else { self.handle(event, rules) }
            }
            (_, key) => match key.and_then(|key| step_cursor(self.cursor, key, rules)) {
                Some(cursor) => {
                    self.cursor = cursor;
                    Entered::Edited
                }
                None => Entered::Other,
            },
        }
    }

    /// The cell that is typed, or else the cursor's.
    pub fn take(&mut self, rules: Rules) -> Entered {
        match self.typing.take().map(|field| logic::parse_cell(field.text())) {
            None => Entered::Cell(self.cursor),
            Some(Some(cell)) => self.enter(cell, rules),
            Some(None) => {
                Entered::Unreadable("Type a row and a column from 1, with a space between: 2 3.")
            }
        }
    }

    /// Shows what is being typed.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        if let Some(field) = &self.typing {
            let [label, entry] = area.layout(&Layout::horizontal([16, 8]).flex(Flex::Center));
            canvas.put(label, Span::styled("Row and column:", Theme::STRONG));
            field.draw(canvas, entry, "", true);
        }
    }

    fn enter(&mut self, cell: Cell, rules: Rules) -> Entered {
        if rules.contains(cell) {
            self.cursor = cell;
        }
        Entered::Cell(cell)
    }
}
