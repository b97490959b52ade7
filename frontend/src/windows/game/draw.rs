//! Lays out the second window.

use logic::{Analysis, Cell, Game, Level, Mark};
use middleware::{Command, Controller, Session};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::Style;

use super::opponent::are_two_computers;
use super::{Activity, GameWindow, Message, help, notes, sidebar};
use crate::widgets::{Board, Canvas, Control, Note, has_digit_keys};

const AGAIN: Control = Control::letter('n', "play again");
const FIRST: Control = Control::new(KeyCode::Esc, "first window");
const LOAD: Control = Control::letter('g', "load game");
const REVIEW: Control = Control::letter('v', "review");
const UNDO: Control = Control::letter('u', "undo");
const ANALYSIS: Control = Control::letter('a', "analysis");
const SLIP: Control = Control::letter('s', "next slip");
const PLAY_ON: Control = Control::new(KeyCode::Enter, "play on");
const BACK: Control = Control::new(KeyCode::Esc, "back");
const LINE: Control = Control::letter('e', "line");
const EARLIER: Control = Control::new(KeyCode::Left, "‹");
const LATER: Control = Control::new(KeyCode::Right, "›");

impl GameWindow {
    pub(in crate::windows) fn draw(&mut self, canvas: &mut Canvas, controller: &Controller) {
        let (session, screen) = (controller.session(), canvas.area());
        let game = self.shown_game(session);
        let rules = game.rules();
        let has_sidebar = screen.width >= 64 && screen.height >= 14;
        let (strip, remarks) = (u16::from(!has_sidebar), if screen.height >= 16 { 2 } else { 1 });
        let rows =
            [Length(1), Length(strip), Fill(1), Length(1), Length(remarks), Length(1), Length(1)];
        let [title, strip, body, headline, remarks, buttons, legend] =
            screen.layout(&Layout::vertical(rows));

        let id = session.record().id.map(|id| id.to_string()).unwrap_or_default();
        canvas.title(title, &format!("{}: {rules}", rules.size()), &id);
        if has_sidebar {
            let room =
                Board::extent(rules, Rect { width: body.width - sidebar::WIDTH - 1, ..body });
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
            None => {
                canvas.wrapped(remarks, self.commentary(session.record(), &game, remarks.width))
            }
        }
        if let Some(top) = &mut self.help {
            help::draw(canvas, top);
        }
    }

    /// The analysis of the position on the screen, if it is asked for and known.
    pub(super) fn shown_analysis(&self, shown: &Game) -> Option<&Analysis> {
        let is_wanted = self.marked && !matches!(self.activity, Activity::Following(_));
        self.analyst.review.analysis(shown.moves()).filter(|_| is_wanted)
    }

    fn draw_board(&mut self, canvas: &mut Canvas, area: Rect, game: &Game, session: &Session) {
        let is_playing = matches!(self.activity, Activity::Playing);
        let takes_moves = is_playing && session.to_move().is_some() && !are_two_computers(session);
        let shows_digits = takes_moves && has_digit_keys(game.rules());
        let slip = self
            .analyst
            .review
            .slip(game.moves())
            .filter(|_| matches!(self.activity, Activity::Reviewing(_)));
        let analysis = self
            .shown_analysis(game)
            .map(|analysis| notes::of_analysis(analysis, game.rules(), canvas.theme));
        let better = slip.map(|slip| (slip.better, notes::better(canvas.theme)));
        let marked: Vec<(Cell, Note)> = analysis.into_iter().flatten().chain(better).collect();
        let notes = |cell| match marked.iter().find(|(at, _)| *at == cell) {
            Some((_, note)) => Some(note.clone()),
            None => shows_digits.then(|| Note::digit(cell)),
        };
        let cursor = takes_moves.then_some(self.entry.cursor);
        Board { game, cursor, notes: &notes }.draw(canvas, area, &mut self.scroll);
    }

    fn buttons(&self, session: &Session) -> Vec<Control> {
        let play = |mark, letter, label| {
            Control::letter(letter, label).lit(session.to_move() == Some(mark))
        };
        let mut buttons = vec![play(Mark::X, 'x', "playX"), play(Mark::O, 'o', "playO")];
        if self.loaded {
            buttons.push(LOAD);
        }
        match self.activity {
            Activity::Reviewing(_) => vec![EARLIER, LATER, SLIP, PLAY_ON, BACK],
            Activity::Following(_) => vec![EARLIER, LATER, BACK],
            _ if session.to_move().is_none() && session.opposing_level().is_some() => {
                [vec![AGAIN.lit(true)], other_levels(session), vec![FIRST], buttons.split_off(2)]
                    .concat()
            }
            _ if session.to_move().is_none() => {
                buttons.rotate_right(self.loaded.into());
                [vec![AGAIN.lit(true), FIRST], buttons].concat()
            }
            _ => buttons,
        }
    }

    fn legend(&self, session: &Session) -> Vec<Control> {
        let step = Control::keys("x o", "step");
        let pause = Control::letter('p', if self.opponent.paused { "go on" } else { "pause" });
        let (cursor, play) = (Control::keys("←↑↓→", "move"), Control::new(KeyCode::Enter, "play"));
        let mut legend = match self.activity {
            Activity::Reviewing(_) => {
                vec![BACK, Control::keys("←→", "step"), SLIP, PLAY_ON, ANALYSIS, LINE]
            }
            Activity::Following(_) => vec![BACK, Control::keys("←→", "step")],
            _ if self.entry.is_typing() => vec![play, Control::new(KeyCode::Esc, "cancel")],
            _ if session.to_move().is_none() => {
                let undo = session.check(Command::Undo, 0).is_ok().then_some(UNDO);
                [AGAIN, REVIEW]
                    .into_iter()
                    .chain(other_levels(session))
                    .chain([FIRST])
                    .chain(undo)
                    .collect()
            }
            _ if are_two_computers(session) => vec![pause, step, UNDO, ANALYSIS, FIRST],
            _ => vec![
                cursor,
                play,
                UNDO,
                Control::letter('t', "hint"),
                ANALYSIS,
                Control::letter('r', "redo"),
                REVIEW,
                FIRST,
            ],
        };
        legend.extend([Control::letter('?', "keys"), Control::letter('q', "quit")]);
        legend
    }
}

/// The next level up and the next down, against the computer.
fn other_levels(session: &Session) -> Vec<Control> {
    let level = session.opposing_level();
    let harder = level.and_then(Level::harder).map(|_| Control::letter('+', "harder"));
    let easier = level.and_then(Level::easier).map(|_| Control::letter('-', "easier"));
    harder.into_iter().chain(easier).collect()
}
