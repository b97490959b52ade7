//! A bot as a contestant in a match.

use std::sync::Arc;
use std::time::Instant;

use logic::{Cancel, Cell, Game, Rules};

use super::contestant::{Contestant, Timing};
use super::waits::{Point, Waits};
use crate::program::request::MoveRequest;
use crate::program::{BotOptions, BotReport, Fault, LineKind, Miss, Program, Runner, Transcript};

/// A program that speaks the Gomocup protocol.
#[derive(Debug)]
pub(crate) struct BotContestant {
    runner: Runner,
    waits: Arc<Waits>,
    /// What is known of the fault that it has just made.
    report: Option<Box<BotReport>>,
}

impl BotContestant {
    /// A bot that is not running yet. `stop` cuts every wait for it short.
    pub(crate) fn new(
        program: Program,
        options: BotOptions,
        waits: Arc<Waits>,
        stop: &Cancel,
    ) -> BotContestant {
        // Both sides of a game share one file.
        BotContestant {
            runner: Runner::new(program, options, stop, Transcript::ROOM / 2),
            waits,
            report: None,
        }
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
        self.report = Some(miss.report);
        miss.fault
    }
}

impl Contestant for BotContestant {
    fn launch(&mut self) {
        // `begin` tries again, and reports the failure.
        self.runner.connect().ok();
    }

    fn begin(&mut self, rules: Rules) -> Result<(), Fault> {
        let (wait, asked) = (self.waits.at(Point::Start), Instant::now());
        self.runner.options.start_time = wait;
        self.restart(rules);
        let started = self.runner.start(rules);
        match &started {
            Ok(()) => self.waits.answered(Point::Start, asked.elapsed()),
            Err(_) => self.waits.hung(Point::Start, asked.elapsed()),
        }
        started.map_err(|miss| self.charge(miss))
    }

    fn answer(&mut self, game: &Game, _seed: u64) -> Result<Cell, Fault> {
        let known = self.runner.connection.as_ref().map_or(0, |connection| connection.known);
        let request = MoveRequest::in_game(game.moves(), known);
        let point = Point::Move(game.moves().len());
        let answer = self.runner.ask(game, &request, self.waits.at(point));
        match &answer {
            Ok(_) => self.waits.answered(point, self.runner.last_move),
            Err(_) => self.waits.hung(point, self.runner.last_move),
        }
        answer.map_err(|miss| self.charge(miss))
    }

    fn timing(&self) -> Option<Timing> {
        let limit = Some(self.runner.options.think).filter(|think| !think.is_zero());
        Some(Timing::new(self.runner.last_move, limit))
    }

    fn finish(&mut self, fault: Option<&Fault>) -> BotReport {
        let runner = &mut self.runner;
        let mut report = *self.report.take().unwrap_or_default();
        if let (Some(Fault::Stalled(_) | Fault::Answered(_)), Some(connection)) =
            (fault, &runner.connection)
            && !runner.program.is_function()
        {
            report.replay = connection.pacing.failed();
        }
        report.replay |= std::mem::take(&mut runner.needs_replay);
        if report.replay {
            runner.recorder.add(LineKind::Remark, "the way that it was asked may be to blame");
        }
        if fault.is_some() || !runner.options.reuse {
            runner.close();
        }
        report.form = runner.unusual_form();
        report.transcript = runner.recorder.take();
        report
    }
}
