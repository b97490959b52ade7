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

use desktop::{Desktop, Flow};
pub use destination::Start;
/// The released name of [`Start`].
pub use destination::Start as Opening;
use middleware::Controller;

use crate::console::Screen;
use crate::widgets::event_loop::{EventLoop, Stop};

/// Takes over the terminal until the user quits, and then leaves it as it was.
pub fn run(controller: &mut Controller, start: Start) -> io::Result<()> {
    let mut screen = Screen::open()?;
    let mut desktop = EventLoop::new(Desktop::new(controller, start, screen.waker()));
    while let Stop::Exit(flow) = desktop.run(&mut screen)? {
        let goes_on = match flow {
            #[cfg(feature = "web")]
            Flow::Join => crate::join::ask_and_run(&mut screen)? == crate::join::Exit::Back,
            Flow::Quit => false,
        };
        if !goes_on {
            break;
        }
    }
    Ok(())
}
