//! The manager's end of the protocol: someone else's program as a contestant in a match, or as a
//! candidate in a check.

mod connection;
mod examinee;
mod forms;
mod launch;
mod pacing;
mod program;
mod request;
mod runner;

use std::io;
use std::time::Duration;

use crate::matches::{Contestant, Debrief, Fault, LineKind, Miss, Timing, Transcript};
pub use examinee::Examinee;
use logic::{Cancel, Cell, Game, Rules};
pub use program::Program;
use request::MoveRequest;
use runner::Runner;

/// The limits under which a bot plays.
#[derive(Clone, Copy, Debug)]
pub struct BotOptions {
    /// The time that it is given for a move. Zero asks for a move at once.
    pub think: Duration,
    /// How far a move may overrun before it is a stall. A busy machine must not decide games.
    pub grace: Duration,
    /// How long it may take to answer `START`.
    pub start_time: Duration,
    /// Whether its process is kept for the next game, if it understands `RESTART`.
    pub reuse: bool,
    /// Whether a transcript is kept of all that it is sent and writes.
    pub log: bool,
}

impl BotOptions {
    /// The default [`grace`](Self::grace), in milliseconds.
    pub const GRACE_MS: u32 = 1_000;

    /// The default [`start_time`](Self::start_time), in milliseconds.
    pub const START_TIME_MS: u32 = 10_000;

    /// The default limits, and a fresh process for each game.
    pub fn new(think: Duration) -> BotOptions {
        let [grace, start_time] =
            [Self::GRACE_MS, Self::START_TIME_MS].map(|ms| Duration::from_millis(ms.into()));
        BotOptions { think, grace, start_time, reuse: false, log: false }
    }
}

/// A program that speaks the Gomocup protocol.
#[derive(Debug)]
pub struct Bot {
    runner: Runner,
    /// What is known of the fault that it has just made.
    debrief: Option<Box<Debrief>>,
}

impl Bot {
    /// A bot that is not running yet. `stop` cuts every wait for it short.
    pub fn new(program: Program, options: BotOptions, stop: &Cancel) -> Bot {
        // Both sides of a game share one file.
        Bot { runner: Runner::new(program, options, stop, Transcript::ROOM / 2), debrief: None }
    }

    /// Starts its process, unless one is running.
    pub(super) fn connect(&mut self) -> io::Result<()> {
        self.runner.connect().map(drop)
    }

    /// Makes the process of the last game ready for another, or else ends it.
    fn restart(&mut self, rules: Rules) {
        let runner = &mut self.runner;
        if runner.connection.as_ref().is_some_and(|connection| connection.started) {
            let BotOptions { reuse, start_time, .. } = runner.options;
            runner.options.reuse = reuse && runner.new_game("RESTART", rules, start_time).is_ok();
            if !runner.options.reuse {
                runner.close();
            }
        }
    }

    fn charge(&mut self, miss: Miss) -> Fault {
        self.debrief = Some(miss.debrief);
        miss.fault
    }
}

impl Contestant for Bot {
    fn launch(&mut self) {
        // `begin` tries again, and reports the failure.
        self.connect().ok();
    }

    fn begin(&mut self, rules: Rules) -> Result<(), Fault> {
        self.restart(rules);
        self.runner.start(rules).map_err(|miss| self.charge(miss))
    }

    fn answer(&mut self, game: &Game, _seed: u64) -> Result<Cell, Fault> {
        let known = self.runner.connection.as_ref().map_or(0, |connection| connection.known);
        let request = MoveRequest::in_game(game.moves(), known);
        let within = self.runner.options.think.saturating_add(self.runner.options.grace);
        self.runner.ask(game, &request, within).map_err(|miss| self.charge(miss))
    }

    fn timing(&self) -> Option<Timing> {
        let limit = Some(self.runner.options.think).filter(|think| !think.is_zero());
        Some(Timing::new(self.runner.last_move, limit))
    }

    fn finish(&mut self, fault: Option<&Fault>) -> Debrief {
        let runner = &mut self.runner;
        let mut debrief = match (self.debrief.take(), fault) {
            (Some(debrief), _) => *debrief,
            // Only the referee knows of an illegal move.
            (None, Some(fault)) => *runner.miss(fault.clone()).debrief,
            (None, None) => Debrief::default(),
        };
        if let (Some(Fault::Stalled(_) | Fault::Answered(_)), Some(connection)) =
            (fault, &runner.connection)
        {
            debrief.replay = connection.pacing.failed();
        }
        debrief.replay |= std::mem::take(&mut runner.needs_replay);
        if debrief.replay {
            runner.recorder.add(LineKind::Remark, "the way that it was asked may be to blame");
        }
        if fault.is_some() || !runner.options.reuse {
            runner.close();
        }
        debrief.form = runner.unusual_form();
        debrief.transcript = runner.recorder.take();
        debrief
    }
}
