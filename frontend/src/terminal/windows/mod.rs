//! The full-screen windows: the first chooses a game, and the second plays it.
//!
//! A window is plain state with `handle` and `draw`. Only [`run`] has a terminal, so tests drive
//! the rest with keys and read the screen from memory.

mod desktop;
mod first;
mod game;
mod job;
mod load;
#[cfg(test)]
mod tests;

use std::io;
use std::time::Instant;

use desktop::{Desktop, Flow};
use middleware::Controller;

use crate::terminal::console::{self, Screen};
use crate::terminal::widgets::Theme;

/// Where the user starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Opening {
    /// The first window.
    Choose,
    /// The second window, on the controller's new game.
    Play,
    /// The second window, on the game that the controller has resumed.
    Resumed,
    /// The list of saved games, which says that there is none to resume and offers the sample.
    NothingToResume,
}

/// Takes over the terminal until the user quits, and then leaves it as it was.
pub fn run(controller: &mut Controller, opening: Opening) -> io::Result<()> {
    let mut screen = Screen::open()?;
    let theme = Theme::new(console::wants_colour());
    let mut desktop = Desktop::new(controller, opening, theme, screen.waker());
    loop {
        let next_change = desktop.advance(Instant::now());
        screen.draw(|frame| desktop.draw(frame.buffer_mut()))?;
        match desktop.handle(screen.next(next_change)?) {
            Flow::Continue => {}
            #[cfg(feature = "web")]
            Flow::Join => {
                if crate::terminal::join::ask_and_run(&mut screen)?
                    == crate::terminal::join::Exit::Quit
                {
                    return Ok(());
                }
            }
            Flow::Quit => return Ok(()),
        }
    }
}
