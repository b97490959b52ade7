//! The full-screen windows: the first chooses a game, and the second plays it.
//!
//! A window is plain state with `handle` and `draw`. Only [`run`] has a terminal, so tests drive
//! the rest with keys and read the screen from memory.

mod desktop;
mod destination;
mod first;
mod game;
mod job;
mod load;
#[cfg(test)]
mod tests;

use std::io;

use desktop::Desktop;
pub use destination::Start;
use middleware::Controller;

use crate::Exit;
use crate::console::Screen;
use crate::widgets::event_loop::{EventLoop, Stop};

/// Shows the windows until the user leaves them.
pub fn run(screen: &mut Screen, controller: &mut Controller, start: Start) -> io::Result<Exit> {
    let desktop = Desktop::new(controller, start, screen.waker());
    Ok(match EventLoop::new(desktop).run(screen)? {
        Stop::Exit(exit) => exit,
        Stop::Quit => Exit::Quit,
    })
}
