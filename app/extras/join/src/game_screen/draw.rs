use std::time::Instant;

use logic::Mark;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{CLOSE, GameScreen, level_of, seconds_until};
use frontend::widgets::{BoardWidget, Canvas, Control, Note, Theme, clipped, has_digit_keys};
use frontend::words;

const WARNING_SECONDS: u128 = 10;

impl GameScreen {
    pub(crate) fn draw(&mut self, canvas: &mut Canvas, area: Rect, now: Instant) {
        let remarks = Length(self.rows_for_remarks(area));
        let rows = [Length(1), Length(1), Fill(1), Length(1), remarks, Length(1)];
        let [title, sides, body, headline, remarks, legend] = area.layout(&Layout::vertical(rows));
        self.draw_title(canvas, title);
        self.draw_sides(canvas, sides);

        let has_digits = self.mine.is_some() && has_digit_keys(self.game.rules());
        let notes = |cell| has_digits.then(|| Note::digit(cell));
        let cursor = self.mine.map(|_| self.entry.cursor);
        BoardWidget { game: &self.game, cursor, notes: &notes }.draw(
            canvas,
            body,
            &mut self.scroll,
        );

        canvas.centred(
            headline,
            Line::from_iter(
                [self.headline(canvas.theme, now)].into_iter().chain(self.clock(canvas.theme, now)),
            ),
        );
        if remarks.is_empty() && (self.warning.is_some() || self.entry.is_typing()) {
            self.draw_remarks(canvas, legend);
        } else {
            canvas.legend(legend, &self.legend());
            self.draw_remarks(canvas, remarks);
        }
    }

    /// The remarks give up their rows if the board is then whole, as 19x19 is on 80x24.
    fn rows_for_remarks(&self, screen: Rect) -> u16 {
        // The title, the sides, the column numbers, the headline and the legend.
        const OTHER_ROWS: u16 = 5;
        let usual = if screen.height >= 16 { 2 } else { 1 };
        let spare = screen.height.checked_sub(OTHER_ROWS + u16::from(self.game.rules().rows()));
        spare.map_or(usual, |spare| spare.min(usual))
    }

    fn draw_title(&self, canvas: &mut Canvas, area: Rect) {
        let rules = self.game.rules();
        canvas.title(area, &format!("{}: {rules}", rules.size()), "");
        let label = match self.mine {
            _ if area.width < 60 => "",
            Some(_) => "Leave game ",
            None => "Stop watching ",
        };
        let cross = Span::styled(" X ", canvas.theme.bad().bold().reversed());
        let close = Line::from(vec![Span::raw(label), cross]);
        let [_, place] = area.layout(&Layout::horizontal([Fill(1), Length(close.width() as u16)]));
        canvas.put(place, close);
        canvas.clickable(place, CLOSE);
    }

    fn draw_sides(&self, canvas: &mut Canvas, area: Rect) {
        let room = usize::from(area.width).saturating_sub("X  vs O  (you)".len()) / 2;
        let [x, o] = Mark::BOTH.map(|mark| {
            let name = clipped(&self.name(mark), room).trim_end().to_owned();
            let you = if self.mine == Some(mark) { " (you)" } else { "" };
            [Span::styled(format!("{mark} "), canvas.theme.mark(mark)), Span::raw(name + you)]
        });
        let between = Span::styled(" vs ", Theme::QUIET);
        canvas.centred(area, Line::from_iter(x.into_iter().chain([between]).chain(o)));
    }

    /// `Ann`, or `Computer (best)`.
    pub(crate) fn name(&self, mark: Mark) -> String {
        let side = &self.sides[mark.index()];
        let level = level_of(side).map(|level| format!(" ({})", words::level(level)));
        format!("{}{}", side.name, level.unwrap_or_default())
    }

    fn headline(&self, theme: Theme, now: Instant) -> Span<'static> {
        let name = |mark: Mark| &self.sides[mark.index()].name;
        let away = Mark::BOTH.into_iter().find_map(|mark| Some((mark, self.away[mark.index()]?)));
        let mark = Mark::after(self.game.moves().len());
        match away {
            Some((mark, deadline)) => {
                let left = seconds_until(deadline, now);
                Span::styled(
                    format!("{left} s for {} to reconnect", name(mark)),
                    theme.bad().bold(),
                )
            }
            None if self.mine == Some(mark) => {
                Span::styled(format!("Your move ({mark})"), theme.mark(mark))
            }
            None => Span::raw(format!("{} to move", words::with_mark(name(mark), mark))),
        }
    }

    fn clock(&self, theme: Theme, now: Instant) -> Option<Span<'static>> {
        Some(match seconds_until(self.deadline?, now) {
            left @ ..=WARNING_SECONDS => {
                Span::styled(format!("  only {left} s left!"), theme.bad().bold())
            }
            left => Span::raw(format!("  {left} s")),
        })
    }

    fn draw_remarks(&self, canvas: &mut Canvas, area: Rect) {
        if let Some(warning) = &self.warning {
            canvas.message(area, warning, canvas.theme.bad());
        } else if self.entry.is_typing() {
            self.entry.draw(canvas, area);
        } else if let Some(cell) = self.game.moves().last() {
            let mark = Mark::after(self.game.moves().len() - 1);
            canvas.wrapped(area, Span::styled(format!("{mark} played {cell}."), Style::new()));
        }
    }

    fn legend(&self) -> Vec<Control> {
        if self.mine.is_none() {
            return vec![Control::new(KeyCode::Esc, "stop watching")];
        }
        vec![
            Control::keys("←↑↓→", "move"),
            if has_digit_keys(self.game.rules()) {
                Control::keys("1-9", "play a cell")
            } else {
                Control::keys("2 3", "row, column")
            },
            Control::new(KeyCode::Enter, "play"),
            Control::new(KeyCode::Esc, "leave game"),
        ]
    }
}
