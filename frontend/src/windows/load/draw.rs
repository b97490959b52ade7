//! Lays out the list of saved games.

use logic::Mark;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::LoadWindow;
use crate::widgets::{Board, Canvas, Control, Target, Theme, clipped};
use crate::words;

const OPEN: Control = Control::new(KeyCode::Enter, "open");
const PATH: Control = Control::letter('p', "type a path");
const SAMPLE: Control = Control::letter('s', "sample game");
const BACK: Control = Control::new(KeyCode::Esc, "back");

impl LoadWindow {
    pub(in crate::windows) fn draw(&mut self, canvas: &mut Canvas) {
        let screen = canvas.area();
        let tall = u16::from(screen.height >= 16);
        let rows = [Length(1 + tall), Fill(1), Length(1 + tall), Length(1)];
        let [title, body, remarks, legend] = screen.layout(&Layout::vertical(rows));
        let place = format!("{} of {}", self.selected + 1, self.saved_games.len());
        canvas.title(
            Rect { height: 1, ..title },
            "load game",
            if self.saved_games.len() > 0 { &place } else { "" },
        );

        if let Some((_, game)) = self.saved_games.row(self.selected) {
            let preview = if screen.width >= 76 { (screen.width - 53).min(45) } else { 0 };
            let [list, preview] = body.layout(&Layout::horizontal([Fill(1), Length(preview)]));
            self.draw_list(canvas, list);
            Board::preview(canvas, preview, game.game());
            if let (Some(problem), None) = (game.problem(), &self.warning) {
                canvas.wrapped(remarks, Span::styled(words::sentence(problem), canvas.theme.bad()));
            }
            canvas.legend(
                legend,
                &[
                    PATH,
                    Control::letter('v', "review"),
                    SAMPLE,
                    Control::keys("↑↓", "choose"),
                    OPEN,
                    BACK,
                ],
            );
        } else {
            let [text, _, buttons] =
                body.centered_vertically(Length(3)).layout(&Layout::vertical([1; 3]));
            canvas.centred(text, "There is no game to resume.");
            canvas.buttons(buttons, &[SAMPLE.lit(true), PATH]);
            canvas.legend(legend, &[PATH, Control::new(KeyCode::Enter, "sample game"), BACK]);
        }
        if let Some(path) = &self.path {
            let inside = canvas.popup("A file's path, or a game's id", 60, 3);
            path.draw(canvas, Rect { height: 1, ..inside }, "", true);
            canvas.legend(Rect { y: inside.bottom() - 1, height: 1, ..inside }, &[OPEN, BACK]);
        }
        if let Some(warning) = &self.warning {
            canvas.message(remarks, warning, canvas.theme.bad());
        }
    }

    fn draw_list(&mut self, canvas: &mut Canvas, area: Rect) {
        let page = usize::from(area.height).saturating_sub(1).max(1);
        let top = self.view.0.clamp((self.selected + 1).saturating_sub(page), self.selected);
        self.view = (top, page);

        // The date gives up its time of day, and then itself, to leave room for the players.
        let date = [17, 11, 0].into_iter().find(|date| date + 42 <= area.width).unwrap_or(0);
        let widths = [11, usize::from(date), usize::from(area.width - date).saturating_sub(22), 9];
        let line = |pointer: char, texts: [&str; 4]| {
            let cells = texts.iter().zip(widths).map(|(text, width)| clipped(text, width));
            format!("{pointer} {}", cells.collect::<String>())
        };
        let mut places = area.rows();
        if let Some(place) = places.next() {
            canvas.put(
                place,
                Span::styled(line(' ', ["Game", "Started", "X - O", "Result"]), Theme::QUIET),
            );
        }
        for (row, place) in (top..).zip(places) {
            let Some((label, game)) = self.saved_games.row(row) else { break };
            let name = |mark| {
                clipped(
                    game.record().player(mark).shown_name(mark),
                    widths[2].saturating_sub(" -  ".len()) / 2,
                )
            };
            let players = format!("{} - {}", name(Mark::X).trim_end(), name(Mark::O).trim_end());
            let started: String =
                words::started(game.record()).chars().take(widths[1].saturating_sub(1)).collect();
            let (pointer, style) =
                if row == self.selected { ('›', Theme::SELECTED) } else { (' ', Style::new()) };
            let result = words::status(&game);
            canvas.put(
                place,
                Span::styled(line(pointer, [&label, &started, &players, &result]), style),
            );
            canvas.clickable(place, Target::Item(row));
        }
    }
}
