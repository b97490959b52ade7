//! One cell. The cursor, the last move and the winning line each have a shape of their own, so
//! they can be told apart without colour.

use logic::{Cell, Mark};
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::glyph;
use super::scale::Scale;
use crate::widgets::{Canvas, Theme};

/// What an empty cell says, at length if it has the room.
#[derive(Clone, Debug)]
pub struct Note {
    /// For a large cell.
    pub long: String,
    /// For a cell of one line.
    pub short: char,
    /// The style of either.
    pub style: Style,
}

impl Note {
    /// The key that plays a cell of the 3x3 board.
    pub fn digit(cell: Cell) -> Note {
        let short = char::from(b'1' + 3 * cell.row() + cell.column());
        Note { long: short.into(), short, style: Theme::QUIET }
    }
}

pub(super) struct Square {
    pub(super) mark: Option<Mark>,
    pub(super) note: Option<Note>,
    pub(super) is_cursor: bool,
    pub(super) is_last: bool,
    pub(super) is_winning: bool,
}

impl Square {
    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect, scale: Scale) {
        if scale.height > 1 {
            self.draw_large(canvas, area)
        } else {
            self.draw_small(canvas, area, scale)
        }
    }

    fn style(&self, theme: Theme) -> Style {
        match (self.mark, &self.note) {
            _ if self.is_winning => theme.good().bold(),
            (Some(mark), _) => theme.mark(mark),
            (None, Some(note)) => note.style,
            (None, None) => Theme::QUIET,
        }
    }

    fn draw_large(&self, canvas: &mut Canvas, area: Rect) {
        let style = self.style(canvas.theme);
        let middle = Rect { y: area.y + (area.height - 1) / 2, height: 1, ..area };
        if let Some(mark) = self.mark {
            // The first and last columns are kept for the cursor and the other signs.
            let inside = area.inner(Margin::new(1, 0));
            for (line, row) in glyph::lines(mark, inside.width, inside.height).zip(inside.rows()) {
                canvas.put(row, Span::styled(line, style));
            }
        } else if let Some(note) = &self.note {
            let first_word = note.long.split(' ').next().unwrap_or_default();
            let fits = note.long.len() <= area.width.into();
            canvas.centred(middle, Span::styled(if fits { &note.long } else { first_word }, style));
        }

        let (left, right, top, bottom) = (area.x, area.right() - 1, area.y, area.bottom() - 1);
        let mut put =
            |x, y, text, style| canvas.put(Rect::new(x, y, 1, 1), Span::styled(text, style));
        if self.is_last {
            put(left, middle.y, "›", Theme::STRONG);
            put(right, middle.y, "‹", Theme::STRONG);
        }
        let (corners, style) = match (self.is_cursor, self.is_winning) {
            (true, _) => (["┏", "┓", "┗", "┛"], Theme::STRONG),
            (_, true) => (["*"; 4], style),
            _ => return,
        };
        for (corner, (x, y)) in
            corners.into_iter().zip([(left, top), (right, top), (left, bottom), (right, bottom)])
        {
            put(x, y, corner, style);
        }
    }

    fn draw_small(&self, canvas: &mut Canvas, area: Rect, scale: Scale) {
        let face = match (self.mark, &self.note) {
            (Some(_), _) if self.is_winning && scale.width == 1 => "*".into(),
            (Some(mark), _) => mark.to_string(),
            (None, Some(note)) => note.short.into(),
            (None, None) => if scale.ruled { " " } else { "·" }.into(),
        };
        let (open, close) = match (self.is_cursor, self.is_winning, self.is_last) {
            (true, ..) => ('[', ']'),
            (_, true, _) => ('*', '*'),
            (.., true) => ('›', '‹'),
            _ => (' ', ' '),
        };
        let text = match scale.width {
            1 => face,
            2 if self.is_cursor => format!(" {face}"),
            2 => format!("{open}{face}"),
            _ => format!("{open}{face}{close}"),
        };
        let mut style = self.style(canvas.theme);
        if self.is_cursor {
            style = style.not_dim().reversed();
        }
        if self.is_last {
            style = style.underlined();
        }
        canvas.centred(area, Span::styled(text, style));
    }
}
