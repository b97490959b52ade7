//! What the first release exported, on top of today's brain and bot.

use std::io::{self, BufRead, Write};
use std::path::Path;
use std::time::Duration;

use logic::Cancel;
use middleware::Clock;

use super::brain::{self, Requests};
use super::{Bot, BotOptions, Program};

/// As [`run`](super::run), on one thread: it reads nothing while it thinks, not even `END`.
pub fn speak(
    input: impl BufRead,
    output: impl Write,
    clock: &dyn Clock,
    seed: u64,
) -> io::Result<()> {
    brain::answer_all(Requests::new(input), output, clock, seed, &Cancel::default())
}

impl Bot {
    /// Runs `program`, to think for `think` on each move. It fails if that cannot be run at all.
    pub fn start(program: &Path, think: Duration) -> io::Result<Bot> {
        let mut bot = Bot::new(Program::at(program), BotOptions::new(think), &Cancel::default());
        bot.connect()?;
        Ok(bot)
    }
}
