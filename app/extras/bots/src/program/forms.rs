//! The forms in which a bot can be spoken to, and the search for one that it understands.
//!
//! The protocol ends lines with CR LF, but many bots were only ever run with LF, and some fail on
//! an `INFO` key that they do not know. Until a bot has shown that a form works, a failure is
//! tried again in the next one.

use std::collections::HashSet;
use std::fmt;

use logic::Rules;

use super::{Miss, MissKind};
use crate::protocol::WIN;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Form {
    pub(crate) line_end: &'static str,
    /// Whether it is sent `INFO win`, which is our addition to the protocol.
    pub(crate) tells_win: bool,
}

/// In the order in which they are tried.
const FORMS: [Form; 4] = [
    Form { line_end: "\r\n", tells_win: true },
    Form { line_end: "\n", tells_win: true },
    Form { line_end: "\r\n", tells_win: false },
    Form { line_end: "\n", tells_win: false },
];

impl Default for Form {
    fn default() -> Form {
        FORMS[0]
    }
}

impl Form {
    /// A bot that is not told the line's length takes it to be [`WIN`].
    fn next(self, rules: Rules) -> Option<Form> {
        let later = FORMS.into_iter().skip_while(|&form| form != self).nth(1);
        later.filter(|form| form.tells_win || rules.win() == WIN)
    }
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.line_end == "\n" { "LF line ends" } else { "CR LF line ends" })?;
        f.write_str(if self.tells_win { "" } else { " and no INFO win" })
    }
}

/// What a bot is asked. One that leaves the CR on its lines may know `BEGIN` by its first letters
/// and fail on the number in `TURN 3,4`, or the other way round. So each is a trial of CR LF.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum RequestKind {
    Start,
    Begin,
    Turn,
    Board,
}

/// What is known of the forms that a program understands, from all its games so far.
#[derive(Debug, Default)]
pub(crate) struct Forms {
    current: Form,
    /// The search is over: the current form works, or none does.
    is_settled: bool,
    /// The form of its first legal move.
    moved_in: Option<Form>,
    /// The requests that it has answered in that form.
    answered: HashSet<RequestKind>,
    /// A request that it failed in that form, which is now tried with LF.
    retried: Option<RequestKind>,
    failures: Vec<(Form, Miss)>,
}

impl Forms {
    /// For a program that is known to understand the first form.
    pub(crate) fn settled() -> Forms {
        Forms { is_settled: true, ..Forms::default() }
    }

    pub(crate) fn current(&self) -> Form {
        self.current
    }

    /// The form in which it plays, unless that is the protocol's own.
    pub(crate) fn unusual(&self) -> Option<Form> {
        let first = self.moved_in?;
        Some(if self.is_settled { self.current } else { first }).filter(|&form| form != FORMS[0])
    }

    /// Whether the form could be to blame, if this request failed.
    pub(crate) fn is_on_trial(&self, form: Form, request: RequestKind) -> bool {
        let is_proved = self.moved_in == Some(form) && self.answered.contains(&request);
        !self.is_settled && !is_proved
    }

    /// Notes a legal move.
    pub(crate) fn worked(&mut self, form: Form, request: RequestKind) {
        if form != self.current {
            return;
        }
        if self.moved_in.is_none() {
            self.moved_in = Some(form);
            self.failures.clear();
            self.is_settled |= form.line_end == "\n";
        }
        if self.moved_in == Some(form) {
            self.answered.extend([RequestKind::Start, request]);
        } else if self.retried == Some(request) {
            self.is_settled = true;
        }
    }

    /// Notes a failure. Returns what the bot is to be charged with, or `None` if it is to be asked
    /// again, in what is now the current form.
    pub(crate) fn failed(
        &mut self,
        form: Form,
        request: RequestKind,
        rules: Rules,
        miss: Miss,
    ) -> Option<Miss> {
        if form != self.current {
            // Another game has taken the search further.
            return None;
        }
        if !self.is_on_trial(form, request) {
            return Some(miss);
        }
        self.failures.push((form, miss));
        // A legal move shows that `INFO win` is not to blame, which leaves only the line end.
        let Some(next) = form.next(rules).filter(|_| self.retried.is_none()) else {
            return self.give_up();
        };
        (self.current, self.retried) = (next, self.moved_in.map(|_| request));
        None
    }

    /// Begins the search again, unless it has found a form. Its tries were given too little time.
    pub(crate) fn start_over(&mut self) {
        if self.moved_in.is_none() {
            *self = Forms::default();
        }
    }

    /// Settles on the try that got furthest, since its fault is the most likely to be the bot's own.
    fn give_up(&mut self) -> Option<Miss> {
        let failures = std::mem::take(&mut self.failures);
        let progress = |(_, miss): &&(Form, Miss)| match miss.kind {
            MissKind::NoStart => 0,
            MissKind::Silence => 1,
            MissKind::Crash | MissKind::Refusal => 2,
        };
        let (_, furthest) = failures.iter().max_by_key(progress)?;
        let (form, miss) = failures.iter().find(|(_, miss)| miss.fault == furthest.fault)?;
        (self.current, self.is_settled) = (self.moved_in.unwrap_or(*form), true);

        let mut miss = miss.clone();
        if let Some(exchange) = &mut miss.report.exchange {
            let others = failures.iter().filter(|(_, other)| other.fault != miss.fault);
            let sentences = others.map(|(form, other)| format!("With {form}, it {}.", other.fault));
            exchange.other_tries = sentences.collect();
        }
        Some(miss)
    }
}
