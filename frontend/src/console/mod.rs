//! The only module that touches the terminal. It knows text, keys and clicks, and nothing of the game.
#![expect(clippy::disallowed_methods)]

mod frame_writer;
mod input;
mod long_run;
mod screen;

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Write};

pub use input::{KeyInput, Waker, hand_over_interrupts};
pub use long_run::{StatusLine, on_interrupt, survive_size_limits, tell_progress};
pub use screen::Screen;

/// Standard input.
pub fn input() -> impl BufRead {
    io::stdin().lock()
}

/// Standard output, where results go.
pub fn output() -> impl Write + Send {
    io::stdout()
}

/// Puts a message on standard error. A failure is ignored, as there is nowhere to report it.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}

/// Whether a person is at both ends: typing the input and reading the output.
pub fn is_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Whether the terminal can show a full-screen window.
pub fn has_screen() -> bool {
    is_terminal() && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// Whether the user accepts colour: see <https://no-color.org>.
pub fn wants_colour() -> bool {
    std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// The text with each character that could steer a terminal spelt out. Line ends stay.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() && c != '\n' { shown.extend(c.escape_default()) } else { shown.push(c) }
    }
    shown
}
