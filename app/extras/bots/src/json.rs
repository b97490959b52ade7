//! The parts of the JSON that a check and a match share.

use logic::Rules;
use serde::Serialize;

use crate::program::{Exchange, Fault, explain};

#[derive(Serialize)]
pub(crate) struct RulesJson {
    rows: u8,
    columns: u8,
    win: u8,
}

impl From<Rules> for RulesJson {
    fn from(rules: Rules) -> RulesJson {
        RulesJson { rows: rules.rows(), columns: rules.columns(), win: rules.win() }
    }
}

/// Why a bot gave no legal move.
#[derive(Serialize)]
pub(crate) struct Cause<'a> {
    pub(crate) cause: &'static str,
    message: String,
    sent: Option<&'a str>,
    received: Option<&'a str>,
    /// A function has this in place of those two.
    #[serde(skip_serializing_if = "Option::is_none")]
    call: Option<&'a str>,
}

impl<'a> Cause<'a> {
    pub(crate) fn new(fault: &Fault, exchange: Option<&'a Exchange>) -> Cause<'a> {
        let call = exchange.and_then(|exchange| exchange.call.as_ref());
        let lines = exchange.filter(|_| call.is_none());
        Cause {
            cause: fault.code(),
            message: explain::message(fault, exchange),
            sent: lines.map(|exchange| exchange.sent.as_str()),
            received: lines.and_then(|exchange| exchange.received.as_deref()),
            call: call.map(|call| call.text.as_str()).filter(|text| !text.is_empty()),
        }
    }
}
