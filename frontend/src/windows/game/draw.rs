//! Draws the second window: the board, the buttons and the keys.

use logic::{Game, Mark};
use middleware::{Command, Controller, Session};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::layout::{Areas, Players};
use super::learning::can_review;
use super::opponent::are_two_computers;
use super::{GameWindow, Message, help, sidebar};
use crate::presets;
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
        let session = controller.session();
        let game = self.learning.shown_game(session.game());
        let rules = game.rules();
        let remark = self.lasting_remark(session);
        let Areas { title, board, players, headline, remarks, buttons, legend } =
            Areas::new(canvas.area(), rules, remark.as_deref().unwrap_or_default());

        let id = session.record().id.map(|id| id.to_string()).unwrap_or_default();
        canvas.title(title, &format!("{}: {rules}", rules.size()), &id);
        self.draw_board(canvas, board, &game, session);
        match players {
            Players::Sidebar(area) => self.draw_sidebar(canvas, area, controller, &game),
            Players::Strip(area) => sidebar::draw_strip(canvas, area, controller),
        }
        canvas.centred(headline, self.headline(session, canvas.theme, headline.width));
        canvas.buttons(buttons, &self.buttons(session));
        canvas.legend(legend, &self.legend(session));

        match (&self.message, remark) {
            (Some(Message::Refusal(text) | Message::Warning(text)), _) => {
                canvas.message(remarks, text, canvas.theme.bad());
            }
            (Some(Message::Advice(text)), _) => canvas.message(remarks, text, Style::new()),
            (None, _) if self.entry.is_typing() => self.entry.draw(canvas, remarks),
            (None, Some(remark)) => canvas.wrapped(remarks, remark),
            (None, None) => {
                canvas.wrapped(remarks, self.commentary(session.record(), &game, remarks.width));
            }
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
        let mut buttons = match (self.loaded, can_review(session)) {
            (true, true) => vec![REVIEW.lit(true), AGAIN, LOAD],
            (true, false) => vec![AGAIN.lit(true), LOAD],
            (false, _) => vec![AGAIN.lit(true)],
        };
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
        } else if can_review(session) {
            vec![CURSOR, PLAY, UNDO, HINT, ANALYSIS, REDO, REVIEW, FIRST]
        } else {
            vec![CURSOR, PLAY, UNDO, HINT, ANALYSIS, REDO, FIRST]
        };
        legend.extend([KEYS, QUIT]);
        legend
    }
}

fn legend_after_game(session: &Session) -> Vec<Control> {
    let mut legend = if can_review(session) { vec![AGAIN, REVIEW] } else { vec![AGAIN] };
    legend.extend(other_levels(session));
    legend.push(FIRST);
    if session.check(Command::Undo, 0).is_ok() {
        legend.push(UNDO);
    }
    legend
}

/// The next level up and the next down, against the computer.
fn other_levels(session: &Session) -> Vec<Control> {
    let Some(level) = session.opposing_level() else { return Vec::new() };
    let (rules, mut controls) = (session.game().rules(), Vec::new());
    if presets::harder(rules, level).is_some() {
        controls.push(Control::letter('+', "harder"));
    }
    if presets::easier(rules, level).is_some() {
        controls.push(Control::letter('-', "easier"));
    }
    controls
}
