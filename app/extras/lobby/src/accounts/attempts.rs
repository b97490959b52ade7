//! The latest sign-ins, so that one whose answer was lost can be sent again and use up no name.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use backend::Name;

use super::{Token, TokenHash};
use crate::time::Moment;

const KEPT_FOR: Duration = Duration::from_secs(120);

/// What the first try was answered with.
#[derive(Clone, Debug)]
pub(crate) struct Answer {
    pub(crate) token: Token,
    /// The name that was asked for, if it was taken.
    pub(crate) asked: Option<Name>,
    made: Moment,
}

#[derive(Debug, Default)]
pub(crate) struct Attempts {
    answers: HashMap<TokenHash, Answer>,
    /// The oldest first.
    order: VecDeque<(Moment, TokenHash)>,
}

impl Attempts {
    pub(crate) fn answer(&self, attempt: &Token, now: Moment) -> Option<Answer> {
        self.answers.get(&attempt.hash()).filter(|answer| now < answer.made + KEPT_FOR).cloned()
    }

    pub(crate) fn add(&mut self, attempt: &Token, token: Token, asked: Option<Name>, now: Moment) {
        self.forget_old(now);
        self.answers.insert(attempt.hash(), Answer { token, asked, made: now });
        self.order.push_back((now, attempt.hash()));
    }

    /// An answer holds a token itself, not its hash, so it is kept no longer than it must be.
    pub(crate) fn forget_old(&mut self, now: Moment) {
        while let Some(&(_, attempt)) =
            self.order.front().filter(|(made, _)| *made + KEPT_FOR <= now)
        {
            self.order.pop_front();
            self.answers.remove(&attempt);
        }
    }
}
