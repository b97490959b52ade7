//! The second window: the board, the players and the controls.
//!
//! This file holds its state and what happens without a key. `keys` changes the state, and
//! `draw` shows it. All the code for hints and reviews is in `learning`.

mod captions;
mod draw;
mod help;
mod keys;
mod layout;
mod learning;
mod messages;
mod opponent;
mod sidebar;

use std::time::{Duration, Instant};

use learning::Learning;
use messages::Message;
use middleware::{Controller, Revision};
use opponent::Opponent;

use crate::console::Waker;
use crate::widgets::{CellEntry, Scroll};
use crate::words;

/// How often the spinner turns.
const TICK: Duration = Duration::from_millis(120);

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
    /// The position in which a change could not be saved.
    not_saved_at: Option<Revision>,
    /// Whether the last key was an `n` in the middle of a game, which a second `n` confirms.
    asked_to_restart: bool,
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
            not_saved_at: None,
            asked_to_restart: false,
            help: None,
            loaded: false,
            opponent: Opponent::default(),
            learning: Learning::default(),
            spinner: Spinner::default(),
            waker,
        }
    }

    /// The window for the game that the controller has just loaded.
    pub(super) fn loaded(controller: &mut Controller, waker: Waker) -> GameWindow {
        let mut window = GameWindow { loaded: true, ..GameWindow::new(controller, waker) };
        // This says how a game from another file was stored.
        if let Some(news) = controller.take_news().last() {
            window.advise(format!("Loaded. {}", words::sentence(news)));
        }
        let session = controller.session();
        if session.to_move().is_none() {
            window.advise(if learning::can_review(session) {
                "This game is over. Press v to review it; load game offers a sample."
            } else {
                "This game ended before its first move; load game offers a sample."
            });
        }
        window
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
            self.clear_stale_message();
            if let Err(error) = controller.run(command) {
                self.show_error(error, controller);
                // A move that cannot be saved would fail again at once, so it waits to be asked for.
                self.opponent.paused = true;
            }
        }
    }
}
