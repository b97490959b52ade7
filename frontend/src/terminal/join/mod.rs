//! `tictactoe join`: the lobby's terminal client.
//!
//! The `client` is plain state. Keys and the server's messages go in, and messages for the server
//! come out; the `link` carries those, and reconnects by itself. The window shows the `sign_in` until
//! the user has signed in, then the `lobby_screen` or a `game_screen`, with any `popup` over it.

mod address_prompt;
mod client;
mod game_screen;
mod link;
mod lobby_screen;
mod popup;
mod sign_in;
#[cfg(test)]
mod tests;
mod url;

use std::io;
use std::time::Instant;

use address_prompt::{AddressPrompt, Answer};
use client::Client;
use link::Connection;
use middleware::Name;
use middleware::lobby::Keyring;
use sign_in::SignIn;
pub use url::{LobbyUrl, LobbyUrlError};

use crate::terminal::console::{self, Input, Screen};
use crate::terminal::widgets::{Canvas, Event, Targets, Theme};

/// Where `tictactoe serve` listens unless told otherwise.
pub(crate) const DEFAULT_URL: &str = "127.0.0.1:8080";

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
    run_client(&mut Screen::open()?, connection, name)?;
    Ok(())
}

/// The same from the first window, which has the screen open and no address yet.
pub(crate) fn ask_and_run(screen: &mut Screen) -> io::Result<Exit> {
    let mut prompt = AddressPrompt::default();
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
                    Ok(connection) => return run_client(screen, connection, None),
                    Err(error) => prompt.fail(error),
                }
            }
            None => {}
        }
    }
}

fn run_client(screen: &mut Screen, connection: Connection, name: Option<Name>) -> io::Result<Exit> {
    let sign_in = SignIn::new(connection.url().to_string(), keyring(), name);
    let (mut client, link) = (Client::new(sign_in), connection.stay_connected(screen.waker()));
    loop {
        let now = Instant::now();
        link.events().for_each(|event| client.on_link_event(event, now));
        let targets = draw(screen, |canvas| client.draw(canvas, now))?;
        let (messages, next_change) = client.advance(now);
        messages.into_iter().for_each(|message| link.send(message));
        let exit = match (screen.next(next_change)?, &targets) {
            (Input::Quit, _) => Some(Exit::Quit),
            // Nobody should play a move on a board that they cannot see.
            (Input::Wake, _) | (_, None) => None,
            (input, Some(targets)) => client.handle(&Event::new(input, targets)),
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
