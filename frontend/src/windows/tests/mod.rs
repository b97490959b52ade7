//! The windows, driven by keys and clicks and read from a screen in memory.
#![expect(clippy::disallowed_methods)]

mod learning;
mod looks;
mod playing;
mod saves;
mod setting_up;

use std::time::{Duration, Instant};

use chrono::DateTime;
use middleware::Controller;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

use super::Start;
use super::desktop::Desktop;
use crate::console::{KeyInput, Waker};
use crate::widgets::Theme;
use crate::widgets::event_loop::EventLoop;

/// A folder of saves, and a controller on it with a fixed clock and seed.
struct Home {
    folder: TempDir,
    controller: Controller,
}

impl Home {
    fn new() -> Home {
        let folder = tempfile::tempdir().unwrap();
        let noon = DateTime::from_timestamp(1_798_200_000, 0).unwrap();
        Home { controller: Controller::new(folder.path(), noon, 1), folder }
    }

    fn write(&self, name: &str, text: &str) -> String {
        let path = self.folder.path().join(name);
        std::fs::write(&path, text).unwrap();
        path.display().to_string()
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.folder.path().join(name)).unwrap()
    }

    /// The first window on 80x24, without colour.
    fn open(&mut self) -> User<'_> {
        self.open_at(Start::Choose)
    }

    fn open_at(&mut self, start: Start) -> User<'_> {
        let desktop = Desktop::new(&mut self.controller, start, Waker::new(|| {}));
        let desktop = EventLoop::with_theme(desktop, Theme::new(false));
        let mut user = User { desktop, screen: Buffer::default(), now: Instant::now() };
        user.resize(80, 24);
        user
    }
}

struct User<'a> {
    desktop: EventLoop<Desktop<'a>>,
    screen: Buffer,
    /// The windows' time, which stands still unless the user waits.
    now: Instant,
}

impl User<'_> {
    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.screen.resize(Rect::new(0, 0, width, height));
        self.redraw();
        self
    }

    /// Presses each key, and waits after each until the computer is done.
    fn press(&mut self, keys: &str) -> &mut Self {
        keys.chars().fold(self, |user, key| user.hit(key).wait())
    }

    /// Presses one key and does not wait. Newline, tab, `⎋` and arrows stand for those keys.
    fn hit(&mut self, key: char) -> &mut Self {
        self.send(KeyInput::Key(match key {
            '\n' => KeyCode::Enter,
            '\t' => KeyCode::Tab,
            '⎋' => KeyCode::Esc,
            '←' => KeyCode::Left,
            '→' => KeyCode::Right,
            '↑' => KeyCode::Up,
            '↓' => KeyCode::Down,
            '⇲' => KeyCode::End,
            letter => KeyCode::Char(letter),
        }))
    }

    /// Clicks the last place where the screen shows `text`.
    #[track_caller]
    fn click(&mut self, text: &str) -> &mut Self {
        let at = self.place_of(text);
        self.now += Duration::from_secs(1);
        self.send(KeyInput::Click(at)).wait()
    }

    #[track_caller]
    fn place_of(&mut self, text: &str) -> Position {
        let place = |(y, line): (usize, &str)| {
            Some(Position::new(line[..line.rfind(text)?].width() as u16, y as u16))
        };
        self.sees(text).text().lines().enumerate().filter_map(place).last().unwrap()
    }

    fn wait(&mut self) -> &mut Self {
        while let Some(pause) = self.redraw() {
            self.now += pause;
            std::thread::sleep(Duration::from_millis(1));
        }
        self
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.text().contains(text), "no {text:?} on:\n{}", self.text());
        self
    }

    #[track_caller]
    fn sees_no(&mut self, text: &str) -> &mut Self {
        assert!(!self.text().contains(text), "{text:?} is on:\n{}", self.text());
        self
    }

    fn text(&self) -> String {
        let line = |row: Rect| {
            let mut line = String::new();
            for at in row.positions() {
                // A wide character covers the cell after it.
                if line.width() <= at.x.into() {
                    line += self.screen[at].symbol();
                }
            }
            // The scratch folder has another name in every run.
            if line.contains("Games are saved in") {
                "[where games are saved]".into()
            } else {
                line.trim_end().to_owned()
            }
        };
        self.screen.area.rows().map(line).collect::<Vec<_>>().join("\n")
    }

    fn send(&mut self, input: KeyInput) -> &mut Self {
        assert_eq!(self.desktop.input(input, self.now), None);
        self.redraw();
        self
    }

    fn redraw(&mut self) -> Option<Duration> {
        self.screen.reset();
        self.desktop.frame(&mut self.screen, self.now)
    }
}
