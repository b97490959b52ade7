//! A bot as a candidate in a check: one process answers position after position.
//!
//! That is only fair to a bot that forgets each position when the next one comes. The protocol
//! does not ask that of it, so it is first put on trial. It passes by playing on cells that earlier
//! positions had filled. If it fails after another position and succeeds alone, it is cleared more
//! thoroughly between positions, and none of its answers so far counts.

use std::collections::HashSet;
use std::time::Duration;

use logic::{Cancel, Cell, Game};

use super::candidate::{Candidate, Reply, RunSummary};
use crate::program::request::{self, MoveRequest};
use crate::program::{
    BotOptions, Call, LineKind, Miss, MissKind, PausePolicy, Program, Runner, Transcript,
};

/// What a bot is told that it has for a move, so that one which uses all its time finishes.
const TOLD_TIME: Duration = Duration::from_millis(100);

/// The least time that a bot gets to start.
const START_TIME: Duration = Duration::from_secs(10);

/// The wait for an answer that will not count against the bot, beyond a few of its slowest moves.
const SHORT_WAIT: Duration = Duration::from_secs(2);

/// The trial is passed by playing on this many different cells that had been filled.
const CELLS_TO_PASS: usize = 3;

/// It also ends once this many failures have been repeated alone: they are the bot's own.
const MOST_REPEATS: usize = 10;

/// What is done between two positions, the quickest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reset {
    Nothing,
    Restart,
    Start,
    NewProcess,
}

/// A program that speaks the Gomocup protocol, as a candidate in an exam.
#[derive(Debug)]
pub(crate) struct BotCandidate {
    runner: Runner,
    wait: Duration,
    reset: Reset,
    /// The cells that have been filled in any position that the running process has seen.
    filled: HashSet<Cell>,
    /// The cells that it has played on since, which shows that it had emptied them.
    emptied: HashSet<Cell>,
    repeats: usize,
    /// It has missed a request that came just after its answer.
    needs_pause: bool,
    longest: Duration,
    /// The last reply of the running process was no legal move.
    has_just_failed: bool,
    last_call: Option<Call>,
}

impl BotCandidate {
    /// A bot that is not running yet, and may take `wait` over an answer. With `log`, a transcript
    /// is kept. `stop` cuts every wait for it short.
    pub(crate) fn new(program: Program, wait: Duration, log: bool, stop: &Cancel) -> BotCandidate {
        // A bot may work out the whole game before it says OK.
        let options =
            BotOptions { think: TOLD_TIME, start_time: START_TIME.max(wait), reuse: true, log };
        BotCandidate {
            runner: Runner::new(program, options, stop, Transcript::ROOM),
            wait,
            reset: Reset::Nothing,
            filled: HashSet::new(),
            emptied: HashSet::new(),
            repeats: 0,
            needs_pause: false,
            longest: Duration::ZERO,
            has_just_failed: false,
            last_call: None,
        }
    }

    fn is_on_trial(&self) -> bool {
        // A function is given the whole board each time.
        !self.runner.program.is_function()
            && self.reset != Reset::NewProcess
            && self.emptied.len() < CELLS_TO_PASS
            && self.repeats < MOST_REPEATS
    }

    fn short_wait(&self) -> Duration {
        self.wait.min(SHORT_WAIT + 4 * self.longest)
    }

    /// A wrong form or an old mark often shows as a silence, so the wait is short at first. A
    /// failure counts only once a new process has had the whole time.
    fn reply_on_trial(&mut self, game: &Game) -> Reply {
        let follows_another = !self.filled.is_empty();
        let is_first = self.repeats == 0 && self.longest.is_zero();
        let wait = if follows_another || is_first { self.short_wait() } else { self.wait };
        let miss = match self.ask(game, wait, PausePolicy::Always) {
            Err(miss) if miss.kind != MissKind::NoStart => miss,
            answer => return Reply::Answer(answer),
        };
        let was_cut_short = miss.kind == MissKind::Silence && wait < self.wait;
        if !follows_another && !was_cut_short {
            return Reply::Answer(Err(miss));
        }
        if was_cut_short {
            self.runner.program.forms().start_over();
        }
        self.repeats += 1;
        let mut alone = self.ask_alone(game);
        let was_only_slow = was_cut_short && self.runner.last_move > wait / 2;
        if alone.is_ok() && follows_another && !was_only_slow {
            // A bot that plays any cell at random is legal now and then, but seldom twice.
            alone = self.ask_alone(game);
            if alone.is_ok() {
                self.reset_harder();
                return Reply::StartOver;
            }
        }
        Reply::Answer(alone)
    }

    fn ask_alone(&mut self, game: &Game) -> Result<Cell, Miss> {
        self.end_process("asking a new process again");
        self.ask(game, self.wait, PausePolicy::Always)
    }

    /// A silence counts only if the request did not come just after an answer.
    fn answer_after_trial(&mut self, game: &Game) -> Result<Cell, Miss> {
        if !self.needs_pause && !self.runner.program.is_function() {
            match self.ask(game, self.wait, PausePolicy::Never) {
                Err(miss) if miss.kind == MissKind::Silence => {}
                answer => return answer,
            }
        }
        let answer = self.ask(game, self.wait, PausePolicy::Always);
        self.needs_pause |= answer.is_ok();
        answer
    }

    /// A process may die of its last position, just after it has answered. So a crash counts only
    /// in a new process; but on trial, one that follows a legal move is a sign of old marks.
    fn ask(&mut self, game: &Game, within: Duration, pause: PausePolicy) -> Result<Cell, Miss> {
        let may_be_dying = self.has_just_failed || !self.filled.is_empty() && !self.is_on_trial();
        match self.ask_once(game, within, pause) {
            Err(miss) if miss.kind == MissKind::Crash && may_be_dying => {
                self.ask_once(game, within, pause)
            }
            answer => answer,
        }
    }

    fn ask_once(
        &mut self,
        game: &Game,
        within: Duration,
        pause: PausePolicy,
    ) -> Result<Cell, Miss> {
        self.runner.pause = pause;
        if let Some(connection) = &mut self.runner.connection {
            connection.clear_errors();
        }
        let answer = self.runner.ask(game, &MoveRequest::in_exam(game.moves()), within);
        self.last_call = self.runner.last_call();
        self.has_just_failed = answer.is_err();
        self.filled.extend(game.moves());
        match &answer {
            Ok(cell) => {
                self.longest = self.longest.max(self.runner.last_move).max(self.runner.last_start);
                if !self.filled.insert(*cell) {
                    self.emptied.insert(*cell);
                }
            }
            Err(miss) if miss.kind == MissKind::Refusal && self.runner.connection.is_some() => {}
            Err(_) => self.end_process("ending its process"),
        }
        answer
    }

    /// Makes the running process forget its last position, or else ends it.
    fn clear(&mut self, game: &Game) {
        let request = match self.reset {
            _ if self.filled.is_empty() => return,
            Reset::Nothing => return,
            Reset::Restart => "RESTART".to_owned(),
            Reset::Start => request::start(game.rules()),
            Reset::NewProcess => return self.end_process("ending its process"),
        };
        if self.runner.new_game(&request, game.rules(), self.short_wait()).is_err() {
            if self.is_on_trial() {
                self.reset_harder();
            } else {
                self.end_process("ending its process, which did not say OK");
            }
        }
    }

    fn reset_harder(&mut self) {
        self.reset = match self.reset {
            Reset::Nothing => Reset::Restart,
            Reset::Restart => Reset::Start,
            Reset::Start | Reset::NewProcess => Reset::NewProcess,
        };
        self.emptied.clear();
        self.repeats = 0;
        self.end_process("it does not forget its last position; trying another way to clear it");
    }

    fn end_process(&mut self, why: &str) {
        self.runner.connection = None;
        self.runner.recorder.add(LineKind::Remark, why);
        self.filled.clear();
        self.has_just_failed = false;
    }
}

impl Candidate for BotCandidate {
    fn reply(&mut self, game: &Game, _seed: u64) -> Reply {
        self.clear(game);
        if self.is_on_trial() {
            self.reply_on_trial(game)
        } else {
            Reply::Answer(self.answer_after_trial(game))
        }
    }

    fn last_call(&self) -> Option<Call> {
        self.last_call.clone()
    }

    fn finish(&mut self) -> RunSummary {
        self.runner.close();
        RunSummary {
            form: self.runner.unusual_form(),
            reset: match self.reset {
                Reset::Nothing => None,
                Reset::Restart => Some("sent RESTART"),
                Reset::Start => Some("sent START"),
                Reset::NewProcess => Some("started afresh"),
            },
            transcript: self.runner.recorder.take(),
        }
    }
}
