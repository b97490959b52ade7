use logic::Cell;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Position, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Widget, Wrap};
use unicode_width::UnicodeWidthStr;

use super::Theme;

/// What a click means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The same as pressing this key.
    Key(KeyCode),
    /// A cell of the board.
    Cell(Cell),
    /// An entry of a list.
    Item(usize),
    /// In this row of a form, this option.
    Choice(usize, usize),
}

/// Where the last frame can be clicked.
#[derive(Debug, Default)]
pub struct Targets(Vec<(Rect, Target)>);

impl Targets {
    /// What was drawn last lies on top.
    pub(crate) fn at(&self, position: Position) -> Option<Target> {
        self.0.iter().rfind(|(area, _)| area.contains(position)).map(|&(_, target)| target)
    }
}

/// A frame being drawn. Whatever can be clicked says so as it is drawn, so the two always agree.
pub struct Canvas<'a> {
    /// The styles to draw in.
    pub theme: Theme,
    buffer: &'a mut Buffer,
    targets: Targets,
}

impl<'a> Canvas<'a> {
    /// The smallest screen that a window is drawn on.
    const MIN_SIZE: (u16, u16) = (32, 10);

    /// Draws a window, and returns what can be clicked. If the screen is too small, it says so
    /// instead and returns `None`.
    pub fn window(
        buffer: &'a mut Buffer,
        theme: Theme,
        draw: impl FnOnce(&mut Canvas),
    ) -> Option<Targets> {
        let ((width, height), area) = (Canvas::MIN_SIZE, buffer.area);
        let mut canvas = Canvas { theme, buffer, targets: Targets::default() };
        if area.width < width || area.height < height {
            canvas.wrapped(area, format!("too small: needs {width}x{height}"));
            return None;
        }
        draw(&mut canvas);
        Some(canvas.targets)
    }

    /// The whole screen.
    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    /// Says what a click in this area means.
    pub fn clickable(&mut self, area: Rect, target: Target) {
        self.targets.0.push((area, target));
    }

    /// Draws a widget, cut off at the edges of the screen.
    pub fn put(&mut self, area: Rect, widget: impl Widget) {
        widget.render(area.intersection(self.area()), self.buffer);
    }

    /// One line, cut off at the right if it is too long to centre.
    pub fn centred<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        let line = line.into();
        let fits = line.width() <= area.width.into();
        self.put(area, if fits { line.centered() } else { line });
    }

    /// Centred text over as many lines as it takes.
    pub fn wrapped<'t>(&mut self, area: Rect, text: impl Into<Text<'t>>) {
        self.put(area, Paragraph::new(text).centered().wrap(Wrap { trim: true }));
    }

    /// How many rows [`Canvas::wrapped`] fills.
    pub fn rows_for(text: &str, width: u16) -> u16 {
        const MOST: u16 = 40;
        let mut scratch = Buffer::empty(Rect::new(0, 0, width, MOST));
        Paragraph::new(text).wrap(Wrap { trim: true }).render(scratch.area, &mut scratch);
        let is_used = |&y: &u16| (0..width).any(|x| scratch[(x, y)].symbol() != " ");
        (0..MOST).rfind(is_used).map_or(0, |y| y + 1)
    }

    /// A box over the middle of the window, which hides its clicks. Returns the room inside.
    pub fn popup(&mut self, title: &str, width: u16, height: u16) -> Rect {
        let area =
            self.area().centered(Constraint::Length(width + 4), Constraint::Length(height + 2));
        let mut frame =
            Block::bordered().border_type(BorderType::Rounded).padding(Padding::horizontal(1));
        if !title.is_empty() {
            frame = frame.title(Line::styled(format!(" {title} "), Theme::STRONG));
        }
        let inside = frame.inner(area);
        self.put(area, Clear);
        self.put(area, frame);
        self.targets.0.clear();
        inside
    }

    /// A message in its place if it fits there, or else in a box, so that none of it is lost.
    pub fn message(&mut self, area: Rect, text: &str, style: ratatui::style::Style) {
        let area = if Canvas::rows_for(text, area.width) <= area.height {
            area
        } else {
            let width = self.area().width.saturating_sub(4).min(64);
            self.popup("", width, Canvas::rows_for(text, width))
        };
        self.wrapped(area, Text::styled(text, style));
    }
}

/// The text in exactly `width` columns: padded, or cut with an ellipsis. Wide characters count twice.
pub fn clipped(text: &str, width: usize) -> String {
    let mut kept = text.to_owned();
    if kept.width() > width {
        while !kept.is_empty() && kept.width() >= width {
            kept.pop();
        }
        if width > 0 {
            kept.push('…');
        }
    }
    let padding = width.saturating_sub(kept.width());
    kept + &" ".repeat(padding)
}
