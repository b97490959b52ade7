//! Lays out the list of saved games.

use logic::Mark;
use middleware::SavedGame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::{Failure, LoadWindow};
use crate::widgets::{BoardWidget, Canvas, Control, Target, Theme, clipped};
use crate::words;

const OPEN: Control = Control::new(KeyCode::Enter, "open");
const PATH: Control = Control::letter('p', "type a path");
const SEARCH: Control = Control::letter('/', "search");
const REVIEW: Control = Control::letter('v', "review");
const SAMPLE: Control = Control::letter('s', "sample game");
const CHOOSE: Control = Control::keys("↑↓", "choose");
const BACK: Control = Control::new(KeyCode::Esc, "back");

const HEADINGS: [&str; 6] = ["Game", "Started", "X - O", "Board", "Moves", "Result"];

impl LoadWindow {
    pub(in crate::windows) fn draw(&mut self, canvas: &mut Canvas) {
        let screen = canvas.area();
        let tall = u16::from(screen.height >= 16);
        let searching = u16::from(self.search.is_some());
        let rows = [Length(1 + tall), Length(searching), Fill(1), Length(1 + tall), Length(1)];
        let [title, search, body, remarks, legend] = screen.layout(&Layout::vertical(rows));
        let place = match self.saved_games.rows() {
            0 => String::new(),
            rows => format!("{} of {rows}", self.selected + 1),
        };
        canvas.title(Rect { height: 1, ..title }, "load game", &place);

        if self.saved_games.is_empty() {
            let [text, _, buttons] =
                body.centered_vertically(Length(3)).layout(&Layout::vertical([1; 3]));
            canvas.centred(text, "There is no game to resume.");
            canvas.buttons(buttons, &[SAMPLE.lit(true), PATH]);
            canvas.legend(legend, &[PATH, Control::new(KeyCode::Enter, "sample game"), BACK]);
        } else if let Some(field) = &self.search {
            let [label, text] = search.layout(&Layout::horizontal([Length(10), Fill(1)]));
            canvas.put(label, "  Search:");
            field.draw(canvas, text, "a name, an id, a date or a board", true);
            canvas.legend(legend, &[CHOOSE, OPEN, Control::new(KeyCode::Esc, "all games")]);
            self.draw_games(canvas, body);
        } else {
            let selected = self.saved_games.row(self.selected);
            let mut keys = vec![PATH, SEARCH];
            if selected.is_some_and(|(_, game)| !game.game().moves().is_empty()) {
                keys.push(REVIEW);
            }
            keys.extend([SAMPLE, CHOOSE, OPEN, BACK]);
            canvas.legend(legend, &keys);
            self.draw_games(canvas, body);
        }
        if let Some(path) = &self.path {
            let inside = canvas.popup("A file's path, or a game's id", 60, 3);
            path.draw(canvas, Rect { height: 1, ..inside }, "", true);
            canvas.legend(Rect { y: inside.bottom() - 1, height: 1, ..inside }, &[OPEN, BACK]);
        }
        self.draw_remark(canvas, remarks);
    }

    /// Why a game did not open, or else what the list has no room to say of the selected one.
    fn draw_remark(&self, canvas: &mut Canvas, area: Rect) {
        if let Some(Failure::Warning(warning)) = &self.failure {
            return canvas.message(area, warning, canvas.theme.bad());
        }
        if let Some(offer) = self.offer() {
            let is_typing = self.path.is_some() || self.search.is_some();
            let how =
                if is_typing { String::new() } else { format!(" Press f to {}.", offer.action) };
            return canvas.message(area, &format!("{}{how}", offer.reason), Theme::STRONG);
        }
        let Some((_, game)) = self.saved_games.row(self.selected) else { return };
        if let Some(problem) = game.problem() {
            canvas.wrapped(area, Span::styled(words::sentence(problem), canvas.theme.bad()));
        } else if game.record().started.is_some() {
            let remark = format!("Started {} UTC", words::started(game.record()));
            canvas.wrapped(area, Span::styled(remark, Theme::QUIET));
        }
    }

    /// The list, and beside it the selected game's board if there is room.
    fn draw_games(&mut self, canvas: &mut Canvas, area: Rect) {
        let Some((_, game)) = self.saved_games.row(self.selected) else {
            return canvas.centred(area.centered_vertically(Length(1)), "No game is found.");
        };
        let preview = if area.width >= 76 { (area.width - 54).min(45) } else { 0 };
        let [list, preview] = area.layout(&Layout::horizontal([Fill(1), Length(preview)]));
        self.draw_list(canvas, list);
        BoardWidget::preview(canvas, preview, game.game());
    }

    fn draw_list(&mut self, canvas: &mut Canvas, area: Rect) {
        self.page = usize::from(area.height).saturating_sub(1).max(1);
        self.top = self.top.clamp((self.selected + 1).saturating_sub(self.page), self.selected);

        let columns = Columns::for_width(area.width.into());
        let mut places = area.rows();
        if let Some(place) = places.next() {
            canvas.put(place, Span::styled(columns.line(' ', HEADINGS), Theme::QUIET));
        }
        for (row, place) in (self.top..).zip(places) {
            let Some((label, game)) = self.saved_games.row(row) else { break };
            let (pointer, style) =
                if row == self.selected { ('›', Theme::SELECTED) } else { (' ', Style::new()) };
            canvas.put(place, Span::styled(columns.row(pointer, &label, &game), style));
            canvas.clickable(place, Target::Item(row));
        }
    }
}

/// The widths of the columns that change with the screen. One of width 0 is left out.
struct Columns {
    date: usize,
    players: usize,
    /// Of the board, and of the number of moves.
    number: usize,
}

impl Columns {
    const POINTER: usize = 2;
    const GAME: usize = 11;
    const RESULT: usize = 9;

    fn for_width(width: usize) -> Columns {
        let date = if width >= 66 { "2026-12-25 ".len() } else { 0 };
        let number = if width >= 50 { "25x25 ".len() } else { 0 };
        let others = Columns::POINTER + Columns::GAME + date + 2 * number + Columns::RESULT;
        Columns { date, players: width.saturating_sub(others), number }
    }

    fn row(&self, pointer: char, label: &str, game: &SavedGame) -> String {
        let record = game.record();
        let name_width = self.players.saturating_sub(" -  ".len()) / 2;
        let [x, o] =
            Mark::BOTH.map(|mark| clipped(record.player(mark).shown_name(mark), name_width));
        let players = format!("{} - {}", x.trim_end(), o.trim_end());
        let started = words::started(record);
        let date = started.split(' ').next().unwrap_or_default();
        let (board, moves) = (record.rules.size().to_string(), record.steps.len().to_string());
        self.line(pointer, [label, date, &players, &board, &moves, &words::status(game)])
    }

    fn line(&self, pointer: char, texts: [&str; HEADINGS.len()]) -> String {
        let widths =
            [Columns::GAME, self.date, self.players, self.number, self.number, Columns::RESULT];
        let cells = texts.iter().zip(widths).map(|(text, width)| clipped(text, width));
        format!("{pointer} {}", cells.collect::<String>())
    }
}
