//! What each key and click does in a review, and while the board shows an expected line.

use logic::Mark;
use middleware::Controller;
use ratatui::crossterm::event::KeyCode;

use super::{Question, Retry};
use crate::widgets::{Event, Target};
use crate::windows::game::GameWindow;
use crate::words;

impl GameWindow {
    pub(in crate::windows::game) fn handle_while_learning(
        &mut self,
        event: &Event,
        controller: &mut Controller,
    ) {
        match (&mut self.learning.line, event.letter_key()) {
            (Some(_), Some(KeyCode::Esc | KeyCode::Char('e'))) => self.learning.line = None,
            (Some(line), Some(key)) => {
                line.shown = step(line.shown, line.len(), key).unwrap_or(line.shown);
            }
            (Some(_), None) => {}
            (None, _) => self.handle_in_review(event, controller),
        }
    }

    fn handle_in_review(&mut self, event: &Event, controller: &mut Controller) {
        let Some(review) = &mut self.learning.review else { return };
        if let &Event::Clicked(Target::Item(played)) = event {
            return review.go_to(played);
        }
        let Some(key) = event.letter_key() else { return };
        let (at, end) = (review.at(), review.game().moves().len());
        let is_over_here = at == end && review.game().to_move().is_none();
        match key {
            KeyCode::Esc | KeyCode::Char('v') => self.learning.close_review(),
            KeyCode::Char('s') => self.go_to_next_mistake(),
            KeyCode::Enter | KeyCode::Char('e') if is_over_here => {
                self.advise("The game is over: step back to play on.");
            }
            KeyCode::Char('e') => {
                review.go_to(at);
                self.learning.question = Some(Question::Line);
            }
            KeyCode::Enter => {
                if review.is_at_move_to_retry() {
                    self.try_again(controller);
                } else {
                    controller.play_again(at);
                    self.learning.retry = None;
                }
                self.learning.close_review();
                self.opponent.paused = false;
            }
            _ => {
                if let Some(at) = step(at, end, key) {
                    review.go_to(at);
                }
            }
        }
    }

    /// After the last mistake comes the first again.
    fn go_to_next_mistake(&mut self) {
        let Some(review) = &mut self.learning.review else { return };
        let judgement = review.judgement();
        match review.next_mistake() {
            Some(number) if number == review.at() && judgement.is_final() => {
                self.advise("The review names no other mistake.");
            }
            Some(number) => review.go_to(number),
            None if judgement.is_final() => review.open(),
            None => {
                let progress = words::progress(judgement);
                self.advise(format!("The computer is still looking: {progress}."));
            }
        }
    }

    /// Practice against the computer, from just before the move that the review shows.
    fn try_again(&mut self, controller: &mut Controller) {
        let Some(review) = &self.learning.review else { return };
        let (number, mark) = (review.at(), Mark::after(review.at() - 1));
        controller.practise_from(number - 1);
        let mut advice = if review.is_opponents(number) {
            format!("You have changed sides: try the computer's move {number} again, as {mark}.")
        } else {
            format!("Try move {number} again, as {mark}.")
        };
        self.learning.retry = None;
        if let Some(mistake) = review.judgement().mistake(number) {
            let (position, better) = (controller.session().game().clone(), mistake.better);
            self.learning.retry = Some(Retry { position, better });
            self.entry.cursor = better.cell;
            advice += &format!(" Enter plays the review's move, {}.", better.cell);
        }
        self.advise(advice);
    }
}

/// How many moves are shown after this key, out of `end`. `None` if it is no key for stepping.
fn step(at: usize, end: usize, key: KeyCode) -> Option<usize> {
    match key {
        KeyCode::Left | KeyCode::Up | KeyCode::Char('h' | 'k') => Some(at.saturating_sub(1)),
        KeyCode::Right | KeyCode::Down | KeyCode::Char('l' | 'j' | ' ') => Some(end.min(at + 1)),
        KeyCode::Home => Some(0),
        KeyCode::End => Some(end),
        _ => None,
    }
}
