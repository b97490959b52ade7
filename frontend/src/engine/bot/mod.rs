//! The manager's end of the protocol: someone else's program as a contestant in a match.

mod connection;
mod pacing;
mod program;

use std::io;
use std::time::Duration;

use connection::Connection;
use logic::{Cancel, Cell, Game, Rules};
use middleware::matches::{Contestant, Debrief, Fault, Timing};
pub use program::Program;

use super::wire;

/// The time for a whole game, which no game reaches. Some programs take 0 to mean no time at all.
const GAME_TIME: Duration = Duration::from_millis(1_000_000_000);

/// The limits under which a bot plays.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct BotOptions {
    /// The time that it is given for a move. Zero asks for a move at once.
    pub think: Duration,
    /// How far a move may overrun before it is a stall. A busy machine must not decide games.
    pub grace: Duration,
    /// How long it may take to answer `START`.
    pub start_time: Duration,
    /// Whether its process is kept for the next game, if it understands `RESTART`.
    pub reuse: bool,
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
        BotOptions { think, grace, start_time, reuse: false }
    }
}

/// A program that speaks the Gomocup protocol.
#[derive(Debug)]
pub struct Bot {
    program: Program,
    options: BotOptions,
    stop: Cancel,
    connection: Option<Connection>,
    /// How many moves of its game it knows of.
    known: usize,
    time_left: Duration,
    last_move: Duration,
}

impl Bot {
    /// A bot that is not running yet. `stop` cuts every wait for it short.
    pub fn new(program: Program, options: BotOptions, stop: &Cancel) -> Bot {
        let (connection, known, time_left, last_move) = Default::default();
        Bot { program, options, stop: stop.clone(), connection, known, time_left, last_move }
    }

    /// Starts its process, unless one is running.
    pub(super) fn connect(&mut self) -> io::Result<()> {
        if self.connection.is_none() {
            self.connection = Some(Connection::open(&self.program, &self.stop)?);
        }
        Ok(())
    }

    fn connection(&mut self) -> Result<&mut Connection, Fault> {
        self.connect().map_err(|error| Fault::NotStarted(self.program.explain(&error)))?;
        Ok(self.connection.as_mut().expect("it has just connected"))
    }

    /// Whether the process of the last game is ready for another. If not, it is ended.
    fn restart(&mut self) -> bool {
        let Some(mut used) = self.connection.take_if(|connection| connection.started) else {
            return false;
        };
        if self.options.reuse {
            if used.confirm("RESTART", self.options.start_time).is_ok() {
                self.connection = Some(used);
                return true;
            }
            self.options.reuse = false;
        }
        used.close();
        false
    }

    fn close(&mut self) {
        if let Some(connection) = self.connection.take() {
            connection.close();
        }
    }
}

impl Contestant for Bot {
    fn launch(&mut self) {
        // `begin` tries again, and reports the failure.
        self.connect().ok();
    }

    fn begin(&mut self, rules: Rules) -> Result<(), Fault> {
        (self.known, self.time_left) = (0, GAME_TIME);
        let (options, restarted) = (self.options, self.restart());
        let connection = self.connection()?;
        if !restarted {
            connection.started = true;
            connection.confirm(&start_request(rules), options.start_time)?;
        }
        let (win, turn, game) = (rules.win(), options.think.as_millis(), GAME_TIME.as_millis());
        connection.send(&format!(
            "INFO win {win}\nINFO rule 0\nINFO timeout_turn {turn}\nINFO timeout_match {game}"
        ));
        Ok(())
    }

    fn answer(&mut self, game: &Game, _seed: u64) -> Result<Cell, Fault> {
        let position = move_request(game.moves(), self.known);
        let request = format!("INFO time_left {}\n{position}", self.time_left.as_millis());
        let within = self.options.think.saturating_add(self.options.grace);
        let mut spent = Duration::ZERO;
        let answer = self.connection()?.ask_move(&request, within, &mut spent);
        (self.known, self.last_move) = (game.moves().len() + 1, spent);
        self.time_left = self.time_left.saturating_sub(spent);
        answer
    }

    fn timing(&self) -> Option<Timing> {
        let limit = Some(self.options.think).filter(|think| !think.is_zero());
        Some(Timing::new(self.last_move, limit))
    }

    fn finish(&mut self, fault: Option<&Fault>) -> Debrief {
        let mut debrief = Debrief::default();
        if let Some((fault, connection)) = fault.zip(self.connection.as_ref()) {
            debrief.error_output = connection.error_output();
            let missed_a_request = matches!(fault, Fault::Stalled(_) | Fault::Answered(_));
            debrief.replay = missed_a_request && connection.pacing.failed();
        }
        match fault {
            None if self.options.reuse => {}
            // It is not listening, so there is no use in waiting for it to end.
            Some(Fault::Stalled(_) | Fault::Flooded(_)) => self.connection = None,
            _ => self.close(),
        }
        debrief
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.close();
    }
}

fn start_request(rules: Rules) -> String {
    match (rules.columns(), rules.rows()) {
        (width, height) if width == height => format!("START {width}"),
        (width, height) => format!("RECTSTART {width},{height}"),
    }
}

/// What a bot that knows the first `known` moves must hear. In a `BOARD`, 1 is the side to move.
fn move_request(moves: &[Cell], known: usize) -> String {
    let stone = |(index, &cell): (usize, &Cell)| {
        format!("{},{}\n", wire::write_cell(cell), 1 + (moves.len() - index) % 2)
    };
    match moves {
        [] => "BEGIN".to_owned(),
        [seen @ .., last] if seen.len() == known => format!("TURN {}", wire::write_cell(*last)),
        _ => format!("BOARD\n{}DONE", moves.iter().enumerate().map(stone).collect::<String>()),
    }
}
