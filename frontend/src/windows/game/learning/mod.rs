//! What the second window offers a learner: hints, verdicts on the cells, the expected line and
//! the review. All of it comes from `logic`'s judge, which works on another thread.

mod adviser;
mod draw;
mod expected_line;
mod keys;
mod notes;
mod review;

use logic::{Advice, Game, Mistake, MoveError};
use middleware::{Revision, Session};

use self::adviser::Adviser;
use self::expected_line::ExpectedLine;
use self::review::Review;
use super::{GameWindow, Message};
use crate::words;

/// Something that the user has asked for, and gets as soon as the judge has its advice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wish {
    /// A hint in this position.
    Hint(Revision),
    Line,
}

#[derive(Default)]
pub(super) struct Learning {
    /// Whether the empty cells show their verdicts.
    pub(super) shows_verdicts: bool,
    wish: Option<Wish>,
    adviser: Adviser,
    /// The review that is open.
    review: Option<Review>,
    /// The last one that was closed, so that opening it again costs nothing.
    closed_review: Option<Review>,
    /// The line that the board shows, in place of the game or its review.
    line: Option<ExpectedLine>,
}

impl Learning {
    /// Whether the board shows the game itself, and takes moves.
    pub(super) fn is_playing(&self) -> bool {
        self.review.is_none() && self.line.is_none()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.adviser.is_busy() || self.review.as_ref().is_some_and(Review::is_busy)
    }

    pub(super) fn toggle_verdicts(&mut self) {
        self.shows_verdicts = !self.shows_verdicts;
    }

    /// A line that comes late would take the board from a user who has gone on to something else.
    pub(super) fn forget_line(&mut self) {
        self.wish.take_if(|wish| *wish == Wish::Line);
    }

    pub(super) fn start_review(&mut self, session: &Session) {
        let earlier = self.closed_review.take().filter(|review| review.game() == session.game());
        let mut review = earlier.unwrap_or_else(|| Review::new(session));
        review.open();
        self.review = Some(review);
    }

    fn close_review(&mut self) {
        self.closed_review = self.review.take();
    }

    /// The position on the screen.
    pub(super) fn shown_game(&self, game: &Game) -> Game {
        match (&self.line, &self.review) {
            (Some(line), _) => line.position(),
            (None, Some(review)) => game.rewound(review.at()),
            (None, None) => game.clone(),
        }
    }

    /// The judge's advice on the position on the screen, if it is known yet.
    fn advice(&self, shown: &Game) -> Option<&Advice> {
        match (&self.line, &self.review) {
            (Some(_), _) => None,
            (None, Some(review)) => review.judgement().advice(review.at()),
            (None, None) => self.adviser.advice(shown),
        }
    }

    /// The review, unless a line covers it.
    fn shown_review(&self) -> Option<&Review> {
        self.review.as_ref().filter(|_| self.line.is_none())
    }

    /// The last move on the screen, if the review calls it a mistake.
    fn shown_mistake(&self) -> Option<Mistake> {
        let review = self.shown_review()?;
        review.judgement().mistake(review.at())
    }
}

impl GameWindow {
    pub(super) fn ask_for(&mut self, wish: Wish, session: &Session) {
        if session.to_move().is_some() {
            self.learning.wish = Some(wish);
        } else {
            self.warn([MoveError::GameOver]);
        }
    }

    /// Keeps the judge at work on what is wanted, and grants a wish once it can.
    pub(super) fn advance_learning(&mut self, session: &Session) {
        let learning = &mut self.learning;
        learning
            .wish
            .take_if(|wish| matches!(*wish, Wish::Hint(asked) if asked != session.revision()));
        if let Some(review) = learning.review.as_mut().filter(|review| review.is_busy()) {
            review.advance(&self.waker);
            // What was said during the wait would cover what the review has found.
            self.message
                .take_if(|message| !review.is_busy() && matches!(message, Message::Advice(_)));
        }
        let is_wanted =
            learning.wish.is_some() || (learning.shows_verdicts && !self.opponent.is_busy());
        let wanted = (is_wanted && learning.is_playing()).then_some(session.game());
        learning.adviser.work_on(wanted, &self.waker);

        let Some(wish) = learning.wish else { return };
        let shown = learning.shown_game(session.game());
        let Some(advice) = learning.advice(&shown) else { return };
        match wish {
            Wish::Hint(_) => {
                let hint = advice.hint;
                self.entry.cursor = hint.cell;
                self.advise(words::hint(hint));
            }
            Wish::Line => learning.line = Some(ExpectedLine::new(shown, &advice.analysis)),
        }
        self.learning.wish = None;
    }
}
