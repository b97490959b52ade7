//! One game as a file tells it, whichever kind of file that is.

pub(crate) mod builder;
pub(crate) mod ending;
pub(crate) mod id;
pub(crate) mod name;
pub(crate) mod player;
pub(crate) mod reading;

use chrono::{DateTime, Utc};
use logic::{Cell, Level, Mark, Rules};

use crate::{Ending, GameId, Player, PlayerId};

/// One move, as a file tells it.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Step {
    /// Who moved.
    pub mark: Mark,
    /// Where.
    pub cell: Cell,
    /// The whole seconds played so far.
    pub time: Option<u32>,
    /// The number that its file gives it. Equality ignores this.
    pub number: Option<u32>,
    /// The line of the file that it was read from. Equality ignores this too.
    pub line: Option<u32>,
}

impl Step {
    /// A step that comes from no file.
    pub fn new(mark: Mark, cell: Cell, time: Option<u32>) -> Step {
        Step { mark, cell, time, number: None, line: None }
    }
}

impl PartialEq for Step {
    fn eq(&self, other: &Step) -> bool {
        (self.mark, self.cell, self.time) == (other.mark, other.cell, other.time)
    }
}

/// One game, as a file tells it. Whether its moves are legal is for the rules to say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// `None` until a log has given it one.
    pub id: Option<GameId>,
    /// The id that it came with, if it had to take another.
    pub original_id: Option<GameId>,
    /// When it began. Together with the first id, this tells one game from another.
    pub started: Option<DateTime<Utc>>,
    /// The board and the line to make.
    pub rules: Rules,
    /// The time allowed for each move, if the game has a clock.
    pub move_seconds: Option<u16>,
    /// Its `tournament-id`, which games that were played as one event share.
    pub tournament: Option<u32>,
    /// X, then O.
    pub players: [Player; 2],
    /// The moves, in the order of play.
    pub steps: Vec<Step>,
    /// How many of the first moves were a set opening, and no player's choice.
    pub opening: Option<u16>,
    /// Why the game ended off the board, if it did.
    pub ending: Option<Ending>,
    /// For people: what a side did to forfeit a match's game, such as `X crashed (signal: 11)`.
    pub cause: Option<String>,
    /// The `key=value` fields of its `#` lines that this version does not know.
    pub(crate) unknown_keys: Vec<String>,
}

impl Record {
    /// A game with no moves yet.
    pub fn new(rules: Rules, players: [Player; 2]) -> Record {
        Record {
            id: None,
            original_id: None,
            started: None,
            rules,
            move_seconds: None,
            tournament: None,
            players,
            steps: Vec::new(),
            opening: None,
            ending: None,
            cause: None,
            unknown_keys: Vec::new(),
        }
    }

    /// The id that it had in the log where it began, and that every copy of it knows.
    pub fn first_id(&self) -> Option<GameId> {
        self.original_id.or(self.id)
    }

    /// The player of one side.
    pub fn player(&self, mark: Mark) -> &Player {
        &self.players[mark.index()]
    }

    /// The first version of game.txt and game.xml that can hold its players.
    pub fn format_of_players(&self) -> u64 {
        let is_numbered =
            |player: &Player| player.level.is_some_and(|level| !Level::NAMED.contains(&level));
        if self.players.iter().any(is_numbered) { 2 } else { 1 }
    }
}

/// The ids to write on X's and O's moves. A side with none gets 1 for X and 2 for O, unless the
/// opponent has that one.
pub(crate) fn player_ids(known: [Option<PlayerId>; 2]) -> [PlayerId; 2] {
    let usual = |mark: Mark| PlayerId::new(mark.index() as u64 + 1);
    Mark::BOTH.map(|mark| {
        let taken = known[mark.opponent().index()] == Some(usual(mark));
        known[mark.index()].unwrap_or(usual(if taken { mark.opponent() } else { mark }))
    })
}
