use std::time::Duration;

use logic::{Budget, Cell, Computer, Game, Level, Rules};

use super::Transcript;
use middleware::Refusal;

/// Anything that can play in a [`League`](super::League).
pub trait Contestant {
    /// Sets off whatever is slow to start, and does not wait for it. Both contestants are
    /// launched before either begins.
    fn launch(&mut self) {}

    /// Gets ready for a new game, forgetting the last.
    fn begin(&mut self, rules: Rules) -> Result<(), Fault>;

    /// Its move in a game that goes on. `seed` is for any choice that it leaves to chance.
    fn answer(&mut self, game: &Game, seed: u64) -> Result<Cell, Fault>;

    /// What its last answer took, if that is less than the whole call to [`answer`](Self::answer).
    fn timing(&self) -> Option<Timing> {
        None
    }

    /// Lets go of a game that has ended, with the fault by which it lost, if any.
    fn finish(&mut self, _fault: Option<&Fault>) -> Debrief {
        Debrief::default()
    }
}

/// The time that a contestant spent on one move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timing {
    pub(super) time: Duration,
    pub(super) overran: bool,
}

impl Timing {
    /// A move that took `time`. It overran if there is a `limit`, and that is less.
    pub fn new(time: Duration, limit: Option<Duration>) -> Timing {
        Timing { time, overran: limit.is_some_and(|limit| time > limit) }
    }
}

/// What a contestant knows about its game, and about its own fault if it made one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Debrief {
    /// The way that it was asked may be to blame, and has been changed: play the game again.
    pub replay: bool,
    /// The last lines of its error output.
    pub error_output: Vec<String>,
    /// What it was asked when it made its fault, and what it said.
    pub exchange: Option<Exchange>,
    /// The form in which it had to be spoken to, if the usual one failed: `LF line ends`.
    pub form: Option<String>,
    /// All that passed between it and the referee, if that was kept.
    pub transcript: Transcript,
}

/// The request at which a program failed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Exchange {
    /// The last line that it was sent.
    pub sent: String,
    /// The last line that it wrote after that, as it wrote it.
    pub received: Option<String>,
    /// Whether it never ended that line, so that it could not count as an answer.
    pub unfinished: bool,
    /// What happened when it was asked in other forms, a sentence for each.
    pub other_tries: Vec<String>,
}

/// Why a contestant forfeits a game. It displays as what follows "it".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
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
    /// It could not be run at all; the text tells why.
    #[error("could not be started ({0})")]
    NotStarted(String),
    /// It wrote on and on, and gave no answer in this time.
    #[error("flooded its output (no answer in {} ms)", .0.as_millis())]
    Flooded(Duration),
}

impl Fault {
    /// A fixed word for programs to match on.
    pub fn code(&self) -> &'static str {
        match self {
            Fault::Crashed(_) => "crashed",
            Fault::Stalled(_) => "stalled",
            Fault::Answered(_) => "bad_answer",
            Fault::Illegal(..) => "illegal_move",
            Fault::NotStarted(_) => "not_started",
            Fault::Flooded(_) => "flooded",
        }
    }
}

/// This program's own player, at one level.
#[derive(Debug)]
pub struct BuiltIn {
    level: Level,
    budget: Budget,
    computer: Computer,
}

impl BuiltIn {
    /// A player that may spend `budget` on each move.
    pub fn new(level: Level, budget: Budget) -> BuiltIn {
        BuiltIn { level, budget, computer: Computer::new(level) }
    }
}

impl Contestant for BuiltIn {
    fn begin(&mut self, _: Rules) -> Result<(), Fault> {
        self.computer = Computer::new(self.level);
        Ok(())
    }

    fn answer(&mut self, game: &Game, seed: u64) -> Result<Cell, Fault> {
        let cell = self.computer.choose_move(game, &self.budget, seed);
        cell.ok_or_else(|| Fault::Answered("the game is over".to_owned()))
    }
}
