//! The second window: the board, the players and the controls.
//!
//! This file holds its state and what happens without a key. `keys` changes the state, and
//! `draw` shows it. Hints and reviews are extras, and all their code is in `learning`.

mod captions;
mod draw;
mod help;
mod keys;
mod learning;
mod opponent;
mod sidebar;

use std::time::{Duration, Instant};

use learning::Learning;
use middleware::{Controller, Error};
use opponent::Opponent;

use crate::console::Waker;
use crate::widgets::{CellEntry, Scroll};
use crate::words;

/// How often the spinner turns.
const TICK: Duration = Duration::from_millis(120);

/// A line under the board, which stays until the next key.
enum Message {
    Advice(String),
    Warning(String),
}

/// The sign that the computer is thinking.
#[derive(Default)]
struct Spinner {
    started: Option<Instant>,
    ticks: usize,
}

impl Spinner {
    fn turn(&mut self, now: Instant) {
        let started = *self.started.get_or_insert(now);
        self.ticks = (now - started).div_duration_f32(TICK) as usize;
    }

    fn sign(&self) -> char {
        ['|', '/', '-', '\\'][self.ticks % 4]
    }
}

pub(super) struct GameWindow {
    entry: CellEntry,
    scroll: Scroll,
    message: Option<Message>,
    /// While the page of keys is open, how far it is scrolled.
    help: Option<usize>,
    /// Whether the user came by resume-game, and so has the `load game` button.
    loaded: bool,
    opponent: Opponent,
    learning: Learning,
    spinner: Spinner,
    waker: Waker,
}

impl GameWindow {
    pub(super) fn new(controller: &Controller, waker: Waker) -> GameWindow {
        let game = controller.session().game();
        let mut entry = CellEntry::new(game.rules());
        if let Some(&last) = game.moves().last() {
            entry.cursor = last;
        }
        GameWindow {
            entry,
            scroll: Scroll::default(),
            message: None,
            help: None,
            loaded: false,
            opponent: Opponent::default(),
            learning: Learning::default(),
            spinner: Spinner::default(),
            waker,
        }
    }

    pub(super) fn mark_as_loaded(&mut self, controller: &Controller, review: bool) {
        self.loaded = true;
        if review {
            self.learning.start_review(controller.session());
        } else if controller.session().to_move().is_none() {
            self.advise("This game is over. Press v to review it; load game offers a sample.");
        }
    }

    /// Says how a game from another file was stored. That is good news, so it is no warning.
    pub(super) fn confirm_load(&mut self, news: Vec<String>) {
        if let Some(news) = news.last() {
            self.advise(format!("Loaded. {}", words::sentence(news)));
        }
    }

    fn advise(&mut self, advice: impl Into<String>) {
        self.message = Some(Message::Advice(advice.into()));
    }

    /// Adds to whatever warning is already shown.
    pub(super) fn warn(&mut self, warnings: impl IntoIterator<Item = impl ToString>) {
        for warning in warnings.into_iter().map(words::sentence) {
            match &mut self.message {
                Some(Message::Warning(shown)) => *shown += &format!(" {warning}"),
                _ => self.message = Some(Message::Warning(warning)),
            }
        }
    }

    /// Lets the computer play and the judge work. Returns how soon to call again, if at all.
    pub(super) fn advance(
        &mut self,
        controller: &mut Controller,
        now: Instant,
    ) -> Option<Duration> {
        self.spinner.turn(now);
        if self.learning.is_playing() {
            self.let_computer_play(controller, now);
        } else {
            self.opponent.stop();
        }
        self.advance_learning(controller.session());
        self.warn(controller.take_notices());
        (self.opponent.is_busy() || self.learning.is_busy()).then_some(TICK)
    }

    fn let_computer_play(&mut self, controller: &mut Controller, now: Instant) {
        while let Some(command) = self.opponent.advance(controller, &self.waker, now) {
            self.message.take_if(|message| matches!(message, Message::Advice(_)));
            if let Err(error) = controller.run(command) {
                self.show_error(error, controller);
                // A move that cannot be saved would fail again at once, so it waits to be asked for.
                self.opponent.paused = true;
            }
        }
    }

    /// Tells the user why a command did not go through.
    fn show_error(&mut self, error: Error, controller: &Controller) {
        if let Error::Changed(_) = error {
            // The controller has loaded the game afresh, and an editor may even have changed its board.
            let mut fresh = GameWindow::new(controller, self.waker.clone());
            fresh.loaded = self.loaded;
            fresh.learning.shows_verdicts = self.learning.shows_verdicts;
            *self = fresh;
        }
        self.warn([error]);
    }
}
