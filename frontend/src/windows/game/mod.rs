//! The second window: the board, the players and the controls.
//!
//! This file holds its state and what happens without a key. `keys` changes the state, and
//! `draw` shows it.

mod analyst;
mod captions;
mod draw;
mod expected_line;
mod help;
mod keys;
mod notes;
mod opponent;
mod sidebar;

use std::time::{Duration, Instant};

use analyst::Analyst;
use expected_line::ExpectedLine;
use logic::{Budget, Game, Hint};
use middleware::{Command, Controller, Error, Revision, Session};
use opponent::Opponent;

use crate::console::Waker;
use crate::widgets::{CellEntry, Scroll};
use crate::words;

/// How often the sign of thinking turns.
const TICK: Duration = Duration::from_millis(120);

/// A review looks at every position of a game, so each gets less than a move would.
const REVIEW_TIME: Duration = Duration::from_millis(400);

/// What the keys are for just now.
enum Activity {
    Playing,
    /// The board shows the game after this many moves.
    Reviewing(usize),
    /// The board shows the play that an analysis expects.
    Following(ExpectedLine),
}

/// A line under the board, which stays until the next key.
enum Message {
    Advice(String),
    Warning(String),
}

pub(super) struct GameWindow {
    activity: Activity,
    entry: CellEntry,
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
    /// Whether to follow the expected line as soon as it is known.
    wants_line: bool,
    opponent: Opponent,
    analyst: Analyst,
    waker: Waker,
    /// When the window opened, and how many ticks have passed since.
    clock: Option<(Instant, usize)>,
}

impl GameWindow {
    pub(super) fn new(controller: &Controller, waker: Waker) -> GameWindow {
        let game = controller.session().game();
        let mut entry = CellEntry::new(game.rules());
        entry.cursor = game.moves().last().copied().unwrap_or(entry.cursor);
        GameWindow {
            activity: Activity::Playing,
            entry,
            scroll: Scroll::default(),
            message: None,
            help: None,
            loaded: false,
            marked: false,
            hint_for: None,
            wants_line: false,
            opponent: Opponent::default(),
            analyst: Analyst::default(),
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

    /// Says how a game from another file was stored. That is good news, so it is no warning.
    pub(super) fn confirm_load(&mut self, news: Vec<String>) {
        if let Some(news) = news.last() {
            self.message = Some(Message::Advice(format!("Loaded. {}", words::sentence(news))));
        }
    }

    /// Adds to whatever warning is already shown.
    pub(super) fn warn(&mut self, warnings: impl IntoIterator<Item = impl ToString>) {
        for warning in warnings.into_iter().map(words::sentence) {
            match &mut self.message {
                Some(Message::Warning(shown)) => *shown += &format!(" {warning}"),
                other => *other = Some(Message::Warning(warning)),
            }
        }
    }

    /// Lets the computer play and the analyst work. Returns how soon to call again, if at all.
    pub(super) fn advance(
        &mut self,
        controller: &mut Controller,
        now: Instant,
    ) -> Option<Duration> {
        let opened = self.clock.map_or(now, |(opened, _)| opened);
        self.clock = Some((opened, (now - opened).div_duration_f32(TICK) as usize));
        if !matches!(self.activity, Activity::Playing) {
            self.opponent.stop();
        } else {
            while let Some(answer) = self.opponent.advance(controller, &self.waker, now) {
                self.message.take_if(|message| matches!(message, Message::Advice(_)));
                // A move that cannot be saved would fail again at once, so it waits to be asked for.
                self.opponent.paused |= !self.run(answer, controller);
            }
        }
        self.analyze(controller);
        self.warn(controller.take_notices());
        (self.opponent.is_busy() || self.analyst.is_busy()).then_some(TICK)
    }

    fn analyze(&mut self, controller: &Controller) {
        let session = controller.session();
        let game = session.game();
        self.analyst.collect();
        self.hint_for.take_if(|&mut revision| revision != session.revision());
        let (wanted, budget) = match self.activity {
            Activity::Reviewing(at) => {
                (self.analyst.review.next_position(game, at), Budget::time(REVIEW_TIME))
            }
            Activity::Following(_) => return,
            Activity::Playing => {
                let is_wanted = self.hint_for.is_some()
                    || self.wants_line
                    || (self.marked && !self.opponent.is_busy());
                (
                    Some(game.moves()).filter(|_| is_wanted && game.to_move().is_some()),
                    controller.budget(),
                )
            }
        };
        self.analyst.work_on(game, wanted, budget, &self.waker);

        let shown = self.shown_game(session);
        let Some(analysis) = self.analyst.review.analysis(shown.moves()) else { return };
        if self.hint_for.take().is_some() {
            let hint = Hint::new(&shown, analysis);
            (self.entry.cursor, self.message) =
                (hint.cell, Some(Message::Advice(words::hint(hint))));
        }
        if std::mem::take(&mut self.wants_line) {
            let from_review = matches!(self.activity, Activity::Reviewing(_));
            self.activity = Activity::Following(ExpectedLine::new(shown, analysis, from_review));
        }
    }

    /// The position on the screen.
    fn shown_game(&self, session: &Session) -> Game {
        match &self.activity {
            Activity::Playing => session.game().clone(),
            Activity::Reviewing(at) => session.game().rewound(*at),
            Activity::Following(line) => line.position(),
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
