//! What each key and click does in the second window. Whether it is allowed, the controller says.

use logic::{Level, Mark, MoveError};
use middleware::{Command, Controller, Refusal};
use ratatui::crossterm::event::KeyCode;

use super::opponent::are_two_computers;
use super::{Activity, GameWindow, Message, help};
use crate::widgets::{Entered, Event, Target};
use crate::windows::destination::Destination;

impl GameWindow {
    pub(in crate::windows) fn handle(
        &mut self,
        event: &Event,
        controller: &mut Controller,
    ) -> Option<Destination> {
        (self.message, self.wants_line) = (None, false);
        let key = event.letter_key();
        match (key, self.help) {
            (Some(KeyCode::Char('q')), _) => return Some(Destination::Quit),
            (_, Some(top)) => self.help = help::scrolled(top, key),
            (Some(KeyCode::Char('?') | KeyCode::F(1)), _) => self.help = Some(0),
            (Some(KeyCode::Char('a')), _) => self.marked = !self.marked,
            (Some(KeyCode::Char('g')), _) => return Some(Destination::Load),
            _ => match self.activity {
                Activity::Playing => return self.while_playing(event, controller),
                Activity::Reviewing(at) => self.while_reviewing(at, event, controller),
                Activity::Following(_) => self.while_following(key?),
            },
        }
        None
    }

    fn while_playing(&mut self, event: &Event, controller: &mut Controller) -> Option<Destination> {
        let session = controller.session();
        let (rules, to_move) = (session.game().rules(), session.to_move());
        let level = session.opposing_level().filter(|_| to_move.is_none());
        match event.letter_key() {
            Some(KeyCode::Char('x')) => self.press_play(Mark::X, controller),
            Some(KeyCode::Char('o')) => self.press_play(Mark::O, controller),
            Some(KeyCode::Enter | KeyCode::Char(' ')) if !self.entry.is_typing() => {
                self.press_play(to_move.unwrap_or(Mark::X), controller)
            }
            key => match self.entry.handle(event, rules) {
                Entered::Other => match key? {
                    KeyCode::Esc | KeyCode::Char('m') => return Some(Destination::First),
                    KeyCode::Char('u') => self.undo_or_redo(Command::Undo, controller),
                    KeyCode::Char('r') => self.undo_or_redo(Command::Redo, controller),
                    KeyCode::Char('t' | 'e') if to_move.is_none() => {
                        self.warn([MoveError::GameOver])
                    }
                    KeyCode::Char('t') => self.hint_for = Some(session.revision()),
                    KeyCode::Char('e') => self.wants_line = true,
                    KeyCode::Char('p') if are_two_computers(session) => {
                        self.opponent.paused ^= true
                    }
                    KeyCode::Char('v') => self.start_review(controller),
                    KeyCode::Char('n') => self.rematch(None, controller),
                    KeyCode::Char('+' | '=') => self.rematch(Some(level?.harder()?), controller),
                    KeyCode::Char('-') => self.rematch(Some(level?.easier()?), controller),
                    _ => {}
                },
                entered => self.play(entered, to_move.unwrap_or(Mark::X), controller),
            },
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
            _ => {
                let entered = self.entry.take(session.game().rules());
                self.play(entered, mark, controller);
            }
        }
    }

    fn play(&mut self, entered: Entered, mark: Mark, controller: &mut Controller) {
        match entered {
            Entered::Cell(cell) => {
                self.opponent.paused &= !self.run(Command::Play(mark, cell), controller)
            }
            Entered::Unreadable(advice) => self.warn([advice]),
            Entered::Edited | Entered::Other => {}
        }
    }

    /// Two computers would at once play over an undo, so it pauses them.
    fn undo_or_redo(&mut self, command: Command, controller: &mut Controller) {
        self.opponent.paused = are_two_computers(controller.session());
        self.run(command, controller);
    }

    fn rematch(&mut self, level: Option<Level>, controller: &mut Controller) {
        controller.rematch(level);
        self.opponent.paused = false;
        self.message = Some(Message::Advice(
            "The players have changed marks, so the other one begins.".into(),
        ));
    }

    fn while_reviewing(&mut self, at: usize, event: &Event, controller: &mut Controller) {
        let game = controller.session().game();
        let is_over_here = at == game.moves().len() && game.to_move().is_none();
        match (event, event.letter_key()) {
            (&Event::Clicked(Target::Item(played)), _) => {
                self.activity = Activity::Reviewing(played)
            }
            (_, Some(KeyCode::Char('s'))) => match self.analyst.review.next_slip(game, at) {
                Some(slip) => self.activity = Activity::Reviewing(slip),
                None => {
                    self.message =
                        Some(Message::Advice(no_slip(self.analyst.review.progress(game))))
                }
            },
            (_, Some(KeyCode::Enter | KeyCode::Char('e'))) if is_over_here => {
                self.warn([format!(
                    "{}: step back to play on",
                    Refusal::from(MoveError::GameOver)
                )]);
            }
            (_, Some(KeyCode::Char('e'))) => self.wants_line = true,
            (_, Some(KeyCode::Enter)) => {
                controller.play_again(at);
                (self.activity, self.opponent.paused) = (Activity::Playing, false);
            }
            (_, Some(KeyCode::Esc | KeyCode::Char('v'))) => self.activity = Activity::Playing,
            (_, Some(key)) => {
                self.activity = Activity::Reviewing(step(at, game.moves().len(), key))
            }
            _ => {}
        }
    }

    fn while_following(&mut self, key: KeyCode) {
        let Activity::Following(line) = &mut self.activity else { return };
        match key {
            KeyCode::Esc | KeyCode::Char('e') if line.from_review => {
                self.activity = Activity::Reviewing(line.start)
            }
            KeyCode::Esc | KeyCode::Char('e') => self.activity = Activity::Playing,
            key => line.shown = step(line.shown, line.len(), key),
        }
    }
}

/// How many moves are shown after this key, out of `end`.
fn step(at: usize, end: usize, key: KeyCode) -> usize {
    match key {
        KeyCode::Left | KeyCode::Up | KeyCode::Char('h' | 'k') => at.saturating_sub(1),
        KeyCode::Right | KeyCode::Down | KeyCode::Char('l' | 'j' | ' ') => end.min(at + 1),
        KeyCode::Home => 0,
        KeyCode::End => end,
        _ => at,
    }
}

fn no_slip((done, all): (usize, usize)) -> String {
    if done < all {
        format!("Still looking: {done} of {all} positions are analysed.")
    } else {
        "No move is known to have changed the result.".into()
    }
}
