//! The lists that were released closed, and so cannot grow. Only the `door` knows them.

mod effect;
mod event;
mod refusal;

pub use effect::{Effect, Notice};
pub use event::{Event, Request};
pub use refusal::Refusal;
