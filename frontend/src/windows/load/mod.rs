//! `load game`: game.xml, any game in game.txt, a typed path, or the sample.

mod draw;
mod saved_games;

use middleware::{Controller, Error, Source};
use ratatui::crossterm::event::KeyCode;
use saved_games::SavedGames;

use super::destination::Destination;
use crate::loading::{self, OtherReading};
use crate::widgets::{Event, Field, Target};
use crate::words;

pub(super) struct LoadWindow {
    saved_games: SavedGames,
    selected: usize,
    /// The first row in view.
    top: usize,
    /// How many rows are in view.
    page: usize,
    /// While a path is being typed.
    path: Option<Field>,
    /// While a search is being typed.
    search: Option<Field>,
    /// Why the last try to open a game failed. It stays until the next key.
    failure: Option<Failure>,
}

enum Failure {
    Warning(String),
    Offer(OtherReading),
}

impl Failure {
    fn of(source: &Source, error: Error) -> Failure {
        match OtherReading::for_error(source, &error) {
            Some(other) => Failure::Offer(other),
            None => Failure::Warning(words::sentence(error)),
        }
    }
}

impl LoadWindow {
    /// `cause` is why the user was sent here instead of to a game.
    pub(super) fn new(controller: &Controller, cause: Option<Error>) -> LoadWindow {
        let (saved_games, unreadable) = SavedGames::of(controller.folder());
        // An empty list says by itself that there is nothing to resume.
        let cause = cause
            .filter(|cause| !saved_games.is_empty() || !matches!(cause, Error::NothingToResume(_)));
        let failure = cause.or(unreadable).map(|error| Failure::of(&Source::default(), error));
        LoadWindow { saved_games, selected: 0, top: 0, page: 1, path: None, search: None, failure }
    }

    pub(super) fn handle(
        &mut self,
        event: &Event,
        controller: &mut Controller,
    ) -> Option<Destination> {
        let offer = self.offer();
        self.failure = None;
        if self.path.is_some() {
            return self.type_path(event, controller);
        }
        if self.type_search(event) {
            return None;
        }
        let key = match *event {
            // The first click previews a game, and the second opens it.
            Event::Clicked(Target::Item(row)) if row == self.selected => KeyCode::Enter,
            Event::Clicked(Target::Item(row)) => {
                self.selected = row;
                return None;
            }
            _ => event.letter_key()?,
        };
        match key {
            KeyCode::Esc => return Some(Destination::Back),
            KeyCode::Char('q') => return Some(Destination::Quit),
            KeyCode::Char('f') => return self.open(&offer?.source, false, controller),
            KeyCode::Enter | KeyCode::Char('v') if !self.saved_games.is_empty() => {
                let source = self.saved_games.source(self.selected)?;
                return self.open(&source, key != KeyCode::Enter, controller);
            }
            KeyCode::Enter | KeyCode::Char('s') => {
                controller.start_sample();
                return Some(Destination::Loaded { review: false });
            }
            KeyCode::Char('p') => self.path = Some(Field::default()),
            KeyCode::Char('/') => self.search = Some(Field::default()),
            key => self.move_selection(key),
        }
        None
    }

    /// Another reading for the game that just failed to open, or else for the selected one.
    fn offer(&self) -> Option<OtherReading> {
        if let Some(Failure::Offer(offer)) = &self.failure {
            return Some(offer.clone());
        }
        let (_, game) = self.saved_games.row(self.selected)?;
        OtherReading::for_problem(&self.saved_games.source(self.selected)?, game.problem()?)
    }

    fn type_path(&mut self, event: &Event, controller: &mut Controller) -> Option<Destination> {
        let path = self.path.as_mut()?;
        match (event.key(), event) {
            (Some(KeyCode::Enter), _) => {
                let source = loading::typed_source(path.text());
                return self.open(&source, false, controller);
            }
            (Some(KeyCode::Esc), _) => self.path = None,
            (_, Event::Pressed(input)) => {
                path.edit(input);
            }
            _ => {}
        }
        None
    }

    /// Says whether the event went to the search. Enter and `↑` `↓` still go to the list.
    fn type_search(&mut self, event: &Event) -> bool {
        let Some(search) = &mut self.search else { return false };
        match event {
            _ if event.key() == Some(KeyCode::Esc) => self.search = None,
            Event::Pressed(input) if search.edit(input) => {}
            _ => return false,
        }
        self.saved_games.search(self.search.as_ref().map_or("", Field::text));
        self.selected = 0;
        true
    }

    fn move_selection(&mut self, key: KeyCode) {
        let last = self.saved_games.rows().saturating_sub(1);
        self.selected = match key {
            KeyCode::Up | KeyCode::Char('k') => self.selected.saturating_sub(1),
            KeyCode::Down | KeyCode::Char('j') => last.min(self.selected + 1),
            KeyCode::PageUp => self.selected.saturating_sub(self.page),
            KeyCode::PageDown => last.min(self.selected + self.page),
            KeyCode::Home => 0,
            KeyCode::End => last,
            _ => self.selected,
        };
    }

    fn open(
        &mut self,
        source: &Source,
        review: bool,
        controller: &mut Controller,
    ) -> Option<Destination> {
        let Err(error) = controller.resume(source) else {
            return Some(Destination::Loaded { review });
        };
        self.failure = Some(Failure::of(source, error));
        if let Some(Failure::Offer(_)) = self.failure {
            // The key that takes the offer must not be typed into a field.
            self.path = None;
            self.search = None;
        }
        None
    }
}
