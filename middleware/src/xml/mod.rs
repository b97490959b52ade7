//! Records to and from XML `step` elements. Reading goes text → `tree` → `step` → `read`.

mod read;
mod step;
mod tree;
mod write;

pub(crate) use read::read;
pub(crate) use write::write;

/// The version that we write, and the newest that we read.
const VERSION: u64 = 1;

/// The largest XML file, in bytes. A full 25x25 game takes 45 KiB.
const MAX_BYTES: u64 = 4 << 20;
