//! One process of a bot: requests go out, and an answer or a fault comes back.

use std::sync::Arc;
use std::time::{Duration, Instant};

use logic::{Cancel, Cell};

use super::forms::Form;
use super::pacing::{Pacing, PausePolicy};
use super::{
    BotReport, Call, Diagnosis, Exchange, Fault, Launch, LineKind, Miss, MissKind, Program,
    Recorder,
};
use crate::process::{Process, Silence};
use crate::protocol;

/// A bot that writes more than this for one request, and no answer, has flooded its output.
const FLOOD_BYTES: usize = 256 * 1024;

/// How many of its last lines of error output are shown.
const SHOWN_ERRORS: usize = 12;

/// Whether a line, whose first word is given in capitals, answers a request.
pub(crate) type IsAnswer = fn(word: &str, line: &str) -> bool;

#[derive(Debug)]
pub(crate) struct Connection {
    process: Process,
    launch: Arc<Launch>,
    recorder: Recorder,
    /// The last request, and what has come of it.
    exchange: Exchange,
    pub(crate) form: Form,
    pub(crate) pacing: Pacing,
    pub(crate) pause: PausePolicy,
    /// It has accepted a board.
    pub(crate) started: bool,
    /// How many moves of its game it knows of.
    pub(crate) known: usize,
    /// The time for the last request ran out.
    pub(crate) timed_out: bool,
}

impl Connection {
    pub(crate) fn open(
        program: &Program,
        stop: &Cancel,
        recorder: &Recorder,
    ) -> Result<Connection, Fault> {
        let launch = program.launch.clone().map_err(Fault::NotStarted)?;
        let process = launch.start(stop, recorder).map_err(Fault::NotStarted)?;
        let form = program.forms().current();
        recorder.add(LineKind::Remark, &format!("started, and spoken to with {form}"));
        Ok(Connection {
            process,
            launch,
            recorder: recorder.clone(),
            exchange: Exchange::default(),
            form,
            pacing: Pacing::new(program.history.clone()),
            pause: PausePolicy::UnlessInstant,
            started: false,
            known: 0,
            timed_out: false,
        })
    }

    /// Sends lines that take no answer.
    pub(crate) fn send(&mut self, lines: &str) {
        self.recorder.add(LineKind::Sent, lines);
        let end = self.form.line_end;
        self.process.write(&(lines.replace('\n', end) + end));
    }

    /// Sends a request for a new game, which must be answered with `OK`.
    pub(crate) fn new_game(&mut self, request: &str, within: Duration) -> Result<(), Fault> {
        let is_answer = |word: &str, line: &str| {
            matches!(word, "OK" | "ERROR" | "UNKNOWN") || protocol::read_cell(line).is_some()
        };
        let answer = self.ask(request, within, &mut Duration::default(), is_answer)?;
        if protocol::split(&answer).0 != "OK" {
            return Err(Fault::Answered(answer));
        }
        (self.started, self.known) = (true, 0);
        Ok(())
    }

    /// Sends a request for a move, and adds the time that the bot takes to `spent`.
    pub(crate) fn ask_move(
        &mut self,
        request: &str,
        within: Duration,
        spent: &mut Duration,
        is_answer: IsAnswer,
    ) -> Result<Cell, Fault> {
        let mut answer = self.ask(request, within, spent, is_answer)?;
        let (word, rest) = protocol::split(&answer);
        if let Some(cell) = protocol::read_cell(rest).filter(|_| word == "SUGGEST") {
            let request = format!("PLAY {}", protocol::write_cell(cell));
            answer = self.ask(&request, within, spent, is_answer)?;
        }
        let cell = protocol::read_cell(&answer).ok_or(Fault::Answered(answer))?;
        self.pacing.moved(*spent);
        Ok(cell)
    }

    /// A fault at the last request, with all that could help the bot's author to find it.
    pub(crate) fn miss(&mut self, fault: Fault) -> Miss {
        self.process.catch_up();
        let kind = match fault {
            _ if !self.started => MissKind::NoStart,
            _ if self.timed_out => MissKind::Silence,
            Fault::Crashed(_) => MissKind::Crash,
            _ => MissKind::Refusal,
        };
        let fault = match (&self.exchange.call, &self.launch.suspicion) {
            (Some(call), _) => call.reword(fault, self.started),
            (None, Some(suspicion)) if !self.started => {
                Fault::NotStarted(format!("as a bot it {fault}, and {suspicion}"))
            }
            _ => fault,
        };
        self.recorder.add(LineKind::Remark, &format!("it {fault}"));
        let mut errors: Vec<String> =
            self.process.last_errors().map(|line| self.launch.shortened(line)).collect();
        let mut exchange = self.exchange.clone();
        let crash = if let Fault::Crashed(how) = &fault { Some(how) } else { None };
        let mut said = errors.iter().chain(&self.exchange.received).chain(crash);
        if let Some(sandbox) = &self.launch.sandbox
            && said.any(|line| sandbox.explains(line))
        {
            exchange.diagnosis = Some(Diagnosis::Confined);
        }
        errors.drain(..errors.len().saturating_sub(SHOWN_ERRORS));
        let report =
            BotReport { error_output: errors, exchange: Some(exchange), ..BotReport::default() };
        Miss { fault, kind, report: Box::new(report) }
    }

    /// For a function, its last call.
    pub(crate) fn call(&self) -> Option<&Call> {
        self.exchange.call.as_ref()
    }

    /// What it has written to its error output so far has nothing to do with the next request.
    pub(crate) fn clear_errors(&mut self) {
        self.process.clear_errors();
    }

    /// Tells the bot to end, and gives it time to. Merely dropping the connection kills it.
    pub(crate) fn close(mut self) {
        // If it is not listening, there is no use in waiting.
        if !self.timed_out {
            self.send("END");
            self.process.let_end();
        }
    }

    /// Real programs let stray text into their output, so it is held against one only when no
    /// answer follows before `spent` reaches `within`.
    fn ask(
        &mut self,
        request: &str,
        within: Duration,
        spent: &mut Duration,
        is_answer: IsAnswer,
    ) -> Result<String, Fault> {
        // Our adapter drops no request.
        self.pacing.before_request(if self.launch.is_function {
            PausePolicy::Never
        } else {
            self.pause
        });
        self.exchange.call = self.launch.is_function.then(Call::default);
        let asked = Instant::now();
        self.send(request);
        let (mut stray, mut message) = (None, None);
        let answer = self.process.read(within.saturating_sub(*spent), |line| {
            let (word, rest) = protocol::split(&line);
            if is_answer(&word, &line) || self.launch.is_function && word == "ERROR" {
                self.recorder.add(LineKind::Answer, &line);
                return Some(self.launch.shortened(&line));
            }
            self.recorder.add(LineKind::Stray, &line);
            match (&mut self.exchange.call, word.as_str()) {
                (Some(call), _) => call.note(&word, rest),
                (None, "MESSAGE" | "DEBUG") => message = Some(line),
                _ => stray = Some(line),
            }
            None
        });
        *spent += asked.elapsed();
        self.pacing.answered();
        self.timed_out = matches!(answer, Err(Silence::TimedOut { .. }));
        request.rsplit('\n').next().unwrap_or(request).clone_into(&mut self.exchange.sent);
        self.exchange.received = answer.as_ref().ok().or(stray.as_ref()).cloned().or(message);
        self.exchange.unfinished = false;
        answer.map_err(|silence| match silence {
            Silence::Closed => Fault::Crashed(self.cause_of_crash()),
            Silence::TimedOut { bytes } if bytes > FLOOD_BYTES => Fault::Flooded(within),
            Silence::TimedOut { .. } => {
                if let Some(line) = self.process.unfinished_line() {
                    self.recorder.add(LineKind::Stray, &line);
                    (self.exchange.received, self.exchange.unfinished) = (Some(line), true);
                }
                stray.map_or(Fault::Stalled(within), Fault::Answered)
            }
        })
    }

    /// Its exit status and its last error. A stack trace's lines are indented, and are no error.
    fn cause_of_crash(&mut self) -> String {
        let status = self.process.exit_status();
        let status = status.map_or("it closed its output".to_owned(), |status| status.to_string());
        let error = self.process.last_errors().rfind(|line| !line.starts_with([' ', '\t']));
        match error.or(self.process.last_errors().next_back()) {
            Some(error) => format!("{status}; {}", self.launch.shortened(error.trim())),
            None => status,
        }
    }
}
