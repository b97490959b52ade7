//! The choices that the first window and the numbered menu both offer.

use std::path::Path;

use logic::Mark;
use middleware::{Controller, Error, Problem, Seat, Settings, Source};

/// The choice beside the three modes.
pub(crate) const RESUME: &str = "resume-game";

/// The choice that leads to a lobby.
pub(crate) const JOIN: &str = "join";

/// The three ways to set up a new game.
pub(crate) const WAYS: [&str; 3] = ["default 3x3", "custom", "setup file"];

/// Why the first window or the numbered menu hands control back to the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// The user chose to play others in a lobby.
    Join,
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
        let settings = if has_seats { settings } else { settings.or(self.settings(Mark::X)) };
        controller.start(&settings)?;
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

/// A way to open a game that is invalid as it was read. The command line has flags for this; a
/// window or a menu offers it instead.
#[derive(Clone, Debug)]
pub(crate) struct OtherReading {
    pub(crate) source: Source,
    /// What is wrong with the game as it was read.
    pub(crate) reason: &'static str,
    /// As in `open it on 5x5`.
    pub(crate) action: String,
}

impl OtherReading {
    pub(crate) fn for_problem(source: &Source, problem: &Problem) -> Option<OtherReading> {
        let mut source = source.clone();
        source.reading = problem.other_reading?;
        let (reason, action) = if source.reading.from_one {
            ("This game's cells look counted from 1.", "open it that way".into())
        } else {
            let size = source.reading.rules.size();
            ("This game's moves do not fit on 3x3.", format!("open it on {size}"))
        };
        Some(OtherReading { source, reason, action })
    }

    pub(crate) fn for_error(source: &Source, error: &Error) -> Option<OtherReading> {
        let Error::Invalid { problem, .. } = error else { return None };
        OtherReading::for_problem(source, problem)
    }
}

/// A file that is dropped on a terminal arrives in quotes.
fn typed_path(text: &str) -> &Path {
    Path::new(text.trim().trim_matches(['"', '\'']))
}
