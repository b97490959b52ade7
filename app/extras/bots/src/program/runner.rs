//! The one way in which a bot is run, for a match and for a check.

use std::time::{Duration, Instant};

use logic::{Cancel, Cell, Game, Mark, MoveError, Rules};

use super::connection::Connection;
use super::forms::RequestKind;
use super::pacing::PausePolicy;
use super::request::{self, GAME_TIME, MoveRequest};
use super::{Call, Diagnosis, Fault, LineKind, Miss, MissKind, Program, Recorder};

/// The limits under which a bot plays.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BotOptions {
    /// The time that it is given for a move. Zero asks for a move at once.
    pub(crate) think: Duration,
    /// How long it may take to answer `START`.
    pub(crate) start_time: Duration,
    /// Whether its process is kept for the next game, if it understands `RESTART`.
    pub(crate) reuse: bool,
    /// Whether a transcript is kept of all that it is sent and writes.
    pub(crate) log: bool,
}

/// Starts a bot's process whenever it needs one, and finds the form that the bot understands.
#[derive(Debug)]
pub(crate) struct Runner {
    pub(crate) program: Program,
    pub(crate) options: BotOptions,
    pub(crate) recorder: Recorder,
    pub(crate) connection: Option<Connection>,
    pub(crate) pause: PausePolicy,
    /// What the last request for a move took.
    pub(crate) last_move: Duration,
    /// What its last answer to `START` took.
    pub(crate) last_start: Duration,
    /// The form was changed in the middle of a game, which has to be played again.
    pub(crate) needs_replay: bool,
    stop: Cancel,
    time_left: Duration,
}

impl Runner {
    /// With `options.log`, each transcript keeps `room` bytes of the bot's stray output.
    pub(crate) fn new(program: Program, options: BotOptions, stop: &Cancel, room: usize) -> Runner {
        Runner {
            program,
            options,
            recorder: if options.log { Recorder::new(room) } else { Recorder::default() },
            connection: None,
            pause: PausePolicy::UnlessInstant,
            last_move: Duration::ZERO,
            last_start: Duration::ZERO,
            needs_replay: false,
            stop: stop.clone(),
            time_left: GAME_TIME,
        }
    }

    /// Its process, which is started unless one is running.
    pub(crate) fn connect(&mut self) -> Result<&mut Connection, Fault> {
        let connection = match self.connection.take() {
            Some(running) => running,
            None => Connection::open(&self.program, &self.stop, &self.recorder)?,
        };
        let connection = self.connection.insert(connection);
        connection.pause = self.pause;
        Ok(connection)
    }

    /// Gets a process ready for a game, unless one is.
    pub(crate) fn start(&mut self, rules: Rules) -> Result<(), Miss> {
        self.in_each_form(rules, RequestKind::Start, |runner| runner.ready(rules))
    }

    /// Asks the running process for a new game, by `START` or `RESTART`.
    pub(crate) fn new_game(
        &mut self,
        request: &str,
        rules: Rules,
        within: Duration,
    ) -> Result<(), Fault> {
        self.time_left = GAME_TIME;
        let think = self.options.think;
        let connection = self.connect()?;
        connection.new_game(request, within)?;
        connection.send(&request::settings(rules, think, connection.form));
        Ok(())
    }

    /// Its move, if that is legal.
    pub(crate) fn ask(
        &mut self,
        game: &Game,
        request: &MoveRequest,
        within: Duration,
    ) -> Result<Cell, Miss> {
        let answer = self.in_each_form(game.rules(), request.kind, |runner| {
            runner.last_move = Duration::ZERO;
            runner.ready(game.rules())?;
            let time_left = runner.time_left.as_millis();
            let lines = format!("INFO time_left {time_left}\n{}", request.lines);
            let form = runner.connect()?.form;
            let is_on_trial = runner.program.forms().is_on_trial(form, request.kind);
            let (connection, mut spent) = (runner.connect()?, Duration::ZERO);
            if is_on_trial {
                // A failure would change the form, so hurry must not be what causes it.
                connection.pause = PausePolicy::Always;
            }
            let answer = connection.ask_move(&lines, within, &mut spent, request.is_answer);
            if answer.is_ok() {
                connection.known = game.moves().len() + 1;
            }
            (runner.last_move, runner.time_left) = (spent, runner.time_left.saturating_sub(spent));
            Ok((answer?, form))
        });
        let (cell, form) = answer.map_err(|miss| self.look_at_info(miss, game, request, within))?;
        let side = Mark::after(game.moves().len());
        if let Err(why) = game.check_move(side, cell) {
            let mut miss = self.miss(Fault::Illegal(cell, why.into()));
            if let Some(exchange) = &mut miss.report.exchange
                && why == MoveError::Taken(side)
            {
                exchange.diagnosis = Some(Diagnosis::OwnCell);
            }
            return Err(miss);
        }
        self.program.forms().worked(form, request.kind);
        Ok(cell)
    }

    /// For a function, its last call.
    pub(crate) fn last_call(&self) -> Option<Call> {
        self.connection.as_ref()?.call().cloned()
    }

    /// `INFO` lines take no answer, so a bot that fails on one seems to fail at the next request.
    /// If it has never moved, it is asked once without them, to tell the two apart.
    fn look_at_info(
        &self,
        mut miss: Miss,
        game: &Game,
        request: &MoveRequest,
        within: Duration,
    ) -> Miss {
        let answers_without = || {
            let mut connection = Connection::open(&self.program, &self.stop, &self.recorder)?;
            self.recorder
                .add(LineKind::Remark, "asking with no INFO line, to see if those are the cause");
            connection.new_game(&request::start(game.rules()), self.options.start_time)?;
            connection.ask_move(&request.lines, within, &mut Duration::default(), request.is_answer)
        };
        let is_suspect = || !self.program.history.has_moved() && answers_without().is_ok();
        if matches!(miss.kind, MissKind::Crash | MissKind::Refusal)
            && !self.program.is_function()
            && *self.program.fails_on_info.get_or_init(is_suspect)
            && let Some(exchange) = &mut miss.report.exchange
        {
            "INFO".clone_into(&mut exchange.sent);
            exchange.diagnosis = Some(Diagnosis::FailsOnInfo);
        }
        miss
    }

    /// A fault at the last request, with what is known about it.
    pub(crate) fn miss(&mut self, fault: Fault) -> Miss {
        match &mut self.connection {
            Some(connection) => connection.miss(fault),
            None => {
                self.recorder.add(LineKind::Remark, &format!("it {fault}"));
                Miss { fault, kind: MissKind::NoStart, report: Box::default() }
            }
        }
    }

    /// The form in which it plays, in words, unless that is the protocol's own.
    pub(crate) fn unusual_form(&self) -> Option<String> {
        self.program.forms().unusual().map(|form| form.to_string())
    }

    /// Ends its process, if one is running, and gives that time to end by itself.
    pub(crate) fn close(&mut self) {
        if let Some(connection) = self.connection.take() {
            connection.close();
        }
    }

    fn ready(&mut self, rules: Rules) -> Result<(), Fault> {
        if !self.connect()?.started {
            let asked = Instant::now();
            self.new_game(&request::start(rules), rules, self.options.start_time)?;
            self.last_start = asked.elapsed();
        }
        Ok(())
    }

    /// Repeats `step` with a new process, for as long as the form may be to blame for its failure.
    fn in_each_form<T>(
        &mut self,
        rules: Rules,
        request: RequestKind,
        mut step: impl FnMut(&mut Runner) -> Result<T, Fault>,
    ) -> Result<T, Miss> {
        loop {
            let miss = match step(self) {
                Ok(done) => return Ok(done),
                Err(fault) => self.miss(fault),
            };
            let (form, is_under_way) = match &self.connection {
                Some(tried) if !self.stop.is_cancelled() => (tried.form, tried.known > 0),
                _ => return Err(miss),
            };
            let charged = self.program.forms().failed(form, request, rules, miss.clone());
            if charged.is_none() || form != self.program.forms().current() {
                self.connection = None;
            }
            match charged {
                Some(miss) => return Err(miss),
                // A new process could learn the moves so far only by `BOARD`, which not all know.
                None if is_under_way => {
                    self.needs_replay = true;
                    return Err(miss);
                }
                None => {}
            }
        }
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.close();
    }
}
