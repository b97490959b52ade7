use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::{Canvas, Theme};
use crate::console::KeyInput;

/// One line of text being typed.
#[derive(Clone, Debug, Default)]
pub struct Field {
    text: String,
    /// In bytes, always between two characters.
    caret: usize,
}

impl Field {
    /// Room for any path.
    const LONGEST: usize = 4096;

    /// What is typed, without white space around it.
    pub fn text(&self) -> &str {
        self.text.trim()
    }

    /// Takes the keys that edit text, and says whether this was one.
    pub fn edit(&mut self, input: &KeyInput) -> bool {
        let before = self.text[..self.caret].chars().next_back().map_or(0, char::len_utf8);
        let after = self.text[self.caret..].chars().next().map_or(0, char::len_utf8);
        match *input {
            KeyInput::Key(KeyCode::Char(c))
                if c.is_control() || self.text.len() >= Field::LONGEST => {}
            KeyInput::Key(KeyCode::Char(c)) => {
                self.text.insert(self.caret, c);
                self.caret += c.len_utf8();
            }
            KeyInput::Key(KeyCode::Backspace) => {
                self.caret -= before;
                self.text.drain(self.caret..self.caret + before);
            }
            KeyInput::Key(KeyCode::Delete) => {
                self.text.drain(self.caret..self.caret + after);
            }
            KeyInput::Key(KeyCode::Left) => self.caret -= before,
            KeyInput::Key(KeyCode::Right) => self.caret += after,
            KeyInput::Key(KeyCode::Home) | KeyInput::Control('a') => self.caret = 0,
            KeyInput::Key(KeyCode::End) | KeyInput::Control('e') => self.caret = self.text.len(),
            KeyInput::Control('u') => *self = Field::default(),
            _ => return false,
        }
        true
    }

    /// `usual` shows faintly while the field is empty. Long text slides to keep the caret in view.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, usual: &str, focused: bool) {
        let (text, style) =
            if self.text.is_empty() { (usual, Theme::QUIET) } else { (&*self.text, Style::new()) };
        if !focused {
            return canvas.put(area, Span::styled(text, style));
        }
        let (before, rest) = text.split_at(self.caret);
        let fits = |&at: &usize| before[at..].width() + 2 <= area.width.into();
        let start = before.char_indices().rev().map(|(at, _)| at).take_while(fits).last();
        let (under, after) = rest.split_at(rest.chars().next().map_or(0, char::len_utf8));
        let caret = Span::styled(if under.is_empty() { " " } else { under }, Theme::SELECTED);
        let before = Span::raw(&before[start.unwrap_or(before.len())..]);
        canvas.put(area, Line::from(vec![before, caret, Span::styled(after, style)]));
    }
}
