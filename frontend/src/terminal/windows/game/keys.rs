//! What each key and click does in the second window. Whether it is allowed, the controller says.

use logic::{Cell, Mark, MoveError};
use middleware::{Command, Controller, Refusal};
use ratatui::crossterm::event::KeyCode;

use super::opponent::are_two_computers;
use super::{Activity, GameWindow, Message, help};
use crate::terminal::console::Input;
use crate::terminal::widgets::{Event, Field, Target, digit_cell, has_digit_keys, step_cursor};
use crate::terminal::windows::desktop::Go;

impl GameWindow {
    pub(in crate::terminal::windows) fn handle(
        &mut self,
        event: &Event,
        controller: &mut Controller,
    ) -> Option<Go> {
        self.message = None;
        let key = event
            .key()
            .map(|key| key.as_char().map_or(key, |c| KeyCode::Char(c.to_ascii_lowercase())));
        match (key, self.help) {
            (Some(KeyCode::Char('q')), _) => return Some(Go::Quit),
            (_, Some(top)) => self.help = help::scrolled(top, key),
            (Some(KeyCode::Char('?') | KeyCode::F(1)), _) => self.help = Some(0),
            (Some(KeyCode::Char('a')), _) => self.marked = !self.marked,
            (Some(KeyCode::Char('g')), _) => return Some(Go::Load),
            _ => match self.activity {
                Activity::Playing => return self.while_playing(event, key, controller),
                Activity::Typing(_) => return self.while_typing(event, key, controller),
                Activity::Reviewing(at) => self.while_reviewing(at, event, key, controller),
            },
        }
        None
    }

    fn while_playing(
        &mut self,
        event: &Event,
        key: Option<KeyCode>,
        controller: &mut Controller,
    ) -> Option<Go> {
        let session = controller.session();
        let (rules, is_over) = (session.game().rules(), session.to_move().is_none());
        if let Event::Clicked(Target::Cell(cell)) = *event {
            self.play_at(cell, None, controller);
            return None;
        }
        match key? {
            KeyCode::Esc | KeyCode::Char('m') => return Some(Go::First),
            KeyCode::Char('x') => self.press_play(Mark::X, controller),
            KeyCode::Char('o') => self.press_play(Mark::O, controller),
            KeyCode::Enter | KeyCode::Char(' ') => {
                self.press_play(session.to_move().unwrap_or(Mark::X), controller)
            }
            KeyCode::Char(digit @ '1'..='9') if has_digit_keys(rules) => {
                self.play_at(digit_cell(digit)?, None, controller);
            }
            KeyCode::Char(first @ ('0'..='9' | ':')) if !is_over => {
                let mut field = Field::default();
                if first != ':' {
                    field.edit(&Input::Key(KeyCode::Char(first)));
                }
                self.activity = Activity::Typing(field);
            }
            KeyCode::Char('u') => self.retrace(Command::Undo, controller),
            KeyCode::Char('r') => self.retrace(Command::Redo, controller),
            KeyCode::Char('t') if is_over => self.warn([MoveError::GameOver]),
            KeyCode::Char('t') => self.hint_for = Some(session.revision()),
            KeyCode::Char('p') if are_two_computers(session) => self.opponent.paused ^= true,
            KeyCode::Char('v') => self.start_review(controller),
            KeyCode::Char('n') => self.play_again(0, controller),
            key => self.cursor = step_cursor(self.cursor, key, rules)?,
        }
        None
    }

    /// `playX` and `playO`: a person's mark goes on the cursor, and a computer moves now.
    fn press_play(&mut self, mark: Mark, controller: &mut Controller) {
        let session = controller.session();
        if are_two_computers(session) && session.to_move().is_some() {
            self.opponent.paused = true;
        }
        match session.check_turn(mark) {
            Ok(()) if session.computer_is_to_move() => self.opponent.ask(session),
            _ => self.play_at(self.cursor, Some(mark), controller),
        }
    }

    /// With no `mark`, plays for the side to move.
    fn play_at(&mut self, cell: Cell, mark: Option<Mark>, controller: &mut Controller) {
        let session = controller.session();
        if session.game().rules().contains(cell) {
            self.cursor = cell;
        }
        let mark = mark.or(session.to_move()).unwrap_or(Mark::X);
        if self.run(Command::Play(mark, cell), controller) {
            self.opponent.paused = false;
        }
    }

    /// Two computers would at once play over an undo, so it pauses them.
    fn retrace(&mut self, command: Command, controller: &mut Controller) {
        self.opponent.paused = are_two_computers(controller.session());
        self.run(command, controller);
    }

    fn play_again(&mut self, from_move: usize, controller: &mut Controller) {
        controller.play_again(from_move);
        (self.activity, self.opponent.paused) = (Activity::Playing, false);
    }

    fn while_typing(
        &mut self,
        event: &Event,
        key: Option<KeyCode>,
        controller: &mut Controller,
    ) -> Option<Go> {
        let Activity::Typing(field) = &mut self.activity else { return None };
        let typed = logic::parse_cell(field.text());
        let mark = match (key, event) {
            (Some(KeyCode::Enter), _) => None,
            (Some(KeyCode::Char('x')), _) => Some(Mark::X),
            (Some(KeyCode::Char('o')), _) => Some(Mark::O),
            (
                Some(KeyCode::Char('0'..='9' | ' ' | ',') | KeyCode::Backspace),
                Event::Pressed(input),
            ) => {
                field.edit(input);
                let rules = controller.session().game().rules();
                self.cursor = logic::parse_cell(field.text())
                    .filter(|&c| rules.contains(c))
                    .unwrap_or(self.cursor);
                return None;
            }
            _ => {
                self.activity = Activity::Playing;
                return key
                    .filter(|&key| key == KeyCode::Esc)
                    .map_or_else(|| self.while_playing(event, key, controller), |_| None);
            }
        };
        self.activity = Activity::Playing;
        match typed {
            Some(cell) => self.play_at(cell, mark, controller),
            None => self.warn(["type a row and a column from 1, with a space between: 2 3"]),
        }
        None
    }

    fn while_reviewing(
        &mut self,
        at: usize,
        event: &Event,
        key: Option<KeyCode>,
        controller: &mut Controller,
    ) {
        let game = controller.session().game();
        let (moves, end) = (game.moves(), game.moves().len());
        let at = match (key, event) {
            (_, &Event::Clicked(Target::Item(played))) => played,
            (Some(KeyCode::Left | KeyCode::Up | KeyCode::Char('h' | 'k')), _) => {
                at.saturating_sub(1)
            }
            (Some(KeyCode::Right | KeyCode::Down | KeyCode::Char('l' | 'j' | ' ')), _) => {
                end.min(at + 1)
            }
            (Some(KeyCode::Home), _) => 0,
            (Some(KeyCode::End), _) => end,
            (Some(KeyCode::Char('s')), _) => {
                let is_slip = |&played: &usize| self.coach.slip(&moves[..played]).is_some();
                (at + 1..=end).chain(1..=at).find(is_slip).unwrap_or_else(|| {
                    let yet = if self.coach.is_busy() { " yet" } else { "" };
                    self.message = Some(Message::Advice(format!(
                        "No move is known{yet} to have changed the result."
                    )));
                    at
                })
            }
            (Some(KeyCode::Enter), _) if at == end && game.to_move().is_none() => {
                return self.warn([format!(
                    "{}: step back to play on",
                    Refusal::from(MoveError::GameOver)
                )]);
            }
            (Some(KeyCode::Enter), _) => return self.play_again(at, controller),
            (Some(KeyCode::Esc | KeyCode::Char('v')), _) => {
                return self.activity = Activity::Playing;
            }
            _ => at,
        };
        self.activity = Activity::Reviewing(at);
    }
}
