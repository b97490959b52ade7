//! The Gomocup protocol, from both ends: [`run`] makes this program a *brain* that a manager
//! can run, and [`Bot`] runs someone else's. `docs/engine.md` lists the commands, and
//! `docs/bots.md` says how a bot is run.

mod bot;
mod brain;
mod process;
mod recorder;
mod released;
mod wire;

pub use bot::{Bot, BotOptions, Examinee, Program};
pub use brain::run;
pub use process::adopt_orphans;
pub use released::speak;

use logic::{Rules, RulesError, Size};

/// How many in a row win, unless `INFO win` says otherwise.
pub const WIN: u8 = 5;

/// The rules when no line length is given: [`WIN`] in a row, or the board's usual line if that
/// many do not fit.
pub fn rules(size: Size, win: Option<u8>) -> Result<Rules, RulesError> {
    match win {
        Some(_) => Rules::new(size, win),
        None => Rules::new(size, Some(WIN)).or_else(|_| Rules::new(size, None)),
    }
}
