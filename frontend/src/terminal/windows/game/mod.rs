//! The second window: the board, the players and the controls.
//!
//! This file holds its state and what happens without a key. `keys` changes the state, and
//! `draw` shows it.

mod captions;
mod coach;
mod draw;
mod help;
mod keys;
mod notes;
mod opponent;
mod sidebar;

use std::time::{Duration, Instant};

use coach::Coach;
use logic::{Budget, Cell, Hint};
use middleware::{Command, Controller, Error, Revision};
use opponent::Opponent;

use crate::terminal::console::Waker;
use crate::terminal::widgets::{Field, Scroll};
use crate::words;

/// How often the sign of thinking turns.
const TICK: Duration = Duration::from_millis(120);

/// A review looks at every position of a game, so each gets less than a move would.
const REVIEW_TIME: Duration = Duration::from_millis(400);

/// What the keys are for just now.
enum Activity {
    Playing,
    /// A row and a column are being typed.
    Typing(Field),
    /// The board shows the game after this many moves.
    Reviewing(usize),
}

/// A line under the board, which stays until the next key.
enum Message {
    Advice(String),
    Trouble(String),
}

pub(super) struct GameWindow {
    activity: Activity,
    cursor: Cell,
    scroll: Scroll,
    message: Option<Message>,
    /// While the page of keys is open, how far it is scrolled.
    help: Option<usize>,
    /// Whether the user came by resume-game, and so has the `load game` button.
    loaded: bool,
    /// Whether every empty cell shows its verdict.
    marked: bool,
    /// The position for which a hint has been asked.
    hint_for: Option<Revision>,
    opponent: Opponent,
    coach: Coach,
    waker: Waker,
    /// When the window opened, and how many ticks have passed since.
    clock: Option<(Instant, usize)>,
}

impl GameWindow {
    pub(super) fn new(controller: &Controller, waker: Waker) -> GameWindow {
        let game = controller.session().game();
        let middle = Cell::new(game.rules().rows() / 2, game.rules().columns() / 2);
        GameWindow {
            activity: Activity::Playing,
            cursor: game.moves().last().copied().unwrap_or(middle),
            scroll: Scroll::default(),
            message: None,
            help: None,
            loaded: false,
            marked: false,
            hint_for: None,
            opponent: Opponent::default(),
            coach: Coach::default(),
            waker,
            clock: None,
        }
    }

    pub(super) fn mark_as_loaded(&mut self, controller: &Controller, review: bool) {
        self.loaded = true;
        if review {
            self.start_review(controller);
        } else if controller.session().to_move().is_none() {
            let advice = "It is over; load game offers a sample.";
            self.message = Some(Message::Advice(advice.into()));
        }
    }

    /// Adds to whatever trouble is already shown.
    pub(super) fn warn(&mut self, troubles: impl IntoIterator<Item = impl ToString>) {
        for trouble in troubles.into_iter().map(words::sentence) {
            match &mut self.message {
                Some(Message::Trouble(shown)) => *shown += &format!(" {trouble}"),
                other => *other = Some(Message::Trouble(trouble)),
            }
        }
    }

    /// Lets the computer play and the coach work. Returns how soon to call again, if at all.
    pub(super) fn advance(
        &mut self,
        controller: &mut Controller,
        now: Instant,
    ) -> Option<Duration> {
        let opened = self.clock.map_or(now, |(opened, _)| opened);
        self.clock = Some((opened, (now - opened).div_duration_f32(TICK) as usize));
        if let Activity::Reviewing(_) = self.activity {
            self.opponent.stop();
        } else {
            while let Some(answer) = self.opponent.advance(controller, &self.waker, now) {
                self.message.take_if(|message| matches!(message, Message::Advice(_)));
                // A move that cannot be saved would fail again at once, so it waits to be asked for.
                self.opponent.paused |= !self.run(answer, controller);
            }
        }
        self.consult_coach(controller);
        self.warn(controller.take_notices());
        (self.opponent.is_busy() || self.coach.is_busy()).then_some(TICK)
    }

    fn consult_coach(&mut self, controller: &Controller) {
        let session = controller.session();
        let (game, played) = (session.game(), session.game().moves().len());
        if let Activity::Reviewing(at) = self.activity {
            let wanted = [at.saturating_sub(1), at].into_iter().chain((0..=played).rev());
            return self.coach.study(game, wanted, Budget::time(REVIEW_TIME), &self.waker);
        }
        self.hint_for.take_if(|&mut revision| revision != session.revision());
        let wanted = self.hint_for.is_some() || (self.marked && !self.opponent.is_busy());
        self.coach.study(game, wanted.then_some(played), controller.budget(), &self.waker);
        if let Some(analysis) =
            self.coach.analysis(game.moves()).filter(|_| self.hint_for.is_some())
        {
            let hint = Hint::new(game, analysis);
            (self.cursor, self.hint_for) = (hint.cell, None);
            self.message = Some(Message::Advice(words::hint(hint)));
        }
    }

    fn start_review(&mut self, controller: &Controller) {
        self.activity = Activity::Reviewing(controller.session().game().moves().len());
    }

    /// Says whether the command went through. If not, the user is told why.
    fn run(&mut self, command: Command, controller: &mut Controller) -> bool {
        let result = controller.run(command);
        if let Err(Error::Changed(_)) = result {
            // The controller has loaded the game afresh, and an editor may even have changed its board.
            let fresh = GameWindow::new(controller, self.waker.clone());
            *self = GameWindow { loaded: self.loaded, marked: self.marked, ..fresh };
        }
        self.warn(result.as_ref().err());
        result.is_ok()
    }
}
