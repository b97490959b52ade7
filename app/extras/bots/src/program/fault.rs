//! The ways in which a bot fails, and what is known about each failure.

use std::time::Duration;

use logic::Cell;
use middleware::Refusal;

use super::{Call, Transcript};

/// A request that got no legal move.
#[derive(Clone, Debug)]
pub(crate) struct Miss {
    /// What went wrong.
    pub(crate) fault: Fault,
    /// What it would cost to go on asking.
    pub(crate) kind: MissKind,
    /// What was sent, and what came back.
    pub(crate) report: Box<BotReport>,
}

/// The misses that cost time end an exam once there are enough of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MissKind {
    /// It answered at once, with something that is no legal move.
    Refusal,
    /// It ended, and must be started again.
    Crash,
    /// The time ran out.
    Silence,
    /// It never got ready to be asked.
    NoStart,
}

/// What is known of a bot after a game or a request, and of its fault if it made one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct BotReport {
    /// The way that it was asked may be to blame, and has been changed: play the game again.
    pub(crate) replay: bool,
    /// The last lines of its error output.
    pub(crate) error_output: Vec<String>,
    /// What it was asked when it made its fault, and what it said.
    pub(crate) exchange: Option<Exchange>,
    /// The form in which it had to be spoken to, if the usual one failed: `LF line ends`.
    pub(crate) form: Option<String>,
    /// All that passed between it and the referee, if that was kept.
    pub(crate) transcript: Transcript,
}

/// The request at which a program failed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Exchange {
    /// The last line that it was sent.
    pub(crate) sent: String,
    /// The last line that it wrote after that, as it wrote it.
    pub(crate) received: Option<String>,
    /// Whether it never ended that line, so that it could not count as an answer.
    pub(crate) unfinished: bool,
    /// What happened when it was asked in other forms, a sentence for each.
    pub(crate) other_tries: Vec<String>,
    /// For a function, the call that the request became. The lines above are then the adapter's.
    pub(crate) call: Option<Call>,
    pub(crate) diagnosis: Option<Diagnosis>,
}

/// The cause of a fault, where it is not the one that the fault suggests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Diagnosis {
    /// It answers the same request if it is sent no `INFO` line.
    FailsOnInfo,
    /// It played where it had a mark of its own.
    OwnCell,
    /// It reached for something outside its sandbox.
    Confined,
}

/// Why a bot gave no legal move. It displays as what follows "it".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    /// It stopped running; the text tells how.
    #[error("crashed ({0})")]
    Crashed(String),
    /// It said nothing for this long.
    #[error("stalled (no answer in {} ms)", .0.as_millis())]
    Stalled(Duration),
    /// It said this, which is no answer to what was asked.
    #[error("answered {}", backend::quoted(.0))]
    Answered(String),
    /// The rules forbid its move.
    #[error("played illegally ({0}: {1})")]
    Illegal(Cell, Refusal),
    /// A function raised an error, or returned something that is no cell; the text tells which.
    #[error("{0}")]
    BadCall(String),
    /// A function returned a cell that the rules forbid.
    #[error("{1}")]
    BadReturn(Cell, String),
    /// It could not be run at all; the text tells why.
    #[error("could not be started ({0})")]
    NotStarted(String),
    /// It wrote on and on, and gave no answer in this time.
    #[error("flooded its output (no answer in {} ms)", .0.as_millis())]
    Flooded(Duration),
}

impl Fault {
    /// The cell that it named, if it named one.
    pub(crate) fn cell(&self) -> Option<Cell> {
        match self {
            Fault::Illegal(cell, _) | Fault::BadReturn(cell, _) => Some(*cell),
            _ => None,
        }
    }

    /// A fixed word for programs to match on.
    pub(crate) fn code(&self) -> &'static str {
        match self {
            Fault::Crashed(_) => "crashed",
            Fault::Stalled(_) => "stalled",
            Fault::Answered(_) | Fault::BadCall(_) => "bad_answer",
            Fault::Illegal(..) | Fault::BadReturn(..) => "illegal_move",
            Fault::NotStarted(_) => "not_started",
            Fault::Flooded(_) => "flooded",
        }
    }
}
