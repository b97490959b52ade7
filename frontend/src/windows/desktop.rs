//! Holds the open window, hands it the input, and opens the next.

use std::time::{Duration, Instant};

use middleware::{Controller, Source};

use super::destination::{Destination, Start};
use super::first::FirstWindow;
use super::game::GameWindow;
use super::load::LoadWindow;
use crate::Exit;
use crate::console::Waker;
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
        let window = Open::First(Box::default());
        let mut desktop = Desktop { controller, window, list: None, waker, next_change: None };
        desktop.go(match start {
            Start::Choose => Destination::First,
            Start::Play => Destination::Play(Vec::new()),
            Start::Resumed => Destination::Loaded { review: false },
            Start::NothingToResume => Destination::Resume,
        });
        desktop
    }

    fn go(&mut self, destination: Destination) -> Option<Exit> {
        self.list = None;
        let game =
            |controller: &Controller| Box::new(GameWindow::new(controller, self.waker.clone()));
        match destination {
            Destination::First => self.window = Open::First(Box::default()),
            Destination::Play(warnings) => {
                let mut game = game(self.controller);
                game.warn(warnings);
                self.window = Open::Game(game);
            }
            Destination::Loaded { review } => {
                let mut game = game(self.controller);
                game.confirm_load(self.controller.take_news());
                game.mark_as_loaded(self.controller, review);
                self.window = Open::Game(game);
            }
            Destination::Resume => match self.controller.resume(&Source::default()) {
                Ok(()) => return self.go(Destination::Loaded { review: false }),
                Err(error) => self.list = Some(LoadWindow::new(self.controller, Some(error))),
            },
            Destination::Load => self.list = Some(LoadWindow::new(self.controller, None)),
            Destination::Back => {}
            Destination::Join => return Some(Exit::Join),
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
