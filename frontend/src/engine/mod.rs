//! The Gomocup protocol, from both ends: [`speak`] makes this program a *brain* that a manager
//! can run, and [`Bot`] runs someone else's. `docs/engine.md` lists the commands.

mod bot;
mod brain;
mod limits;
mod process;
mod request;
mod stones;
#[cfg(test)]
mod tests;
mod wire;

pub use bot::Bot;
pub use brain::speak;

/// The protocol's one rule: this many in a row, or more, win.
pub const WIN: u8 = 5;
