//! What earlier releases exported and the judge has replaced. Programs that use it still work.

mod review;
mod slip;

pub use review::Review;
pub use slip::Slip;
