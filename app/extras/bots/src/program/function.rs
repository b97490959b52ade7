//! A student's function, as the adapter reports it. Its author never hears of the protocol.

use super::Fault;

/// One call of the function.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Call {
    /// The call in Python, to be pasted.
    pub(crate) text: String,
    /// What it returned, in Python; empty if it did not return.
    pub(crate) returned: String,
    pub(crate) changed_board: bool,
}

impl Call {
    /// Takes in a line of the adapter's, whose first word is given apart.
    pub(super) fn note(&mut self, word: &str, rest: &str) {
        match word {
            "CALL" => rest.clone_into(&mut self.text),
            "RETURNED" => rest.clone_into(&mut self.returned),
            "CHANGED" => self.changed_board = true,
            _ => {}
        }
    }

    /// The adapter's fault as the function's. `started` says whether its file had been loaded.
    pub(super) fn reword(&self, fault: Fault, started: bool) -> Fault {
        let said = |answer: &str| answer.strip_prefix("ERROR ").unwrap_or(answer).to_owned();
        match fault {
            Fault::Stalled(wait) | Fault::Flooded(wait) if !started => Fault::NotStarted(format!(
                "importing your file took over {} ms: if it plays a game, put that under if __name__ == \"__main__\":",
                wait.as_millis()
            )),
            Fault::Crashed(how) if !started => {
                Fault::NotStarted(format!("Python ended as it imported your file: {how}"))
            }
            Fault::Answered(answer) if !started => Fault::NotStarted(said(&answer)),
            Fault::Flooded(wait) => Fault::Stalled(wait),
            Fault::Answered(answer) => Fault::BadCall(said(&answer)),
            Fault::Illegal(cell, why) => {
                Fault::BadReturn(cell, format!("returned {}, but {why}", self.returned))
            }
            other => other,
        }
    }
}
