//! Records to and from XML `step` elements. Reading goes text → `tree` → `step` and
//! `player` → `read`, which puts the steps in the order of their ids.

mod player;
mod read;
mod step;
mod tree;
mod write;

pub(crate) use read::read;
pub(crate) use write::write;

/// The newest version that we read. A file is written in the oldest that can hold its game.
const LATEST_VERSION: u64 = 2;

/// The largest XML file, in bytes. A full 25x25 game takes 45 KiB.
const MAX_BYTES: u64 = 4 << 20;
