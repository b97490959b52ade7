//! The choices that the first window and the numbered menu both offer.

use logic::Mark;
use middleware::{Controller, Error, Seat, Settings};

use crate::loading::typed_path;

/// One of the first choices that a user makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MenuItem {
    New(Mode),
    Resume,
    Join,
    Host,
}

impl MenuItem {
    /// In the order of their keys, from `1`.
    pub(crate) const ALL: &[MenuItem] = &[
        MenuItem::New(Mode::UserUser),
        MenuItem::New(Mode::UserComputer),
        MenuItem::New(Mode::ComputerComputer),
        MenuItem::Resume,
        MenuItem::Join,
        MenuItem::Host,
    ];

    pub(crate) fn label(self) -> &'static str {
        match self {
            MenuItem::New(mode) => mode.label(),
            MenuItem::Resume => "resume-game",
            MenuItem::Join => "join",
            MenuItem::Host => "host a lesson",
        }
    }

    pub(crate) fn meaning(self) -> &'static str {
        match self {
            MenuItem::New(Mode::UserUser) => "two people, one keyboard",
            MenuItem::New(Mode::UserComputer) => "you against the computer",
            MenuItem::New(Mode::ComputerComputer) => "watch two computers",
            MenuItem::Resume => "carry on a saved game",
            MenuItem::Join => "play others in a lobby",
            MenuItem::Host => "a lobby for your class",
        }
    }
}

/// How a new game is set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setup {
    Classic,
    Custom,
    File,
}

impl Setup {
    pub(crate) const ALL: [Setup; 3] = [Setup::Classic, Setup::Custom, Setup::File];

    pub(crate) fn label(self) -> &'static str {
        match self {
            Setup::Classic => "default 3x3",
            Setup::Custom => "custom",
            Setup::File => "setup file",
        }
    }
}

/// Why the first window or the numbered menu hands control back to the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// The user chose to play others in a lobby.
    Join,
    /// The user chose to host a lesson.
    Host,
    /// The user is done.
    Quit,
}

/// Who plays a new game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    UserUser,
    UserComputer,
    ComputerComputer,
}

impl Mode {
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
        let settings = if has_seats { settings } else { settings.or(self.settings(Mark::X)) };
        controller.start(&settings)?;
        Ok(warnings)
    }
}
