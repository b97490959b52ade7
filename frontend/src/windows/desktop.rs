//! Holds the open window, hands it the input, and opens the next.

use std::time::{Duration, Instant};

use middleware::{Controller, Source};

use super::destination::{Destination, Start};
use super::first::FirstWindow;
use super::game::GameWindow;
use super::load::LoadWindow;
use crate::Exit;
use crate::console::Waker;
use crate::last_game::LastGame;
use crate::widgets::event_loop::Window;
use crate::widgets::{Canvas, Event};

enum Open {
    First(Box<FirstWindow>),
    Game(Box<GameWindow>),
}

pub(super) struct Desktop<'a> {
    controller: &'a mut Controller,
    window: Open,
    /// The list of saved games, which covers the window while it is open.
    list: Option<LoadWindow>,
    waker: Waker,
    next_change: Option<Duration>,
}

impl<'a> Desktop<'a> {
    pub(super) fn new(controller: &'a mut Controller, start: Start, waker: Waker) -> Desktop<'a> {
        let window = match start {
            Start::Choose | Start::NothingToResume => {
                Open::First(Box::new(FirstWindow::new(LastGame::in_log(controller.folder()))))
            }
            Start::Play => Open::Game(Box::new(GameWindow::new(controller, waker.clone()))),
            Start::Resumed => Open::Game(Box::new(GameWindow::loaded(controller, waker.clone()))),
        };
        let mut desktop = Desktop { controller, window, list: None, waker, next_change: None };
        if start == Start::NothingToResume {
            desktop.go(Destination::Resume);
        }
        desktop
    }

    fn go(&mut self, destination: Destination) -> Option<Exit> {
        self.list = None;
        match destination {
            Destination::First => {
                // The game on the screen is the last one, even if it has no move in the log yet.
                let last = LastGame::of(self.controller.session().record());
                self.window = Open::First(Box::new(FirstWindow::new(last)));
            }
            Destination::Play(warnings) => {
                let mut game = GameWindow::new(self.controller, self.waker.clone());
                game.warn(warnings);
                self.window = Open::Game(Box::new(game));
            }
            Destination::Loaded { review } => {
                let mut game = GameWindow::loaded(self.controller, self.waker.clone());
                if review {
                    game.start_review(self.controller.session());
                }
                self.window = Open::Game(Box::new(game));
            }
            Destination::Resume => match self.controller.resume(&Source::default()) {
                Ok(()) => return self.go(Destination::Loaded { review: false }),
                Err(error) => self.list = Some(LoadWindow::new(self.controller, Some(error))),
            },
            Destination::Load => self.list = Some(LoadWindow::new(self.controller, None)),
            Destination::Back => {}
            Destination::Join => return Some(Exit::Join),
            Destination::Host => return Some(Exit::Host),
            Destination::Quit => return Some(Exit::Quit),
        }
        None
    }
}

impl Window for Desktop<'_> {
    type Exit = Exit;

    fn advance(&mut self, now: Instant) {
        self.next_change = match (&self.list, &mut self.window) {
            (None, Open::Game(game)) => game.advance(self.controller, now),
            _ => None,
        };
    }

    fn draw(&mut self, canvas: &mut Canvas, _: Instant) {
        match (&mut self.list, &mut self.window) {
            (Some(list), _) => list.draw(canvas),
            (None, Open::First(first)) => first.draw(canvas, self.controller),
            (None, Open::Game(game)) => game.draw(canvas, self.controller),
        }
    }

    fn next_change(&mut self, _: Instant) -> Option<Duration> {
        self.next_change
    }

    fn handle(&mut self, event: &Event) -> Option<Exit> {
        let destination = match (&mut self.list, &mut self.window) {
            (Some(list), _) => list.handle(event, self.controller),
            (None, Open::First(first)) => first.handle(event, self.controller),
            (None, Open::Game(game)) => game.handle(event, self.controller),
        };
        self.go(destination?)
    }
}
