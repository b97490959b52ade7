use std::fmt;
use std::str::FromStr;

use logic::{Level, Mark};

use crate::{Name, PlayerId};

/// Who makes a side's moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Seat {
    /// A person.
    #[default]
    Human,
    /// This program.
    Computer,
}

/// The text names no kind of seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a seat is human or computer")]
pub struct UnknownSeat;

impl Seat {
    /// The seat's name in flags, files and JSON.
    pub fn as_str(self) -> &'static str {
        match self {
            Seat::Human => "human",
            Seat::Computer => "computer",
        }
    }
}

impl FromStr for Seat {
    type Err = UnknownSeat;

    fn from_str(text: &str) -> Result<Seat, UnknownSeat> {
        let among = |words: &[&str]| words.iter().any(|w| w.eq_ignore_ascii_case(text.trim()));
        if among(&["human", "user", "player", "person"]) {
            Ok(Seat::Human)
        } else if among(&["computer", "cpu", "ai", "bot"]) {
            Ok(Seat::Computer)
        } else {
            Err(UnknownSeat)
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// One side of a recorded game. What its file does not say is `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    /// The number on the player's move lines.
    pub id: Option<PlayerId>,
    /// What the player is called.
    pub name: Option<Name>,
    /// Person or computer.
    pub seat: Seat,
    /// How well a computer plays.
    pub level: Option<Level>,
}

impl Player {
    /// A person.
    pub fn human(id: PlayerId, name: Name) -> Player {
        Player { id: Some(id), name: Some(name), seat: Seat::Human, level: None }
    }

    /// The computer, under its default name.
    pub fn computer(id: PlayerId, level: Level) -> Player {
        let name = default_name(Seat::Computer, Mark::X).parse().ok();
        Player { id: Some(id), name, seat: Seat::Computer, level: Some(level) }
    }

    /// The name, or else `Player X`, `Player O` or `Computer`.
    pub fn shown_name(&self, mark: Mark) -> &str {
        self.name.as_ref().map_or(default_name(self.seat, mark), Name::as_str)
    }

    /// This player, giving up `mark` for the other one. A name that only told the mark changes too.
    pub fn giving_up(mut self, mark: Mark) -> Player {
        if self.shown_name(mark) == default_name(self.seat, mark) {
            self.name = default_name(self.seat, mark.opponent()).parse().ok();
        }
        self
    }

    /// The level at which this side plays, if the computer has it.
    pub fn plays_at(&self) -> Option<Level> {
        (self.seat == Seat::Computer).then(|| self.level.unwrap_or_default())
    }
}

fn default_name(seat: Seat, mark: Mark) -> &'static str {
    match (seat, mark) {
        (Seat::Computer, _) => "Computer",
        (Seat::Human, Mark::X) => "Player X",
        (Seat::Human, Mark::O) => "Player O",
    }
}
