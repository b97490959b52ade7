//! Play on this machine, saved in one folder.

mod controller;
mod resume;
mod sample;
mod saves;
mod score;

pub use controller::Controller;
pub use resume::Source;

pub use score::Score;
