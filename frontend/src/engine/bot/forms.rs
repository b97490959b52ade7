//! The forms in which a bot can be spoken to, and the search for one that it understands.
//!
//! The protocol ends lines with CR LF, but many bots were only ever run with LF, and some fail on
//! an `INFO` key that they do not know. Until a bot has shown that a form works, a failure is
//! tried again in the next one.

use std::fmt;

use logic::Rules;
use middleware::matches::{Miss, MissKind};

use crate::engine::WIN;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Form {
    pub(super) line_end: &'static str,
    /// Whether it is sent `INFO win`, which is our addition to the protocol.
    pub(super) tells_win: bool,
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

/// How a request's last line ends. A bot that leaves the CR on a line still reads the number in
/// `TURN 3,4`, but it does not know `BEGIN` or `DONE`. So a move after `TURN` says nothing of those.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EndsWith {
    Number,
    Word,
}

/// What is known of the forms that a program understands, from all its games so far.
#[derive(Debug, Default)]
pub(super) struct Forms {
    current: Form,
    /// The search is over: the current form works, or none does.
    is_settled: bool,
    /// A form in which it has made a legal move.
    moved_in: Option<Form>,
    failures: Vec<(Form, Miss)>,
}

impl Forms {
    pub(super) fn current(&self) -> Form {
        self.current
    }

    pub(super) fn is_settled(&self) -> bool {
        self.is_settled
    }

    /// Notes a legal move.
    pub(super) fn worked(&mut self, form: Form, request: EndsWith) {
        self.moved_in = Some(form);
        if request == EndsWith::Word && !self.is_settled {
            (self.current, self.is_settled) = (form, true);
        }
    }

    /// Notes a failure. Returns what the bot is to be charged with, or `None` if it is to be asked
    /// again, in what is now the current form.
    pub(super) fn failed(
        &mut self,
        form: Form,
        request: EndsWith,
        rules: Rules,
        miss: Miss,
    ) -> Option<Miss> {
        if form != self.current {
            // Another game has taken the search further.
            return None;
        }
        if self.is_settled || request == EndsWith::Number && self.moved_in == Some(form) {
            return Some(miss);
        }
        self.failures.push((form, miss));
        match form.next(rules) {
            Some(next) => {
                self.current = next;
                None
            }
            None => self.give_up(),
        }
    }

    /// Begins the search again, unless it has found a form. Its tries were given too little time.
    pub(super) fn start_over(&mut self) {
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
        if let Some(exchange) = &mut miss.debrief.exchange {
            let others = failures.iter().filter(|(_, other)| other.fault != miss.fault);
            let sentences = others.map(|(form, other)| format!("With {form}, it {}.", other.fault));
            exchange.other_tries = sentences.collect();
        }
        Some(miss)
    }
}
