//! The choices that the first window and the numbered menu both offer.

use std::path::Path;

use logic::Mark;
use middleware::{Controller, Error, Seat, Settings, Source};

/// The choice beside the three modes.
pub(crate) const RESUME: &str = "resume-game";

/// The choice that leads to a lobby.
#[cfg(feature = "web")]
pub(crate) const JOIN: &str = "join";

/// The three ways to set up a new game.
pub(crate) const WAYS: [&str; 3] = ["default 3x3", "custom", "setup file"];

/// Who plays a new game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    UserUser,
    UserComputer,
    ComputerComputer,
}

impl Mode {
    pub(crate) const ALL: [Mode; 3] = [Mode::UserUser, Mode::UserComputer, Mode::ComputerComputer];

    pub(crate) fn label(self) -> &'static str {
        match self {
            Mode::UserUser => "user-user",
            Mode::UserComputer => "user-computer",
            Mode::ComputerComputer => "computer-computer",
        }
    }

    /// The mode's seats. `user` is the person's side against the computer.
    pub(crate) fn settings(self, user: Mark) -> Settings {
        let mut settings = Settings::default();
        for mark in Mark::BOTH {
            let is_user = self == Mode::UserUser || (self == Mode::UserComputer && mark == user);
            settings.sides[mark.index()].seat =
                Some(if is_user { Seat::Human } else { Seat::Computer });
        }
        settings
    }

    /// Starts the game that a setup file describes, and returns the file's warnings. The mode
    /// gives the seats, unless the file names one.
    pub(crate) fn start_from_file(
        self,
        path: &str,
        controller: &mut Controller,
    ) -> Result<Vec<String>, Error> {
        let (settings, warnings) = Settings::from_file(typed_path(path))?;
        let has_seats = settings.sides.iter().any(|side| side.seat.is_some());
        controller.start(&if has_seats {
            settings
        } else {
            settings.or(self.settings(Mark::X))
        })?;
        Ok(warnings)
    }
}

/// What a person typed after `load game`: nothing for the usual game, a game's id, or a path.
pub(crate) fn typed_source(text: &str) -> Source {
    let mut source = Source::default();
    match text.trim().parse() {
        Ok(id) => source.game = Some(id),
        Err(_) => source.file = (!text.trim().is_empty()).then(|| typed_path(text).to_owned()),
    }
    source
}

/// A file that is dropped on a terminal arrives in quotes.
fn typed_path(text: &str) -> &Path {
    Path::new(text.trim().trim_matches(['"', '\'']))
}
