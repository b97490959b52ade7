#![doc = include_str!("../README.md")]

mod address_prompt;
mod client;
mod game_screen;
mod keyring;
mod link;
mod lobby_screen;
mod points;
mod popup;
mod sign_in;
#[cfg(test)]
mod tests;
mod tournament;
mod url;

use std::io;
use std::time::{Duration, Instant};

use address_prompt::{AddressPrompt, Answer};
use client::Client;
pub use keyring::{Key, Keyring};
use link::{Connection, Link};
use middleware::Name;
use sign_in::SignIn;
pub use url::{LobbyUrl, LobbyUrlError};

use frontend::console::{self, Screen};
use frontend::widgets::event_loop::{EventLoop, Stop, Window};
use frontend::widgets::{Canvas, Event};

/// Where `tictactoe serve` listens unless told otherwise.
pub const DEFAULT_URL: &str = "127.0.0.1:8080";

/// Why the client could not run.
#[derive(Debug, thiserror::Error)]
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
pub enum Exit {
    /// To wherever the user came from.
    Back,
    /// Out of the program.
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
pub fn ask_and_run(screen: &mut Screen) -> io::Result<Exit> {
    let mut prompt = EventLoop::new(AddressPrompt::default());
    loop {
        let url = match prompt.run(screen)? {
            Stop::Quit => return Ok(Exit::Quit),
            Stop::Exit(Answer::Back) => return Ok(Exit::Back),
            Stop::Exit(Answer::Join(url)) => url,
        };
        prompt.show(screen)?;
        match Connection::open(&url) {
            Ok(connection) => return run_client(screen, connection, None),
            Err(error) => prompt.window.fail(error),
        }
    }
}

fn run_client(screen: &mut Screen, connection: Connection, name: Option<Name>) -> io::Result<Exit> {
    let client = Client::new(SignIn::new(connection.url().to_string(), keyring(), name));
    let waker = screen.waker();
    let link = connection.stay_connected(move || waker.wake());
    Ok(match EventLoop::new(LinkedClient { client, link }).run(screen)? {
        Stop::Exit(exit) => exit,
        Stop::Quit => Exit::Quit,
    })
}

struct LinkedClient {
    client: Client,
    link: Link,
}

impl Window for LinkedClient {
    type Exit = Exit;

    fn advance(&mut self, now: Instant) {
        self.link.events().for_each(|event| self.client.on_link_event(event, now));
    }

    fn draw(&mut self, canvas: &mut Canvas, now: Instant) {
        self.client.draw(canvas, now);
    }

    /// Only a frame tells how long a page of the list is, so requests go out after it.
    fn next_change(&mut self, now: Instant) -> Option<Duration> {
        let (messages, next_change) = self.client.advance(now);
        messages.into_iter().for_each(|message| self.link.send(message));
        next_change
    }

    fn handle(&mut self, event: &Event) -> Option<Exit> {
        self.client.handle(event, Instant::now())
    }
}

/// Tokens belong to the user and not to a folder of saves, so they are found from anywhere.
fn keyring() -> Option<Keyring> {
    let set = |name| std::env::var_os(name).filter(|value| !value.is_empty()).map(Into::into);
    let in_home = || Some(std::env::home_dir()?.join(".local/state"));
    let state = set("XDG_STATE_HOME").or_else(|| set("LOCALAPPDATA")).or_else(in_home)?;
    Some(Keyring::in_folder(&state.join("tictactoe")))
}
