use backend::{Ending, Record};
use logic::{Game, Mark, Outcome};

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It can be played on.
    Unfinished,
    /// This side made a line, or the other side forfeited or ran out of time.
    Won(Mark),
    /// The board filled with no line.
    Draw,
    /// This side left. Nobody wins.
    Left(Mark),
    /// The game was stopped through no fault of a player's. It counts for nobody.
    Stopped,
    /// Its record is damaged, or breaks the rules.
    Invalid,
}

impl Status {
    pub(crate) fn of(record: &Record, game: &Game) -> Status {
        match game.outcome() {
            Some(Outcome::Won { winner, .. }) => Status::Won(*winner),
            Some(Outcome::Draw) => Status::Draw,
            None => match record.ending {
                None => Status::Unfinished,
                Some(Ending::Left(mark)) => Status::Left(mark),
                Some(Ending::Stopped(_)) => Status::Stopped,
                Some(Ending::Forfeit(loser) | Ending::Time(loser)) => Status::Won(loser.opponent()),
            },
        }
    }

    /// The status's name in JSON, where `ending` tells a game that was left from one that was stopped.
    pub fn as_str(self) -> &'static str {
        match self {
            Status::Unfinished => "unfinished",
            Status::Won(Mark::X) => "x_won",
            Status::Won(Mark::O) => "o_won",
            Status::Draw => "draw",
            Status::Left(_) | Status::Stopped => "abandoned",
            Status::Invalid => "invalid",
        }
    }
}
