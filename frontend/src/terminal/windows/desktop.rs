//! Holds the open window, hands it the input, and opens the next.

use std::time::{Duration, Instant};

use middleware::{Controller, Source};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;

use super::Opening;
use super::first::FirstWindow;
use super::game::GameWindow;
use super::load::LoadWindow;
use crate::terminal::console::{Input, Waker};
use crate::terminal::widgets::{Canvas, Event, Targets, Theme};

/// Where a window sends the user.
pub(super) enum Go {
    First,
    /// To the controller's new game, with anything that its setup file warned of.
    Play(Vec<String>),
    /// To the usual saved game, or to the list if there is none.
    Resume,
    /// To the game that the controller has loaded, and perhaps straight into its review.
    Loaded {
        review: bool,
    },
    Load,
    /// Out of the list, to whatever is under it.
    Back,
    #[cfg(feature = "web")]
    Join,
    Quit,
}

/// What the event loop does next.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Flow {
    Continue,
    /// Lend the screen to the lobby's client.
    #[cfg(feature = "web")]
    Join,
    Quit,
}

enum Window {
    First(Box<FirstWindow>),
    Game(Box<GameWindow>),
}

pub(super) struct Desktop<'a> {
    controller: &'a mut Controller,
    window: Window,
    /// The list of saved games, which covers the window while it is open.
    list: Option<LoadWindow>,
    theme: Theme,
    waker: Waker,
    /// `None` while the screen is too small to show anything.
    targets: Option<Targets>,
}

impl<'a> Desktop<'a> {
    pub(super) fn new(
        controller: &'a mut Controller,
        opening: Opening,
        theme: Theme,
        waker: Waker,
    ) -> Desktop<'a> {
        let window = Window::First(Box::default());
        let mut desktop = Desktop { controller, window, list: None, theme, waker, targets: None };
        desktop.go(match opening {
            Opening::Choose => Go::First,
            Opening::Play => Go::Play(Vec::new()),
            Opening::Resumed => Go::Loaded { review: false },
            Opening::NothingToResume => Go::Resume,
        });
        desktop
    }

    /// Does whatever is due without a key. Returns how soon to ask again, or `None` when idle.
    pub(super) fn advance(&mut self, now: Instant) -> Option<Duration> {
        match (&self.list, &mut self.window) {
            (None, Window::Game(game)) => game.advance(self.controller, now),
            _ => None,
        }
    }

    pub(super) fn draw(&mut self, buffer: &mut Buffer) {
        self.targets =
            Canvas::window(buffer, self.theme, |canvas| match (&mut self.list, &mut self.window) {
                (Some(list), _) => list.draw(canvas),
                (None, Window::First(first)) => first.draw(canvas, self.controller),
                (None, Window::Game(game)) => game.draw(canvas, self.controller),
            });
    }

    pub(super) fn handle(&mut self, input: Input) -> Flow {
        let event = match (input, &self.targets) {
            (Input::Quit, _) | (Input::Key(KeyCode::Char('q')), None) => return Flow::Quit,
            // Nobody should play a move on a board that they cannot see.
            (Input::Wake, _) | (_, None) => return Flow::Continue,
            (input, Some(targets)) => Event::new(input, targets),
        };
        let go = match (&mut self.list, &mut self.window) {
            (Some(list), _) => list.handle(&event, self.controller),
            (None, Window::First(first)) => first.handle(&event, self.controller),
            (None, Window::Game(game)) => game.handle(&event, self.controller),
        };
        go.map_or(Flow::Continue, |go| self.go(go))
    }

    fn go(&mut self, go: Go) -> Flow {
        self.list = None;
        let game =
            |controller: &Controller| Box::new(GameWindow::new(controller, self.waker.clone()));
        match go {
            Go::First => self.window = Window::First(Box::default()),
            Go::Play(warnings) => {
                let mut game = game(self.controller);
                game.warn(warnings);
                self.window = Window::Game(game);
            }
            Go::Loaded { review } => {
                let mut game = game(self.controller);
                game.mark_as_loaded(self.controller, review);
                self.window = Window::Game(game);
            }
            Go::Resume => match self.controller.resume(&Source::default()) {
                Ok(()) => return self.go(Go::Loaded { review: false }),
                Err(error) => self.list = Some(LoadWindow::new(self.controller, Some(error))),
            },
            Go::Load => self.list = Some(LoadWindow::new(self.controller, None)),
            Go::Back => {}
            #[cfg(feature = "web")]
            Go::Join => return Flow::Join,
            Go::Quit => return Flow::Quit,
        }
        Flow::Continue
    }
}
