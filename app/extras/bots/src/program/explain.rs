//! Why a bot failed, told so that its author can find the fault.

use super::{Diagnosis, Exchange, Fault};

/// How many characters of a line that a bot wrote are shown.
const LONGEST_LINE: usize = 200;

/// What follows a failure that the sandbox caused.
pub(crate) const CONFINED: &str = "the confinement stopped it; if you trust this work, add --trust";

/// The cause of a fault, if the fault alone would mislead. It can follow a semicolon.
pub(crate) fn cause(exchange: Option<&Exchange>) -> Option<&'static str> {
    Some(match exchange?.diagnosis? {
        Diagnosis::Confined => CONFINED,
        Diagnosis::FailsOnInfo => "it fails on INFO lines, and answers if it is sent none",
        Diagnosis::OwnCell => "that cell holds its own mark",
    })
}

/// `it crashed (…)`, with the cause if there is more to say.
pub(crate) fn message(fault: &Fault, exchange: Option<&Exchange>) -> String {
    cause(exchange).map_or_else(|| format!("it {fault}"), |cause| format!("it {fault}; {cause}"))
}

/// What follows the name of a bot that played in this form.
pub(crate) fn needed(form: &str) -> String {
    format!("failed when it was first asked, and then played with {form}.")
}

/// Indented lines: what was sent and what came back, what to do, and the bot's error output.
pub(crate) fn details(
    fault: &Fault,
    exchange: Option<&Exchange>,
    error_output: &[String],
    if_slow: &str,
) -> String {
    let mut lines = Vec::new();
    let diagnosis = exchange.and_then(|exchange| exchange.diagnosis);
    let is_function = exchange.is_some_and(|exchange| exchange.call.is_some());
    if let Some(Exchange { sent, received, unfinished, other_tries, .. }) = exchange
        && !is_function
        && diagnosis != Some(Diagnosis::FailsOnInfo)
    {
        let received = match received {
            Some(line) if *unfinished => {
                format!("it wrote `{line:.LONGEST_LINE$}` with no line end")
            }
            Some(line) => format!("it wrote `{line:.LONGEST_LINE$}`"),
            None if matches!(fault, Fault::Flooded(_)) => "it gave no answer".to_owned(),
            None => "it wrote nothing".to_owned(),
        };
        lines.push(format!("It was last sent `{sent}`, and {received}."));
        lines.extend(other_tries.iter().cloned());
    }
    lines.extend(match diagnosis {
        None if !is_function => advice(fault, if_slow),
        None => {
            matches!(fault, Fault::Stalled(_)).then(|| format!("If it needs longer, {if_slow}."))
        }
        // A function is given the whole board, and has no moves to keep track of.
        Some(Diagnosis::OwnCell) if is_function => None,
        Some(diagnosis) => Some(remedy(diagnosis).to_owned()),
    });
    let quoted = |line: &String| format!("| {:.LONGEST_LINE$}", line.replace('\t', "    "));
    lines.extend(error_output.iter().map(quoted));
    lines.iter().map(|line| format!("  {line}\n")).collect()
}

fn remedy(diagnosis: Diagnosis) -> &'static str {
    match diagnosis {
        Diagnosis::Confined => {
            "The confinement stopped it: work may use only its own files, and no network. \
             If you trust it, add --trust."
        }
        Diagnosis::FailsOnInfo => {
            "It fails on INFO lines, and answers if it is sent none. Skip each INFO that you do \
             not know, and answer none."
        }
        Diagnosis::OwnCell => {
            "That cell holds its own mark. A bot must keep track of its own moves, as well as its \
             opponent's."
        }
    }
}

fn advice(fault: &Fault, if_slow: &str) -> Option<String> {
    let advice = match fault {
        Fault::Stalled(_) => &format!("End and flush each answer. If it needs longer, {if_slow}."),
        // It knows the protocol, and has said itself what is wrong.
        Fault::Answered(answer) if answer.starts_with("ERROR") => return None,
        Fault::Answered(_) => {
            "Answer START with OK, and a request for a move with x,y. Print all else to stderr."
        }
        Fault::Illegal(..) => "A move is x,y: the column first, both from 0, on an empty cell.",
        Fault::Flooded(_) => "Look for a loop that prints and never answers.",
        _ => return None,
    };
    Some(advice.to_owned())
}
