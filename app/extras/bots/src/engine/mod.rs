//! `engine`: this program as a bot, for any manager that speaks the Gomocup protocol.

mod limits;
mod request;
mod run;
mod setup;
mod stones;
#[cfg(test)]
mod tests;

use std::io::{self, Write};

use limits::Limits;
use logic::{Cancel, Computer, Level, Rules, Size};
use middleware::Clock;
use request::{Owner, Refusal, Request};
pub use run::run;
use stones::Stones;

use crate::protocol;

const ABOUT: &str = concat!(r#"name="tictactoe", version=""#, env!("CARGO_PKG_VERSION"), r#"""#);

/// Answers each request until `END`. Once `stop` is thrown, it thinks and writes no more.
fn answer_all(
    requests: impl IntoIterator<Item = io::Result<Result<Request, Refusal>>>,
    mut output: impl Write,
    clock: &dyn Clock,
    seed: u64,
    stop: &Cancel,
) -> io::Result<()> {
    let mut engine = Engine {
        size: None,
        win: None,
        foreign_rule: false,
        stones: Stones::default(),
        limits: Limits::default(),
        computer: Computer::new(Level::Best),
        clock,
        seed,
        stop,
    };
    for request in requests {
        let answer = match request? {
            Ok(Request::End) => break,
            request => request.and_then(|request| engine.answer(request)),
        };
        if stop.is_cancelled() {
            break;
        }
        if let Some(line) = answer.unwrap_or_else(|refusal| Some(refusal.to_string())) {
            writeln!(output, "{line}")?;
            output.flush()?;
        }
    }
    Ok(())
}

struct Engine<'a> {
    size: Option<Size>,
    /// The value of `INFO win`. An `INFO` takes no answer, so it is checked when a move is due.
    win: Option<String>,
    /// The manager has asked for a rule that is not played here.
    foreign_rule: bool,
    stones: Stones,
    limits: Limits,
    computer: Computer,
    clock: &'a dyn Clock,
    seed: u64,
    stop: &'a Cancel,
}

impl Engine<'_> {
    /// The line to answer with, if the request takes one.
    fn answer(&mut self, request: Request) -> Result<Option<String>, Refusal> {
        Ok(Some(match request {
            Request::About => ABOUT.to_owned(),
            Request::Start { rows, columns } => {
                self.start(Size::new(rows, columns).map_err(Refusal::Size)?)
            }
            Request::Restart => self.start(self.size()?),
            Request::Begin => {
                self.stones.check_turn()?;
                self.play(self.stones.clone())?
            }
            Request::Turn(cell) => self.play(self.stones.with(cell, Owner::Opponent))?,
            Request::Board(stones) => self.play(Stones(stones))?,
            Request::TakeBack(cell) => {
                self.size()?;
                self.stones.remove(cell)?;
                "OK".to_owned()
            }
            Request::Info(key, value) => {
                match key.as_str() {
                    "WIN" => self.win = Some(value),
                    "RULE" => self.foreign_rule = value.parse() != Ok(0),
                    _ => self.limits.set(&key, &value),
                }
                return Ok(None);
            }
            Request::End => return Ok(None),
        }))
    }

    fn size(&self) -> Result<Size, Refusal> {
        self.size.ok_or(Refusal::NotStarted)
    }

    fn rules(&self) -> Result<Rules, Refusal> {
        if self.foreign_rule {
            return Err(Refusal::Rule);
        }
        // No board allows a line of 0.
        let win = self.win.as_ref().map(|win| win.parse().unwrap_or(0));
        protocol::rules(self.size()?, win).map_err(Refusal::Win)
    }

    fn start(&mut self, size: Size) -> String {
        (self.size, self.stones) = (Some(size), Stones::default());
        self.limits.start_game();
        "OK".to_owned()
    }

    /// Takes `stones` as the position, if they are one, and moves in it.
    fn play(&mut self, stones: Stones) -> Result<String, Refusal> {
        let (clock, asked) = (self.clock, self.clock.now());
        let used = || (clock.now() - asked).to_std().unwrap_or_default();
        let setup = stones.set_up(self.rules()?)?;
        self.stones = stones;
        self.seed = self.seed.wrapping_add(1);
        let budget = self.limits.budget(used()).cancelled_by(self.stop);
        let cell = setup.choose_move(&mut self.computer, &budget, self.seed);
        let cell = cell.ok_or(Refusal::GameOver)?;
        self.stones.0.push((cell, Owner::Engine));
        self.limits.spend(used());
        Ok(protocol::write_cell(cell))
    }
}
