//! Players and lists of them, as clients are told of them.

use backend::{GameId, Name, PlayerId};
use logic::Mark;
use middleware::{Session, Status};

/// What anyone may know about a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    /// The player's id.
    pub id: PlayerId,
    /// The player's name.
    pub name: Name,
    /// The player's results against people.
    pub tally: Tally,
    /// The place on the scoreboard, from 1. Equal points share one.
    pub rank: usize,
    /// Whether the player is connected.
    pub online: bool,
    /// The game that the player is in.
    pub game: Option<GameId>,
    /// Whether the player has a personal code.
    pub has_code: bool,
    /// Whether the host has removed the player.
    pub removed: bool,
    /// Whether the player is on the class list.
    pub listed: bool,
    /// Whether the database had lost the player, so that only the log knows them.
    pub from_log: bool,
    /// In the answer to a `Recognize`, whether the typed name may mean this player.
    pub same_name: bool,
}

/// How a player's games have ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Games won.
    pub won: u32,
    /// Games drawn.
    pub drawn: u32,
    /// Games lost: on the board, on time, or by leaving a game of a tournament.
    pub lost: u32,
    /// Games outside a tournament that this player left, and so nobody won.
    pub left: u32,
}

impl Tally {
    /// A win is 1 point; anything else, 0.
    pub fn points(self) -> u32 {
        self.won
    }

    /// All the games counted here.
    pub fn played(self) -> u32 {
        self.won + self.drawn + self.lost + self.left
    }

    /// Adds a finished game, for the side that had `mark`.
    pub(crate) fn count(&mut self, game: &Session, mark: Mark) {
        match game.status() {
            Status::Won(winner) if winner == mark => self.won += 1,
            Status::Won(_) => self.lost += 1,
            Status::Draw => self.drawn += 1,
            Status::Left(leaver) if leaver == mark => self.left += 1,
            Status::Left(_) | Status::Stopped | Status::Unfinished | Status::Invalid => {}
        }
    }
}

/// Which part of a list is wanted.
#[derive(Clone, Debug)]
pub struct Query {
    /// Part of a name, in any letter case; empty for everyone.
    pub search: String,
    /// How many matches to skip.
    pub offset: usize,
    /// How many to return.
    pub limit: usize,
}

/// Part of a list of players.
#[derive(Clone, Debug)]
pub struct Page {
    /// The search that it answers.
    pub search: String,
    /// How many matches come before it.
    pub offset: usize,
    /// How many match in all.
    pub total: usize,
    /// The players on this page.
    pub players: Vec<Profile>,
    /// On the scoreboard, the player who asked.
    pub you: Option<Profile>,
}
