//! `engine`: this program as somebody else's bot.

use std::env;
use std::path::PathBuf;

use frontend::console;
use middleware::SystemClock;

use crate::failure::Failure;
use crate::seed::fresh_seed;

pub(crate) fn run() -> Result<(), Failure> {
    bots::engine::run(console::input(), console::output(), SystemClock, fresh_seed()?)
        .map_err(Failure::of_output)
}

/// Whether the program goes by the kind of name that Gomocup's managers run, with no arguments.
pub(crate) fn is_named_as_engine() -> bool {
    let program = env::args_os().next().map(PathBuf::from).unwrap_or_default();
    let name = program.file_name().unwrap_or_default().to_string_lossy();
    name.to_ascii_lowercase().starts_with("pbrain-")
}
