//! The players, their score and the list of moves.

use logic::{Game, Mark};
use middleware::Controller;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::GameWindow;
use crate::widgets::{Canvas, Target, Theme, clipped};
use crate::words;

pub(super) const WIDTH: u16 = 26;

/// The rows above the first move.
const HEAD: u16 = 5;

impl GameWindow {
    /// `shown` is the position on the screen.
    pub(super) fn draw_sidebar(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        controller: &Controller,
        shown: &Game,
    ) {
        let (session, score) = (controller.session(), controller.score());
        let row = |y: u16| Rect { y: area.y + y, height: 1, ..area }.intersection(area);
        let room = usize::from(WIDTH) - "› X  99".chars().count();
        for (mark, y) in Mark::BOTH.into_iter().zip(0..) {
            let is_to_move = session.to_move() == Some(mark);
            let (pointer, style) =
                if is_to_move { ("› ", Theme::STRONG) } else { ("  ", Style::new()) };
            let name = clipped(&words::player(session.record(), mark), room);
            let rest = Span::styled(format!(" {name}{:>3}", score.wins(mark)), style);
            let sign = Span::styled(mark.as_str(), canvas.theme.mark(mark));
            canvas.put(row(y), Line::from(vec![Span::styled(pointer, style), sign, rest]));
        }
        canvas.put(
            row(2),
            Span::styled(format!("    {:room$}{:>3}", "Ties", score.draws()), Theme::QUIET),
        );
        let mut top = HEAD;
        let best_moves = self.learning.best_moves(shown, canvas.theme);
        if !best_moves.is_empty() {
            for line in best_moves {
                canvas.put(row(top - 1), line);
                top += 1;
            }
            top += 1;
        }
        canvas.put(row(top - 1), Span::styled("  Moves (row, column)", Theme::QUIET));
        self.draw_moves(
            canvas,
            Rect { y: area.y + top, height: area.height.saturating_sub(top), ..area },
            controller,
        );
    }

    /// Two moves a line, under the number of the first: each side's moves count, as they do in a
    /// review's sentences. It scrolls to the move in view, and a review marks each mistake.
    fn draw_moves(&self, canvas: &mut Canvas, area: Rect, controller: &Controller) {
        let moves = controller.session().game().moves();
        let reviewed = self.learning.reviewed_move();
        let hidden = reviewed.unwrap_or(moves.len()).div_ceil(2).saturating_sub(area.height.into());
        for ((turn, pair), row) in moves.chunks(2).enumerate().skip(hidden).zip(area.rows()) {
            let number = 2 * turn + 1;
            canvas.put(row, Span::styled(format!("{number:>3}."), Theme::QUIET));
            for (&cell, mark) in pair.iter().zip(Mark::BOTH) {
                let played = 2 * turn + mark.index() + 1;
                let sign = self.learning.sign_for_move(played);
                let text = format!(" {}{sign}", words::short_cell(cell));
                let style = if sign.is_empty() { Style::new() } else { canvas.theme.bad() };
                let mut line = Line::from(vec![
                    Span::styled(mark.as_str(), canvas.theme.mark(mark)),
                    Span::styled(text, style),
                ]);
                if reviewed == Some(played) {
                    line = line.patch_style(Theme::SELECTED);
                }
                let place = Rect {
                    x: row.x + 5 + 10 * mark.index() as u16,
                    width: line.width() as u16,
                    ..row
                };
                canvas.put(place, line);
                canvas.clickable(place, Target::Item(played));
            }
        }
    }
}

/// The players and the score on one line, for a screen too narrow for the sidebar.
pub(super) fn draw_strip(canvas: &mut Canvas, area: Rect, controller: &Controller) {
    let room = usize::from(area.width).saturating_sub("X  99-99 O ".len()) / 2;
    let [x, o] = Mark::BOTH.map(|mark| {
        let name = clipped(controller.session().record().player(mark).shown_name(mark), room);
        [
            Span::styled(format!("{mark} "), canvas.theme.mark(mark)),
            Span::raw(name.trim_end().to_owned()),
        ]
    });
    let [x_wins, o_wins] = Mark::BOTH.map(|mark| controller.score().wins(mark));
    let score = Span::styled(format!(" {x_wins}-{o_wins} "), Theme::STRONG);
    canvas.centred(area, Line::from_iter(x.into_iter().chain([score]).chain(o)));
}
