//! `load game`: game.xml, any game in game.txt, a typed path, or the sample.

mod draw;
mod saved_games;

use middleware::{Controller, Error, Source};
use ratatui::crossterm::event::KeyCode;
use saved_games::SavedGames;

use super::destination::Destination;
use crate::widgets::{Event, Field, Target};
use crate::{mode, words};

pub(super) struct LoadWindow {
    saved_games: SavedGames,
    selected: usize,
    /// The first row in view, and how many are.
    view: (usize, usize),
    /// While a path is being typed.
    path: Option<Field>,
    warning: Option<String>,
}

impl LoadWindow {
    /// `cause` is why the user was sent here instead of to a game.
    pub(super) fn new(controller: &Controller, cause: Option<Error>) -> LoadWindow {
        let (saved_games, unreadable) = SavedGames::of(controller.folder());
        // An empty list says by itself that there is nothing to resume.
        let cause = cause
            .filter(|cause| saved_games.len() > 0 || !matches!(cause, Error::NothingToResume(_)));
        let warning = cause.or(unreadable).map(words::sentence);
        LoadWindow { saved_games, selected: 0, view: (0, 1), path: None, warning }
    }

    pub(super) fn handle(
        &mut self,
        event: &Event,
        controller: &mut Controller,
    ) -> Option<Destination> {
        self.warning = None;
        if let Some(path) = &mut self.path {
            match (event.key(), event) {
                (Some(KeyCode::Enter), _) => {
                    let source = mode::typed_source(path.text());
                    return self.open(&source, false, controller);
                }
                (Some(KeyCode::Esc), _) => self.path = None,
                (_, Event::Pressed(input)) => drop(path.edit(input)),
                _ => {}
            }
            return None;
        }
        let key = match *event {
            // The first click previews a game, and the second opens it.
            Event::Clicked(Target::Item(row))
                if std::mem::replace(&mut self.selected, row) == row =>
            {
                KeyCode::Enter
            }
            _ => event.key()?,
        };
        let (selected, (_, page), is_empty) =
            (self.selected, self.view, self.saved_games.len() == 0);
        let selected = match key {
            KeyCode::Esc => return Some(Destination::Back),
            KeyCode::Char('q') => return Some(Destination::Quit),
            KeyCode::Enter | KeyCode::Char('v') if !is_empty => {
                return self.open(
                    &self.saved_games.source(selected),
                    key != KeyCode::Enter,
                    controller,
                );
            }
            KeyCode::Enter | KeyCode::Char('s') => {
                controller.start_sample();
                return Some(Destination::Loaded { review: false });
            }
            KeyCode::Char('p') => {
                self.path = Some(Field::default());
                selected
            }
            KeyCode::Up | KeyCode::Char('k') => selected.saturating_sub(1),
            KeyCode::Down | KeyCode::Char('j') => selected + 1,
            KeyCode::PageUp => selected.saturating_sub(page),
            KeyCode::PageDown => selected + page,
            KeyCode::Home => 0,
            KeyCode::End => usize::MAX,
            _ => selected,
        };
        self.selected = selected.min(self.saved_games.len().saturating_sub(1));
        None
    }

    fn open(
        &mut self,
        source: &Source,
        review: bool,
        controller: &mut Controller,
    ) -> Option<Destination> {
        self.warning = controller.resume(source).err().map(words::sentence);
        self.warning.is_none().then_some(Destination::Loaded { review })
    }
}
