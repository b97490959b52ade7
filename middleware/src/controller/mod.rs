//! Play on this machine, saved in one folder.

mod controller;
mod import;
mod resume;
mod sample;
mod saves;
mod score;
mod xml_copy;

pub use controller::Controller;
pub use resume::Source;

pub use score::Score;
