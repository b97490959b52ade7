//! The one event loop of every full-screen window.

use std::io;
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Position;

use super::{Canvas, Event, Target, Targets, Theme};
use crate::console::{self, KeyInput, Screen};

/// A second click on one spot within this time was aimed at what the first one hit.
const DOUBLE_CLICK: Duration = Duration::from_millis(750);

/// Plain state that can be drawn, and changed by keys and by time.
pub trait Window {
    /// Why it hands control back.
    type Exit;

    /// Does whatever is due without a key.
    fn advance(&mut self, _now: Instant) {}

    /// Draws the window as it stands.
    fn draw(&mut self, canvas: &mut Canvas, now: Instant);

    /// Called after each frame. Says how soon to draw again, or `None` to sleep until woken.
    fn next_change(&mut self, _now: Instant) -> Option<Duration> {
        None
    }

    /// Takes a key or a click. It returns a value to close the window.
    fn handle(&mut self, event: &Event) -> Option<Self::Exit>;
}

/// Why the loop stopped.
#[derive(Debug, PartialEq, Eq)]
pub enum Stop<Exit> {
    /// The window has closed itself.
    Exit(Exit),
    /// The program must end.
    Quit,
}

/// A window, and what its last frame showed.
pub struct EventLoop<W> {
    /// The window that gets the keys.
    pub window: W,
    theme: Theme,
    /// `None` while the screen is too small to show anything.
    targets: Option<Targets>,
    last_click: Option<Click>,
}

struct Click {
    position: Position,
    target: Target,
    time: Instant,
}

impl<W: Window> EventLoop<W> {
    /// A loop that draws in colour, unless the user has turned that off.
    pub fn new(window: W) -> EventLoop<W> {
        EventLoop::with_theme(window, Theme::new(console::wants_colour()))
    }

    pub(crate) fn with_theme(window: W, theme: Theme) -> EventLoop<W> {
        EventLoop { window, theme, targets: None, last_click: None }
    }

    /// Draws the window and hands it the input, until it closes or the program must end.
    pub fn run(&mut self, screen: &mut Screen) -> io::Result<Stop<W::Exit>> {
        loop {
            let next_change = self.show(screen)?;
            if let Some(stop) = self.input(screen.next(next_change)?, Instant::now()) {
                return Ok(stop);
            }
        }
    }

    /// Puts one frame on the screen, and says how soon the next is due.
    pub fn show(&mut self, screen: &mut Screen) -> io::Result<Option<Duration>> {
        let mut next_change = None;
        screen.draw(|frame| next_change = self.frame(frame.buffer_mut(), Instant::now()))?;
        Ok(next_change)
    }

    pub(crate) fn frame(&mut self, buffer: &mut Buffer, now: Instant) -> Option<Duration> {
        self.window.advance(now);
        self.targets = Canvas::window(buffer, self.theme, |canvas| self.window.draw(canvas, now));
        self.window.next_change(now)
    }

    pub(crate) fn input(&mut self, input: KeyInput, now: Instant) -> Option<Stop<W::Exit>> {
        if let KeyInput::Click(position) = input
            && !self.accept_click(position, now)
        {
            return None;
        }
        match (input, &self.targets) {
            (KeyInput::Quit, _) | (KeyInput::Key(KeyCode::Char('q')), None) => Some(Stop::Quit),
            // Nobody should play a move on a board that they cannot see.
            (KeyInput::Wake, _) | (_, None) => None,
            (input, Some(targets)) => {
                self.window.handle(&Event::new(input, targets)).map(Stop::Exit)
            }
        }
    }

    /// The second half of a double click must not press whatever has taken the first one's place.
    fn accept_click(&mut self, position: Position, now: Instant) -> bool {
        let target = self.targets.as_ref().and_then(|targets| targets.at(position));
        if let Some(last) = &self.last_click
            && last.position == position
            && now < last.time + DOUBLE_CLICK
            && target != Some(last.target)
        {
            return false;
        }
        self.last_click = target.map(|target| Click { position, target, time: now });
        true
    }
}
