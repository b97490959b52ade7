//! The manager's end of the protocol: someone else's program as a contestant in a match.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use logic::{Cell, Game, Rules};
use middleware::matches::{Contestant, Fault};

use super::process::{Process, Silence};
use super::wire;

/// How long a program may take to start.
const TIME_TO_START: Duration = Duration::from_secs(10);

/// How far a move may overrun before it counts as a stall. A busy machine must not decide games.
const GRACE: Duration = Duration::from_secs(1);

/// The least time between a program's answer and the next request. Some print their move a moment
/// before they listen again, and drop whatever comes in between.
const BREATH: Duration = Duration::from_millis(20);

/// The time for a whole game, which has no limit. Some programs take 0 to mean no time at all.
const ENDLESS_MS: u32 = 1_000_000_000;

/// A program that speaks the Gomocup protocol. Each game has a fresh process.
#[derive(Debug)]
pub struct Bot {
    program: PathBuf,
    think: Duration,
    process: Process,
    /// How many moves of its game the process knows of; `None` until it has been given a game.
    known: Option<usize>,
}

impl Bot {
    /// Runs `program`, to think for `think` on each move. It fails if that cannot be run at all.
    pub fn start(program: &Path, think: Duration) -> io::Result<Bot> {
        Ok(Bot {
            program: program.to_owned(),
            think,
            process: Process::start(program)?,
            known: None,
        })
    }

    /// Real programs let stray text into their output, so it is held against one only when no
    /// answer follows.
    fn ask(&mut self, request: &str, within: Duration) -> Result<String, Fault> {
        self.process.pause_after_last_line(BREATH);
        self.process.say(request);
        let mut stray = None;
        let heard = self.process.hear(within, |line| match wire::split(line).0.as_str() {
            "OK" | "ERROR" | "UNKNOWN" => true,
            "MESSAGE" | "DEBUG" => false,
            _ if wire::read_cell(line).is_some() => true,
            _ => {
                stray = Some(line.to_owned());
                false
            }
        });
        heard.map_err(|silence| match silence {
            Silence::TooLate => stray.map_or(Fault::Stalled(within), Fault::Answered),
            Silence::Closed => Fault::Crashed(self.process.cause_of_death()),
        })
    }
}

impl Contestant for Bot {
    fn begin(&mut self, rules: Rules) -> Result<(), Fault> {
        if self.known.replace(0).is_some() {
            self.process.say("END");
            let process = Process::start(&self.program);
            self.process = process.map_err(|error| Fault::Crashed(error.to_string()))?;
        }
        let request = match (rules.columns(), rules.rows()) {
            (width, height) if width == height => format!("START {width}"),
            (width, height) => format!("RECTSTART {width},{height}"),
        };
        let answer = self.ask(&request, TIME_TO_START)?;
        if wire::split(&answer).0 != "OK" {
            return Err(Fault::Answered(answer));
        }
        self.process.say(&format!("INFO timeout_turn {}", self.think.as_millis()));
        self.process.say(&format!("INFO timeout_match {ENDLESS_MS}\nINFO time_left {ENDLESS_MS}"));
        self.process.say("INFO rule 0");
        Ok(())
    }

    fn answer(&mut self, game: &Game, _seed: u64) -> Result<Cell, Fault> {
        let request = match game.moves() {
            [] => "BEGIN".to_owned(),
            [seen @ .., last] if self.known == Some(seen.len()) => {
                format!("TURN {}", wire::write_cell(*last))
            }
            moves => board(moves),
        };
        self.known = Some(game.moves().len() + 1);
        let answer = self.ask(&request, self.think.saturating_add(GRACE))?;
        wire::read_cell(&answer).ok_or(Fault::Answered(answer))
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.process.say("END");
    }
}

/// The whole position, in the order played. 1 is the side to move, and 2 its opponent.
fn board(moves: &[Cell]) -> String {
    let stone = |(index, &cell): (usize, &Cell)| {
        format!("{},{}\n", wire::write_cell(cell), 1 + (moves.len() - index) % 2)
    };
    format!("BOARD\n{}DONE", moves.iter().enumerate().map(stone).collect::<String>())
}
