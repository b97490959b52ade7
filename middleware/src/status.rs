use backend::Record;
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
    /// This side left, or the lobby stopped the game on its turn.
    Abandoned(Mark),
    /// Its record is damaged, or breaks the rules.
    Invalid,
}

impl Status {
    pub(crate) fn of(record: &Record, game: &Game) -> Status {
        match game.outcome() {
            Some(Outcome::Won { winner, .. }) => Status::Won(*winner),
            Some(Outcome::Draw) => Status::Draw,
            None => record.ending().map_or(Status::Unfinished, |ending| {
                ending.winner().map_or(Status::Abandoned(ending.by()), Status::Won)
            }),
        }
    }

    /// The status's name in JSON.
    pub fn as_str(self) -> &'static str {
        match self {
            Status::Unfinished => "unfinished",
            Status::Won(Mark::X) => "x_won",
            Status::Won(Mark::O) => "o_won",
            Status::Draw => "draw",
            Status::Abandoned(_) => "abandoned",
            Status::Invalid => "invalid",
        }
    }
}
