//! What the second window offers a learner: hints, verdicts on the cells, the expected line and
//! the review. All of it comes from `logic`'s judge, which works on another thread.

mod adviser;
mod draw;
mod expected_line;
mod keys;
mod notes;
mod review;

use logic::{Advice, Game, Hint, Mistake, MoveError};
use middleware::{Revision, Session};

use self::adviser::Adviser;
use self::expected_line::ExpectedLine;
use self::review::Review;
use super::GameWindow;
use crate::words;

/// What the user has asked the judge, and is answered as soon as it has its advice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Question {
    /// A hint in this position.
    Hint(Revision),
    Line,
}

/// A mistake that is being tried again.
struct Retry {
    /// The position before the mistake.
    position: Game,
    /// The move that the review named. It is the hint there, so that the two agree.
    better: Hint,
}

/// A game with no move has nothing to review.
pub(super) fn can_review(session: &Session) -> bool {
    !session.game().moves().is_empty()
}

#[derive(Default)]
pub(super) struct Learning {
    /// Whether the empty cells show their verdicts.
    pub(super) shows_verdicts: bool,
    question: Option<Question>,
    adviser: Adviser,
    /// The last hint, and the position that it was for.
    hint: Option<(Revision, Hint)>,
    retry: Option<Retry>,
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
        if self.question == Some(Question::Line) {
            self.question = None;
        }
    }

    pub(super) fn forget_retry(&mut self) {
        self.retry = None;
    }

    /// The move that the review named, if `game` is the position being tried again.
    fn better_in_retry(&self, game: &Game) -> Option<Hint> {
        let retry = self.retry.as_ref()?;
        if self.is_playing() && retry.position == *game { Some(retry.better) } else { None }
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
    pub(in crate::windows) fn start_review(&mut self, session: &Session) {
        if !can_review(session) {
            return self.refuse("This game has no move to review.");
        }
        let mut review = match self.learning.closed_review.take() {
            Some(earlier) if earlier.is_of(session) => earlier,
            _ => Review::new(session),
        };
        review.open();
        self.learning.review = Some(review);
        self.clear_stale_message();
    }

    pub(super) fn ask_for(&mut self, question: Question, session: &Session) {
        if session.to_move().is_none() {
            return self.refuse(MoveError::GameOver);
        }
        match (question, self.learning.better_in_retry(session.game())) {
            (Question::Hint(revision), Some(better)) => self.give_hint(revision, better),
            _ => self.learning.question = Some(question),
        }
    }

    /// Keeps the judge at work on what is wanted, and answers the question once it can.
    pub(super) fn advance_learning(&mut self, session: &Session) {
        if let Some(review) = &mut self.learning.review
            && review.is_busy()
        {
            review.advance(&self.waker);
            if !review.is_busy() {
                // What was said during the wait would cover what the review has found.
                self.clear_stale_message();
            }
        }
        let learning = &mut self.learning;
        if let Some(Question::Hint(asked)) = learning.question
            && asked != session.revision()
        {
            learning.question = None;
        }
        let is_wanted =
            learning.question.is_some() || (learning.shows_verdicts && !self.opponent.is_busy());
        let wanted = (is_wanted && learning.is_playing()).then_some(session.game());
        learning.adviser.work_on(wanted, &self.waker);

        let Some(question) = learning.question else { return };
        let shown = learning.shown_game(session.game());
        let Some(advice) = learning.advice(&shown) else { return };
        match question {
            Question::Hint(revision) => {
                let hint = advice.hint;
                self.give_hint(revision, hint);
            }
            Question::Line => learning.line = Some(ExpectedLine::new(shown, &advice.analysis)),
        }
        self.learning.question = None;
    }

    fn give_hint(&mut self, revision: Revision, hint: Hint) {
        self.entry.cursor = hint.cell;
        self.learning.hint = Some((revision, hint));
        self.advise(words::hint(hint));
    }
}
