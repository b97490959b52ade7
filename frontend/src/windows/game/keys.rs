//! What each key and click does in the second window. Whether it is allowed, the controller says.

use logic::{Level, Mark};
use middleware::{Command, Controller};
use ratatui::crossterm::event::KeyCode;

use super::learning::Question;
use super::opponent::are_two_computers;
use super::{GameWindow, help};
use crate::presets;
use crate::widgets::{Entered, Event};
use crate::windows::destination::Destination;

impl GameWindow {
    pub(in crate::windows) fn handle(
        &mut self,
        event: &Event,
        controller: &mut Controller,
    ) -> Option<Destination> {
        self.message = None;
        self.learning.forget_line();
        let key = event.letter_key();
        if key != Some(KeyCode::Char('n')) {
            self.asked_to_restart = false;
        }
        match (key, self.help) {
            (Some(KeyCode::Char('q')), _) => return Some(Destination::Quit),
            (_, Some(top)) => self.help = help::scrolled(top, key),
            (Some(KeyCode::Char('?') | KeyCode::F(1)), _) => self.help = Some(0),
            (Some(KeyCode::Char('a')), _) => self.learning.toggle_verdicts(),
            (Some(KeyCode::Char('g')), _) => return Some(Destination::Load),
            _ if self.learning.is_playing() => return self.play(event, controller),
            _ => self.handle_while_learning(event, controller),
        }
        None
    }

    /// Turns a key or a click into a move. Any other key is one of the controls.
    fn play(&mut self, event: &Event, controller: &mut Controller) -> Option<Destination> {
        let session = controller.session();
        let rules = session.game().rules();
        let to_move = session.to_move().unwrap_or(Mark::X);
        // `playX` and `playO` put a person's mark on the cursor, or have a computer move now.
        let button = match event.letter_key() {
            Some(KeyCode::Char('x')) => Some(Mark::X),
            Some(KeyCode::Char('o')) => Some(Mark::O),
            Some(KeyCode::Enter | KeyCode::Char(' ')) if !self.entry.is_typing() => Some(to_move),
            _ => None,
        };
        if button.is_some() && are_two_computers(session) && session.to_move().is_some() {
            self.opponent.paused = true;
        }
        let entered = match button {
            Some(mark) if mark == to_move && session.computer_is_to_move() => {
                self.opponent.ask(session);
                return None;
            }
            Some(_) => self.entry.take(rules),
            None => self.entry.handle(event, rules),
        };
        match entered {
            Entered::Cell(cell) => {
                match controller.run(Command::Play(button.unwrap_or(to_move), cell)) {
                    Ok(()) => self.opponent.paused = false,
                    Err(error) => self.show_error(error, controller),
                }
            }
            Entered::Unreadable(advice) => self.refuse(advice),
            Entered::Edited => {}
            Entered::Other => return self.control(event.letter_key()?, controller),
        }
        None
    }

    fn control(&mut self, key: KeyCode, controller: &mut Controller) -> Option<Destination> {
        let session = controller.session();
        let rules = session.game().rules();
        // The level can change only between games.
        let level = session.opposing_level().filter(|_| session.to_move().is_none());
        match key {
            KeyCode::Esc | KeyCode::Char('m') => return Some(Destination::First),
            KeyCode::Char(letter @ ('u' | 'r')) => {
                // Two computers would at once play over an undo, so it pauses them.
                self.opponent.paused = are_two_computers(session);
                let command = if letter == 'u' { Command::Undo } else { Command::Redo };
                if let Err(error) = controller.run(command) {
                    self.show_error(error, controller);
                }
            }
            KeyCode::Char('p') if are_two_computers(session) => {
                self.opponent.paused = !self.opponent.paused;
            }
            KeyCode::Char('n') => self.play_again(controller),
            KeyCode::Char('+' | '=') => {
                self.rematch(Some(presets::harder(rules, level?)?), controller)
            }
            KeyCode::Char('-') => self.rematch(Some(presets::easier(rules, level?)?), controller),
            KeyCode::Char('t') => self.ask_for(Question::Hint(session.revision()), session),
            KeyCode::Char('e') => self.ask_for(Question::Line, session),
            KeyCode::Char('v') => self.start_review(session),
            _ => {}
        }
        None
    }

    /// In the middle of a game this asks first, so that a slip of the hand does not end it.
    fn play_again(&mut self, controller: &mut Controller) {
        let session = controller.session();
        let is_under_way = session.to_move().is_some() && !session.game().moves().is_empty();
        if is_under_way && !are_two_computers(session) && !self.asked_to_restart {
            self.asked_to_restart = true;
            self.advise("This game is not over. Press n again for a new one; it stays saved.");
        } else {
            self.rematch(None, controller);
        }
    }

    fn rematch(&mut self, level: Option<Level>, controller: &mut Controller) {
        controller.rematch(level);
        self.asked_to_restart = false;
        self.learning.forget_retry();
        self.opponent.paused = false;
        self.advise("The players have changed marks, so the other one begins.");
    }
}
