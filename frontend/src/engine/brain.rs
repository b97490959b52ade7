//! This program's end of the protocol.

use std::io::{self, BufRead, Write};

use logic::{Computer, Level, Rules, Size};
use middleware::Clock;

use super::limits::Limits;
use super::request::{self, Objection, Request};
use super::stones::{Owner, Stones};
use super::{WIN, wire};

const ABOUT: &str = concat!(r#"name="tictactoe", version=""#, env!("CARGO_PKG_VERSION"), r#"""#);

/// Answers a manager's commands until `END` or the end of the input.
pub fn speak(
    mut input: impl BufRead,
    mut output: impl Write,
    clock: &dyn Clock,
    seed: u64,
) -> io::Result<()> {
    let mut brain = Brain {
        rules: None,
        stones: Stones::default(),
        limits: Limits::default(),
        computer: Computer::new(Level::Best),
        clock,
        seed,
    };
    loop {
        let answer = match request::read(&mut input)? {
            Ok(Request::End) => return Ok(()),
            request => request.and_then(|request| brain.answer(request)),
        };
        if let Some(line) = answer.unwrap_or_else(|objection| Some(objection.to_string())) {
            writeln!(output, "{line}")?;
            output.flush()?;
        }
    }
}

struct Brain<'a> {
    rules: Option<Rules>,
    stones: Stones,
    limits: Limits,
    computer: Computer,
    clock: &'a dyn Clock,
    seed: u64,
}

impl Brain<'_> {
    /// The line to answer with, if the request takes one.
    fn answer(&mut self, request: Request) -> Result<Option<String>, Objection> {
        Ok(Some(match request {
            Request::About => ABOUT.to_owned(),
            Request::Start { rows, columns } => {
                self.start(Rules::new(Size::new(rows, columns)?, Some(WIN))?)
            }
            Request::Restart => self.start(self.rules()?),
            Request::Begin => self.play(self.stones.clone())?,
            Request::Turn(cell) => self.play(self.stones.with(cell, Owner::Opponent))?,
            Request::Board(stones) => self.play(Stones(stones))?,
            Request::TakeBack(cell) => {
                self.rules()?;
                self.stones.remove(cell)?;
                "OK".to_owned()
            }
            Request::Info(key, value) => {
                self.limits.set(&key, &value);
                let is_refused = key == "RULE" && self.limits.foreign_rule;
                return if is_refused { Err(Objection::Rule) } else { Ok(None) };
            }
            Request::End => return Ok(None),
        }))
    }

    fn rules(&self) -> Result<Rules, Objection> {
        self.rules.ok_or(Objection::NotStarted)
    }

    fn start(&mut self, rules: Rules) -> String {
        (self.rules, self.stones) = (Some(rules), Stones::default());
        self.limits.start_game();
        "OK".to_owned()
    }

    /// Takes `stones` as the position, if they are one, and moves in it.
    fn play(&mut self, stones: Stones) -> Result<String, Objection> {
        let (clock, asked) = (self.clock, self.clock.now());
        let used = || (clock.now() - asked).to_std().unwrap_or_default();
        if self.limits.foreign_rule {
            return Err(Objection::Rule);
        }
        let session = stones.replay(self.rules()?)?;
        self.stones = stones;
        self.seed = self.seed.wrapping_add(1);
        let cell =
            self.computer.choose_move(session.game(), &self.limits.budget(used()), self.seed);
        let cell = cell.ok_or(Objection::GameOver)?;
        self.stones.0.push((cell, Owner::Brain));
        self.limits.spend(used());
        Ok(wire::write_cell(cell))
    }
}
