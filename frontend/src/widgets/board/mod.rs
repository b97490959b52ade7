//! A board, as large as its room allows.

mod cursor;
mod glyph;
mod scale;
mod square;

use std::ops::Range;

pub use cursor::has_digit_keys;
pub(crate) use cursor::{digit_cell, step_cursor};
use logic::{Cell, Game, Outcome, Rules};
use ratatui::layout::{Constraint, Position, Rect};
use ratatui::text::{Line, Span};
pub use scale::Scroll;
use scale::{MARGIN, Scale};
pub use square::Note;
use square::Square;

use super::{Canvas, Target, Theme};

/// A position to draw. Each cell is a [`Target::Cell`].
pub struct BoardWidget<'a> {
    /// The position.
    pub game: &'a Game,
    /// The cell that Enter would play, if the board takes moves.
    pub cursor: Option<Cell>,
    /// What each empty cell says.
    pub notes: &'a dyn Fn(Cell) -> Option<Note>,
}

/// Where the rows and columns in view fall on the screen.
struct View {
    scale: Scale,
    rows: Range<u8>,
    columns: Range<u8>,
    /// The top left of the first cell in view.
    origin: Position,
}

impl View {
    fn place(&self, row: u8, column: u8) -> Rect {
        let pitch = self.scale.pitch();
        let x = self.origin.x + u16::from(column - self.columns.start) * pitch.width;
        let y = self.origin.y + u16::from(row - self.rows.start) * pitch.height;
        Rect::new(x, y, self.scale.width, self.scale.height)
    }
}

impl<'a> BoardWidget<'a> {
    /// Only the marks.
    pub fn plain(game: &'a Game) -> BoardWidget<'a> {
        BoardWidget { game, cursor: None, notes: &|_| None }
    }

    /// A board to look at, over its rule.
    pub(crate) fn preview(canvas: &mut Canvas, area: Rect, game: &Game) {
        let (rules, room) = (game.rules(), Rect { height: area.height.saturating_sub(2), ..area });
        // The blank line over the rule gives way to a row of the board.
        let gap = u16::from(BoardWidget::fits(rules, room));
        let room = Rect { height: area.height.saturating_sub(1 + gap), ..area };
        BoardWidget::plain(game).draw(canvas, room, &mut Scroll::default());
        let caption =
            Rect { y: BoardWidget::extent(rules, room).bottom() + gap, height: 1, ..area };
        canvas.centred(caption, rules.to_string());
    }

    /// The part of `room` that a board fills, in its middle.
    pub(crate) fn extent(rules: Rules, room: Rect) -> Rect {
        let size = Scale::to_fit(rules, room.as_size()).whole(rules);
        room.centered(Constraint::Length(size.width), Constraint::Length(size.height))
    }

    /// Whether all of a board can be shown in `room`.
    pub(crate) fn fits(rules: Rules, room: Rect) -> bool {
        let size = Scale::to_fit(rules, room.as_size()).whole(rules);
        size.width <= room.width && size.height <= room.height
    }

    /// A board that does not fit scrolls with the cursor, or else with the last move.
    pub fn draw(&self, canvas: &mut Canvas, room: Rect, scroll: &mut Scroll) {
        let rules = self.game.rules();
        let last = self.game.moves().last().copied();
        let (scale, area) =
            (Scale::to_fit(rules, room.as_size()), BoardWidget::extent(rules, room));
        if area.height <= scale.heading(rules) || area.width <= MARGIN {
            return;
        }
        let focus = self.cursor.or(last).unwrap_or(Cell::new(0, 0));
        let [rows, columns] = scroll.follow(focus, rules, scale, area.as_size());
        let origin = Position::new(area.x + MARGIN, area.y + scale.heading(rules));
        let view = View { scale, rows, columns, origin };

        let line: &[Cell] = match self.game.outcome() {
            Some(Outcome::Won { line, .. }) => line,
            _ => &[],
        };
        for cell in rules
            .cells()
            .filter(|c| view.rows.contains(&c.row()) && view.columns.contains(&c.column()))
        {
            let square = Square {
                mark: self.game.mark_at(cell),
                note: (self.notes)(cell),
                is_cursor: self.cursor == Some(cell),
                is_last: last == Some(cell),
                is_winning: line.contains(&cell),
            };
            let place = view.place(cell.row(), cell.column());
            square.draw(canvas, place, scale);
            canvas.clickable(place, Target::Cell(cell));
        }
        if scale.ruled {
            draw_rules(canvas, &view);
        }
        self.draw_row_numbers(canvas, &view);
        self.draw_column_numbers(canvas, &view);
    }

    /// An arrow beside the first or last number shows that the board goes on.
    fn draw_row_numbers(&self, canvas: &mut Canvas, view: &View) {
        for row in view.rows.clone() {
            let place = view.place(row, view.columns.start);
            let more = match row {
                _ if row == view.rows.start && row > 0 => '↑',
                _ if row + 1 == view.rows.end && row + 1 < self.game.rules().rows() => '↓',
                _ => ' ',
            };
            let style = number_style(self.cursor.map(Cell::row) == Some(row));
            let area = Rect::new(place.x - MARGIN, place.y + (place.height - 1) / 2, MARGIN, 1);
            canvas.put(area, Span::styled(format!("{:>2}{more}", row + 1), style));
        }
    }

    fn draw_column_numbers(&self, canvas: &mut Canvas, view: &View) {
        let stacked = view.scale.heading(self.game.rules()) == 2;
        for column in view.columns.clone() {
            let place = view.place(view.rows.start, column);
            let above = |rows| Rect { y: place.y - rows, height: 1, ..place };
            let style = number_style(self.cursor.map(Cell::column) == Some(column));
            let number = column + 1;
            let digit = |digit: u8| Line::styled(digit.to_string(), style).right_aligned();
            if stacked && number > 9 {
                canvas.put(above(2), digit(number / 10));
            }
            if view.scale.width < 3 {
                canvas.put(above(1), digit(number % 10));
            } else {
                canvas.centred(above(1), Span::styled(number.to_string(), style));
            }
        }
    }
}

fn number_style(at_cursor: bool) -> ratatui::style::Style {
    if at_cursor { Theme::STRONG } else { Theme::QUIET }
}

/// The lines between the cells, with no frame around them, as on paper.
fn draw_rules(canvas: &mut Canvas, view: &View) {
    let corner = view.place(view.rows.end - 1, view.columns.end - 1);
    let grid = view.place(view.rows.start, view.columns.start).union(corner);
    for at in grid.positions() {
        let down = (at.x - grid.x) % view.scale.pitch().width == view.scale.width;
        let across = (at.y - grid.y) % view.scale.pitch().height == view.scale.height;
        let stroke = match (down, across) {
            (true, true) => "┼",
            (true, false) => "│",
            (false, true) => "─",
            (false, false) => continue,
        };
        canvas.put(Rect::new(at.x, at.y, 1, 1), Span::styled(stroke, Theme::QUIET));
    }
}
