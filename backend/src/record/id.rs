use std::fmt;

/// A game's number in its log. It displays as `Game1`, and parses from that or a bare number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GameId(pub(crate) u64);

/// The text names no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a game id looks like Game1, or just 1")]
pub struct NotAGameId;

impl GameId {
    /// The id with this number.
    pub const fn new(number: u64) -> GameId {
        GameId(number)
    }

    /// The 1 of `Game1`.
    pub fn number(self) -> u64 {
        self.0
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Game{}", self.0)
    }
}

/// The number that stands for a player in a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PlayerId(u64);

impl PlayerId {
    /// The id with this number.
    pub const fn new(number: u64) -> PlayerId {
        PlayerId(number)
    }

    /// The number.
    pub fn number(self) -> u64 {
        self.0
    }
}

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
