use std::time::Duration;

use backend::{Name, Player, PlayerId, Seat};
use logic::{Level, Mark, Rules, RulesError, Size};

/// How to set up a new game. Whatever is `None` takes its default: two people on 3x3.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// The board's size.
    pub board: Option<Size>,
    /// How many in a row win.
    pub win: Option<u8>,
    /// X, then O.
    pub sides: [Side; 2],
    /// The level of every computer whose side names none.
    pub level: Option<Level>,
    /// How long a computer may think about a move.
    pub think: Option<Duration>,
    /// Makes the computer's choices repeatable.
    pub seed: Option<u64>,
}

/// The settings of one side.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Side {
    /// Person or computer.
    pub seat: Option<Seat>,
    /// What the player is called.
    pub name: Option<Name>,
    /// How well a computer on this side plays.
    pub level: Option<Level>,
}

impl Settings {
    /// How long a computer thinks unless told otherwise.
    pub const DEFAULT_THINK: Duration = Duration::from_secs(1);

    /// These settings, with `others` filling in whatever they leave open.
    pub fn or(self, others: Settings) -> Settings {
        let merge = |mine: Side, other: Side| Side {
            seat: mine.seat.or(other.seat),
            name: mine.name.or(other.name),
            level: mine.level.or(self.level).or(other.level),
        };
        let ([x, o], [other_x, other_o]) = (self.sides, others.sides);
        Settings {
            board: self.board.or(others.board),
            win: self.win.or(others.win),
            sides: [merge(x, other_x), merge(o, other_o)],
            level: self.level.or(others.level),
            think: self.think.or(others.think),
            seed: self.seed.or(others.seed),
        }
    }

    /// The board and the line to make, if they go together.
    pub fn rules(&self) -> Result<Rules, RulesError> {
        Rules::new(self.board.unwrap_or_default(), self.win)
    }

    /// X and O, with the ids 1 and 2 and every default filled in.
    pub fn players(&self) -> [Player; 2] {
        Mark::BOTH.map(|mark| {
            let side = &self.sides[mark.index()];
            let mut player = Player {
                id: Some(PlayerId::new(mark.index() as u64 + 1)),
                name: None,
                seat: side.seat.unwrap_or_default(),
                level: side.level.or(self.level),
            };
            // A person has no level, and a computer always has one.
            player.level = player.plays_at();
            player.name = side.name.clone().or_else(|| player.shown_name(mark).parse().ok());
            player
        })
    }
}
