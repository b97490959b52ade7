//! `tictactoe join`: the lobby's terminal client.
//!
//! The `window` is plain state. Keys and the server's messages go in, and messages for the server
//! come out; the `link` carries those, and reconnects by itself. The window shows the `door` until
//! the user has signed in, then the `hall` or a `table`, with any `popup` over it.

mod door;
mod hall;
mod link;
mod popup;
mod prompt;
mod table;
#[cfg(test)]
mod tests;
mod url;
mod window;

use std::io;
use std::time::Instant;

use door::Door;
use link::Connection;
use middleware::Name;
use middleware::lobby::Keyring;
use prompt::{Answer, Prompt};
pub use url::{LobbyUrl, LobbyUrlError};
use window::Window;

use crate::console::{self, Input, Screen};
use crate::widgets::{Canvas, Event, Targets, Theme};

/// Where `tictactoe serve` listens unless told otherwise.
pub(crate) const USUAL_URL: &str = "127.0.0.1:8080";

/// Why the client could not run.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There is no full-screen terminal to draw on.
    #[error("join needs a full-screen terminal; without one, open {0} in a browser")]
    NoScreen(LobbyUrl),
    /// No lobby answers at that address.
    #[error("cannot join {0}: {1}")]
    Unreachable(LobbyUrl, String),
    /// The terminal failed.
    #[error("cannot use the terminal: {0}")]
    Terminal(#[from] io::Error),
}

/// How the user left the client.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    /// To wherever the user came from.
    Back,
    Quit,
}

/// Joins the lobby at `url` and takes over the terminal until the user quits. With a `name`, it
/// signs in at once, or continues as that player if this user has been that player before.
pub fn run(url: &LobbyUrl, name: Option<Name>) -> Result<(), Error> {
    if !console::has_screen() {
        return Err(Error::NoScreen(url.clone()));
    }
    let connection = Connection::open(url)?;
    visit(&mut Screen::open()?, connection, name)?;
    Ok(())
}

/// The same from the first window, which has the screen open and no address yet.
pub(crate) fn ask_and_run(screen: &mut Screen) -> io::Result<Exit> {
    let mut prompt = Prompt::default();
    loop {
        let targets = draw(screen, |canvas| prompt.draw(canvas))?;
        let answer = match (screen.next(None)?, &targets) {
            (Input::Quit, _) => return Ok(Exit::Quit),
            (Input::Wake, _) | (_, None) => None,
            (input, Some(targets)) => prompt.handle(&Event::new(input, targets)),
        };
        match answer {
            Some(Answer::Back) => return Ok(Exit::Back),
            Some(Answer::Join(url)) => {
                draw(screen, |canvas| prompt.draw(canvas))?;
                match Connection::open(&url) {
                    Ok(connection) => return visit(screen, connection, None),
                    Err(error) => prompt.fail(error),
                }
            }
            None => {}
        }
    }
}

fn visit(screen: &mut Screen, connection: Connection, name: Option<Name>) -> io::Result<Exit> {
    let door = Door::new(connection.url().to_string(), keyring(), name);
    let (mut window, link) = (Window::new(door), connection.keep_up(screen.waker()));
    loop {
        let now = Instant::now();
        link.news().for_each(|news| window.hear(news, now));
        let targets = draw(screen, |canvas| window.draw(canvas, now))?;
        let (messages, next_change) = window.advance(now);
        messages.into_iter().for_each(|message| link.send(message));
        let exit = match (screen.next(next_change)?, &targets) {
            (Input::Quit, _) => Some(Exit::Quit),
            // Nobody should play a move on a board that they cannot see.
            (Input::Wake, _) | (_, None) => None,
            (input, Some(targets)) => window.handle(&Event::new(input, targets)),
        };
        if let Some(exit) = exit {
            return Ok(exit);
        }
    }
}

/// Returns what can be clicked, or `None` if the screen is too small.
fn draw(screen: &mut Screen, draw: impl FnOnce(&mut Canvas)) -> io::Result<Option<Targets>> {
    let (theme, mut targets) = (Theme::new(console::wants_colour()), None);
    screen.draw(|frame| targets = Canvas::window(frame.buffer_mut(), theme, draw))?;
    Ok(targets)
}

/// Tokens belong to the user and not to a folder of saves, so they are found from anywhere.
fn keyring() -> Option<Keyring> {
    let set = |name| std::env::var_os(name).filter(|value| !value.is_empty()).map(Into::into);
    let in_home = || Some(std::env::home_dir()?.join(".local/state"));
    let state = set("XDG_STATE_HOME").or_else(|| set("LOCALAPPDATA")).or_else(in_home)?;
    Some(Keyring::in_folder(&state.join("tictactoe")))
}
