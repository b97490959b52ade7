//! Lays out the second window.

use logic::{Game, Level, Mark};
use middleware::{Command, Controller, Session};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::Style;

use super::opponent::are_two_computers;
use super::{GameWindow, Message, help, sidebar};
use crate::widgets::{BoardWidget, Canvas, Control, Note, has_digit_keys};

const AGAIN: Control = Control::letter('n', "play again");
const FIRST: Control = Control::new(KeyCode::Esc, "first window");
const LOAD: Control = Control::letter('g', "load game");
const REVIEW: Control = Control::letter('v', "review");
const UNDO: Control = Control::letter('u', "undo");
const ANALYSIS: Control = Control::letter('a', "analysis");
const HINT: Control = Control::letter('t', "hint");
const REDO: Control = Control::letter('r', "redo");
const CURSOR: Control = Control::keys("←↑↓→", "move");
const PLAY: Control = Control::new(KeyCode::Enter, "play");
const CANCEL: Control = Control::new(KeyCode::Esc, "cancel");
const STEP: Control = Control::keys("x o", "step");
const KEYS: Control = Control::letter('?', "keys");
const QUIT: Control = Control::letter('q', "quit");

impl GameWindow {
    pub(in crate::windows) fn draw(&mut self, canvas: &mut Canvas, controller: &Controller) {
        let (session, screen) = (controller.session(), canvas.area());
        let game = self.learning.shown_game(session.game());
        let rules = game.rules();
        let has_sidebar = screen.width >= 64 && screen.height >= 14;
        let strip = if has_sidebar { 0 } else { 1 };
        let lesson = self.learning.lesson(session.record());
        let lesson_rows = lesson.as_ref().map_or(0, |text| Canvas::rows_for(text, screen.width));
        // A review's sentence gets the rows that it needs, while some of the board stays in view.
        let spare_rows = screen.height.saturating_sub(8);
        let remarks = lesson_rows.min(spare_rows).max(if screen.height >= 16 { 2 } else { 1 });
        let rows =
            [Length(1), Length(strip), Fill(1), Length(1), Length(remarks), Length(1), Length(1)];
        let [title, strip, body, headline, remarks, buttons, legend] =
            screen.layout(&Layout::vertical(rows));

        let id = session.record().id.map(|id| id.to_string()).unwrap_or_default();
        canvas.title(title, &format!("{}: {rules}", rules.size()), &id);
        if has_sidebar {
            let room =
                BoardWidget::extent(rules, Rect { width: body.width - sidebar::WIDTH - 1, ..body });
            let columns = Layout::horizontal([Length(room.width), Length(sidebar::WIDTH)]);
            let gap = (body.width - room.width - sidebar::WIDTH).div_ceil(3).min(6);
            let [board, side] = body.layout(&columns.spacing(gap).flex(Flex::Center));
            self.draw_board(canvas, board, &game, session);
            let side = side.centered_vertically(Length(room.height.max(14)));
            self.draw_sidebar(
                canvas,
                Rect { y: side.y + 1, height: side.height - 1, ..side },
                controller,
                &game,
            );
        } else {
            sidebar::draw_strip(canvas, strip, controller);
            self.draw_board(canvas, body, &game, session);
        }
        canvas.centred(headline, self.headline(session, canvas.theme, headline.width));
        canvas.buttons(buttons, &self.buttons(session));
        canvas.legend(legend, &self.legend(session));

        match &self.message {
            Some(Message::Warning(text)) => canvas.message(remarks, text, canvas.theme.bad()),
            Some(Message::Advice(text)) => canvas.message(remarks, text, Style::new()),
            None if self.entry.is_typing() => self.entry.draw(canvas, remarks),
            None => match lesson {
                Some(lesson) => canvas.wrapped(remarks, lesson),
                None => {
                    canvas
                        .wrapped(remarks, self.commentary(session.record(), &game, remarks.width));
                }
            },
        }
        if let Some(top) = &mut self.help {
            help::draw(canvas, top);
        }
    }

    fn draw_board(&mut self, canvas: &mut Canvas, area: Rect, game: &Game, session: &Session) {
        let takes_moves = self.learning.is_playing()
            && session.to_move().is_some()
            && !are_two_computers(session);
        let shows_digits = takes_moves && has_digit_keys(game.rules());
        let noted = self.learning.notes(game, canvas.theme);
        let notes = |cell| match noted.iter().find(|(at, _)| *at == cell) {
            Some((_, note)) => Some(note.clone()),
            None => shows_digits.then(|| Note::digit(cell)),
        };
        let cursor = takes_moves.then_some(self.entry.cursor);
        BoardWidget { game, cursor, notes: &notes }.draw(canvas, area, &mut self.scroll);
    }

    /// The most useful come first, because a narrow screen drops the last.
    fn buttons(&self, session: &Session) -> Vec<Control> {
        if !self.learning.is_playing() {
            return self.learning.buttons();
        }
        let play_x = Control::letter('x', "playX").lit(session.to_move() == Some(Mark::X));
        let play_o = Control::letter('o', "playO").lit(session.to_move() == Some(Mark::O));
        if session.to_move().is_some() {
            return if self.loaded { vec![play_x, play_o, LOAD] } else { vec![play_x, play_o] };
        }
        let mut buttons =
            if self.loaded { vec![REVIEW.lit(true), AGAIN, LOAD] } else { vec![AGAIN.lit(true)] };
        buttons.extend(other_levels(session));
        buttons.push(FIRST);
        if session.opposing_level().is_none() {
            buttons.extend([play_x, play_o]);
        }
        buttons
    }

    fn legend(&self, session: &Session) -> Vec<Control> {
        let mut legend = if !self.learning.is_playing() {
            self.learning.legend()
        } else if self.entry.is_typing() {
            vec![PLAY, CANCEL]
        } else if session.to_move().is_none() {
            legend_after_game(session)
        } else if are_two_computers(session) {
            let pause = Control::letter('p', if self.opponent.paused { "go on" } else { "pause" });
            vec![pause, STEP, UNDO, ANALYSIS, FIRST]
        } else {
            vec![CURSOR, PLAY, UNDO, HINT, ANALYSIS, REDO, REVIEW, FIRST]
        };
        legend.extend([KEYS, QUIT]);
        legend
    }
}

fn legend_after_game(session: &Session) -> Vec<Control> {
    let mut legend = vec![AGAIN, REVIEW];
    legend.extend(other_levels(session));
    legend.push(FIRST);
    if session.check(Command::Undo, 0).is_ok() {
        legend.push(UNDO);
    }
    legend
}

/// The next level up and the next down, against the computer.
fn other_levels(session: &Session) -> Vec<Control> {
    let level = session.opposing_level();
    let harder = level.and_then(Level::harder).map(|_| Control::letter('+', "harder"));
    let easier = level.and_then(Level::easier).map(|_| Control::letter('-', "easier"));
    harder.into_iter().chain(easier).collect()
}
