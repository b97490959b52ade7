//! One process of a bot: requests go out, and an answer or a fault comes back.

use std::io;
use std::time::{Duration, Instant};

use logic::{Cancel, Cell};
use middleware::matches::Fault;

use super::Program;
use super::pacing::Pacing;
use crate::engine::process::{Process, Silence};
use crate::engine::wire;

/// A bot that writes more than this for one request, and no answer, has flooded its output.
const FLOOD_BYTES: usize = 256 * 1024;

#[derive(Debug)]
pub(super) struct Connection {
    process: Process,
    pub(super) pacing: Pacing,
    /// It has been given a board before.
    pub(super) started: bool,
}

impl Connection {
    pub(super) fn open(program: &Program, stop: &Cancel) -> io::Result<Connection> {
        let process = Process::start(program.command()?, stop)?;
        Ok(Connection { process, pacing: Pacing::new(program.history.clone()), started: false })
    }

    /// Sends lines that take no answer, ending each as the protocol does.
    pub(super) fn send(&mut self, lines: &str) {
        self.process.write(&format!("{}\r\n", lines.replace('\n', "\r\n")));
    }

    /// Sends a request that must be answered with `OK`.
    pub(super) fn confirm(&mut self, request: &str, within: Duration) -> Result<(), Fault> {
        let is_answer = |word: &str, line: &str| {
            matches!(word, "OK" | "ERROR" | "UNKNOWN") || wire::read_cell(line).is_some()
        };
        let answer = self.ask(request, within, &mut Duration::default(), is_answer)?;
        if wire::split(&answer).0 == "OK" { Ok(()) } else { Err(Fault::Answered(answer)) }
    }

    /// Sends a request for a move, and adds the time that the bot takes to `spent`.
    pub(super) fn ask_move(
        &mut self,
        request: &str,
        within: Duration,
        spent: &mut Duration,
    ) -> Result<Cell, Fault> {
        let mut answer = self.ask(request, within, spent, answers_a_move)?;
        let (word, rest) = wire::split(&answer);
        if let Some(cell) = wire::read_cell(rest).filter(|_| word == "SUGGEST") {
            let request = format!("PLAY {}", wire::write_cell(cell));
            answer = self.ask(&request, within, spent, answers_a_move)?;
        }
        let cell = wire::read_cell(&answer).ok_or(Fault::Answered(answer))?;
        self.pacing.moved(*spent);
        Ok(cell)
    }

    /// The last lines of its error output.
    pub(super) fn error_output(&self) -> Vec<String> {
        self.process.last_errors().cloned().collect()
    }

    /// Tells the bot to end, and gives it time to. Merely dropping the connection kills it.
    pub(super) fn close(mut self) {
        self.send("END");
        self.process.let_end();
    }

    /// Real programs let stray text into their output, so it is held against one only when no
    /// answer follows before `spent` reaches `within`.
    fn ask(
        &mut self,
        request: &str,
        within: Duration,
        spent: &mut Duration,
        is_answer: fn(&str, &str) -> bool,
    ) -> Result<String, Fault> {
        self.pacing.before_request();
        let asked = Instant::now();
        self.send(request);
        let mut stray = None;
        let answer = self.process.read(within.saturating_sub(*spent), |line| {
            match wire::split(&line).0.as_str() {
                "MESSAGE" | "DEBUG" => {}
                word if is_answer(word, &line) => return Some(line),
                _ => stray = Some(line),
            }
            None
        });
        *spent += asked.elapsed();
        self.pacing.answered();
        answer.map_err(|silence| match silence {
            Silence::Closed => Fault::Crashed(self.cause_of_crash()),
            Silence::TimedOut { bytes } if bytes > FLOOD_BYTES => Fault::Flooded(within),
            Silence::TimedOut { .. } => stray.map_or(Fault::Stalled(within), Fault::Answered),
        })
    }

    /// Its exit status and its last error. A stack trace's lines are indented, and are no error.
    fn cause_of_crash(&mut self) -> String {
        let status = self.process.exit_status();
        let status = status.map_or("it closed its output".to_owned(), |status| status.to_string());
        let error = self.process.last_errors().rfind(|line| !line.starts_with([' ', '\t']));
        match error.or(self.process.last_errors().next_back()) {
            Some(error) => format!("{status}; {}", error.trim()),
            None => status,
        }
    }
}

/// Some bots reply to an `INFO` line, though none should: with `OK`, `UNKNOWN` or
/// `ERROR Unknown command`. That is no answer to the request which follows it.
fn answers_a_move(word: &str, line: &str) -> bool {
    match word {
        "SUGGEST" => true,
        "ERROR" => !line.to_ascii_lowercase().contains("unknown"),
        _ => wire::read_cell(line).is_some(),
    }
}
